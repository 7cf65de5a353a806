// Building and inspecting types through the public API.
// RUN: %cc %s %link_runtime -lcmocka -o %t && %t
#include "Inputs/capture.h"
#include "asmform/parser.h"

static af_context *context;
static Text messages;

static const af_type *type(const char *text) {
  const af_type *parsed = af_type_from_text(context, source_of(text));
  assert_non_null(parsed);
  return parsed;
}

static const af_attribute *attribute(const char *text) {
  return af_attribute_from_text(context, source_of(text), NULL);
}

static void built_types_equal_parsed_ones(void **state) {
  (void)state;
  const af_type *list[] = {type("f32"), type("index")};
  const int64_t shape[] = {2, AF_DYNAMIC};
  const struct {
    const af_type *built;
    const char *text;
  } rows[] = {
      {af_make_integer_type(context, NULL, 7, AF_UNSIGNED), "ui7"},
      {af_make_index_type(context), "index"},
      {af_make_float_type(context, NULL, "bf16"), "bf16"},
      {af_make_none_type(context), "none"},
      {af_make_complex_type(context, NULL, list[0]), "complex<f32>"},
      {af_make_tuple_type(context, NULL, 0), "tuple<>"},
      {af_make_function_type(context, list, 2, list, 1), "(f32, index) -> f32"},
      {af_make_vector_type(context, NULL, shape, NULL, 1, list[0]), "vector<2xf32>"},
      {af_make_vector_type(context, NULL, shape, (bool[]){true}, 1, list[0]), "vector<[2]xf32>"},
      {af_make_tensor_type(context, NULL, shape, 2, list[0], attribute("1")),
       "tensor<2x?xf32, 1 : i64>"},
      {af_make_unranked_tensor_type(context, NULL, list[0]), "tensor<*xf32>"},
      {af_make_memref_type(context, NULL, shape, 1, list[0], attribute("strided<[3]>"),
                           attribute("0")),
       "memref<2xf32, strided<[3]>>"},
      {af_make_unranked_memref_type(context, NULL, list[0], attribute("2")), "memref<*xf32, 2>"},
      {af_make_type_with_element(context, NULL, type("vector<[2]xi1>"), list[1]),
       "vector<[2]xindex>"},
      {af_make_opaque_type(context, NULL, AF_STRING("t"), AF_STRING("a<b>")), "!t.a<b>"},
  };
  for (size_t i = 0; i < sizeof(rows) / sizeof(*rows); i++) {
    assert_ptr_equal(rows[i].built, type(rows[i].text));
    assert_string_equal(af_type_text(context, rows[i].built), rows[i].text);
  }
}

static void types_show_their_parts(void **state) {
  (void)state;
  assert_int_equal(af_type_width(type("tf32")), 19);
  assert_int_equal(af_type_signedness(type("si3")), AF_SIGNED);
  assert_string_equal(af_type_float_name(type("f80")), "f80");

  const af_type *memref = type("memref<2x3xi8, strided<[1, 2]>, 5>");
  assert_int_equal(af_type_kind_of(memref), AF_TYPE_MEMREF);
  assert_int_equal(af_type_rank(memref), 2);
  assert_int_equal(af_type_shape(memref)[1], 3);
  assert_int_equal(af_type_element_count(memref), 6);
  assert_ptr_equal(af_type_element(memref), type("i8"));
  assert_ptr_equal(af_type_layout(memref), attribute("strided<[1, 2]>"));
  assert_ptr_equal(af_type_memory_space(memref), attribute("5"));
  assert_null(af_type_encoding(memref));

  assert_true(af_type_is_shaped(type("tensor<*xi1>")) && !af_type_is_ranked(type("tensor<*xi1>")));
  assert_true(af_type_element_count(type("tensor<?xi1>")) == -1);
  assert_true(af_type_element_count(type("tensor<4294967296x4294967296xi1>")) == -1);
  assert_null(af_type_scalable(type("vector<2xi1>")));
  assert_true(af_type_scalable(type("vector<2x[2]xi1>"))[1]);

  size_t count;
  assert_ptr_equal(af_type_results(type("(i1, i2) -> i3"), &count)[0], type("i3"));
  assert_int_equal(count, 1);
  assert_ptr_equal(af_type_inputs(type("(i1, i2) -> i3"), &count)[1], type("i2"));
  assert_int_equal(count, 2);
  assert_memory_equal(af_type_dialect(type("!t.a<b>")).data, "t", 2);
  assert_memory_equal(af_type_body(type("!t.a<b>")).data, "a<b>", 5);
}

static void invalid_parameters_are_reported_at_the_location(void **state) {
  (void)state;
  const af_attribute *here = attribute("loc(\"user.c\":3:4)");
  assert_null(af_make_integer_type(context, here, 1 << 24, AF_SIGNLESS));
  assert_null(af_make_complex_type(context, here, type("index")));
  assert_null(af_make_vector_type(context, here, (int64_t[]){0}, NULL, 1, type("i1")));
  assert_null(af_make_tensor_type(context, here, (int64_t[]){-1}, 1, type("i1"), NULL));
  assert_null(af_make_unranked_memref_type(context, here, type("none"), NULL));
  assert_null(af_make_opaque_type(context, here, AF_STRING("a b"), AF_STRING("")));
  assert_string_equal(messages.data,
                      "3:4: integer bitwidth is limited to 16777215 bits\n"
                      "3:4: invalid element type for complex\n"
                      "3:4: vector types must have positive constant sizes but got 0\n"
                      "3:4: invalid tensor dimension size\n"
                      "3:4: invalid memref element type\n"
                      "3:4: invalid dialect namespace '\"a b\"'\n");
}

static void null_passes_through(void **state) {
  (void)state;
  text_clear(&messages);
  assert_null(af_make_tuple_type(context, (const af_type *[]){NULL}, 1));
  assert_null(af_make_unranked_tensor_type(context, NULL, af_type_element(NULL)));
  assert_int_equal(af_type_kind_of(NULL), AF_TYPE_NULL);
  assert_int_equal(af_type_rank(NULL) + af_type_width(NULL) + messages.size, 0);
}

static void depth_has_a_limit(void **state) {
  (void)state;
  const af_type *nested = type("i1");
  for (int i = 0; i < 3000; i++)
    nested = af_make_tuple_type(context, &nested, 1);
  assert_null(nested);
  assert_string_equal(messages.data,
                      "0:0: type or attribute nested deeper than the limit of 2048\n");
}

int main(void) {
  context = af_context_create((af_diagnostic_handler){log_diagnostic, &messages},
                              AF_ALLOW_UNREGISTERED, NULL);
  const struct CMUnitTest tests[] = {
      cmocka_unit_test(built_types_equal_parsed_ones),
      cmocka_unit_test(types_show_their_parts),
      cmocka_unit_test(invalid_parameters_are_reported_at_the_location),
      cmocka_unit_test(null_passes_through),
      cmocka_unit_test(depth_has_a_limit),
  };
  int failures = cmocka_run_group_tests(tests, NULL, NULL);
  af_context_destroy(context);
  return failures;
}
