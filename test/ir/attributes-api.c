// Building and inspecting attributes and locations through the public API.
// RUN: %cc %s %link_runtime -lcmocka -o %t && %t
#include "Inputs/capture.h"
#include "asmform/parser.h"

static af_context *context;
static Text messages;

static const af_type *type(const char *text) { return af_type_from_text(context, source_of(text)); }

static const af_attribute *attribute(const char *text) {
  const af_attribute *parsed = af_attribute_from_text(context, source_of(text), NULL);
  assert_non_null(parsed);
  return parsed;
}

static void built_attributes_equal_parsed_ones(void **state) {
  (void)state;
  const af_attribute *names[] = {attribute("\"b\""), attribute("\"a\"")};
  const af_attribute *places[] = {attribute("loc(\"f\")"), attribute("loc(\"g\")")};
  const af_named_attribute entries[] = {{names[0], names[1]}, {names[1], attribute("unit")}};
  const struct {
    const af_attribute *built;
    const char *text;
  } rows[] = {
      {af_make_unit(context), "unit"},
      {af_make_bool(context, true), "true"},
      {af_make_integer(context, NULL, type("i8"), 511), "-1 : i8"},
      {af_make_integer(context, NULL, type("i100"), -2), "-2 : i100"},
      {af_make_float(context, NULL, type("f16"), 0.5), "5.000000e-01 : f16"},
      {af_make_number_from_bits(context, NULL, type("ui65"), (uint64_t[]){0, 3}, 2),
       "18446744073709551616 : ui65"},
      {af_make_string(context, AF_STRING("a\0b")), "\"a\\00b\""},
      {af_make_typed_string(context, AF_STRING("a"), type("i1")), "\"a\" : i1"},
      {af_make_type_attribute(context, type("f32")), "f32"},
      {af_make_array(context, names, 2), "[\"b\", \"a\"]"},
      {af_make_dictionary(context, NULL, entries, 2), "{a, b = \"a\"}"},
      {af_make_symbol_ref(context, names, 2), "@b::@a"},
      {af_make_strided(context, AF_DYNAMIC, (int64_t[]){4}, 1), "strided<[4], offset: ?>"},
      {af_make_opaque_attribute(context, NULL, AF_STRING("t"), AF_STRING("a"), NULL), "#t.a"},
      {af_make_unknown_location(context), "loc(unknown)"},
      {af_make_file_location(context, AF_STRING("f"), (af_file_range){1, 2, 1, 5}),
       "loc(\"f\":1:2 to :5)"},
      {af_make_name_location(context, AF_STRING("n"), places[0]), "loc(\"n\"(\"f\"))"},
      {af_make_call_site_location(context, places[0], places[1]), "loc(callsite(\"f\" at \"g\"))"},
      {af_make_fused_location(context, places, 2, names[1]), "loc(fused<\"a\">[\"f\", \"g\"])"},
  };
  for (size_t i = 0; i < sizeof(rows) / sizeof(*rows); i++) {
    assert_ptr_equal(rows[i].built, attribute(rows[i].text));
    assert_string_equal(af_attribute_text(context, rows[i].built), rows[i].text);
  }
}

static void attributes_show_their_parts(void **state) {
  (void)state;
  size_t count;
  assert_true(af_attribute_integer(attribute("255 : i8")) == -1);
  assert_int_equal(af_attribute_integer(attribute("255 : ui8")), 255);
  assert_true(af_attribute_float(attribute("0.25 : bf16")) == 0.25);
  assert_int_equal(af_attribute_bits(attribute("-1 : i66"), &count)[1], 3);
  assert_int_equal(count, 2);
  assert_ptr_equal(af_attribute_type(attribute("\"plain\"")), type("none"));
  assert_string_equal(af_attribute_string(attribute("@root::@leaf")).data, "root");
  assert_ptr_equal(af_attribute_held_type(attribute("i1")), type("i1"));
  assert_ptr_equal(af_attribute_elements(attribute("[1, 2]"), &count)[1], attribute("2"));
  assert_ptr_equal(af_attribute_find(attribute("{b = 2, a, c}"), AF_STRING("b")), attribute("2"));
  assert_null(af_attribute_find(attribute("{a}"), AF_STRING("b")));
  assert_int_equal(af_attribute_strides(attribute("strided<[7], offset: 8>"), &count)[0], 7);
  assert_int_equal(af_attribute_offset(attribute("strided<[7], offset: 8>")), 8);
  assert_int_equal(af_location_range(attribute("loc(\"f\":1:2 to 3:4)")).end_line, 3);
  assert_true(af_attribute_is_location(attribute("loc(unknown)")));
  assert_false(af_attribute_is_location(attribute("unit")));
}

static void distinct_attributes_differ(void **state) {
  (void)state;
  const af_attribute *one = attribute("1");
  const af_attribute *first = af_make_distinct(context, one);
  assert_ptr_not_equal(first, af_make_distinct(context, one));
  assert_ptr_equal(af_attribute_referenced(first), one);
}

static void invalid_parameters_are_reported_at_the_location(void **state) {
  (void)state;
  const af_attribute *here = attribute("loc(\"user.c\":3:4)");
  const af_named_attribute entry = {attribute("\"a\""), here};
  assert_null(af_make_integer(context, here, type("f32"), 1));
  assert_null(af_make_float(context, here, type("i32"), 1));
  assert_null(af_make_dictionary(context, here, (af_named_attribute[]){entry, entry}, 2));
  assert_string_equal(messages.data, "3:4: expected integer or index type\n"
                                     "3:4: expected floating point type\n"
                                     "3:4: duplicate key 'a' in dictionary attribute\n");
}

int main(void) {
  context = af_context_create((af_diagnostic_handler){log_diagnostic, &messages},
                              AF_ALLOW_UNREGISTERED, NULL);
  const struct CMUnitTest tests[] = {
      cmocka_unit_test(built_attributes_equal_parsed_ones),
      cmocka_unit_test(attributes_show_their_parts),
      cmocka_unit_test(distinct_attributes_differ),
      cmocka_unit_test(invalid_parameters_are_reported_at_the_location),
  };
  int failures = cmocka_run_group_tests(tests, NULL, NULL);
  af_context_destroy(context);
  return failures;
}
