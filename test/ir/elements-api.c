// Building and reading elements, resources and affine maps through the public API.
// RUN: %cc %s %link -lcmocka -o %t && %t
#include "asmform/affine.h"
#include "asmform/elements.h"

#include <setjmp.h>
#include <stdarg.h>
#include <stdio.h>
#include <string.h>

#include <cmocka.h>

static af_context *context;
static char message[200];

static void keep_message(void *user, const af_diagnostic *diagnostic) {
  (void)user;
  af_string text = af_diagnostic_message(diagnostic);
  snprintf(message, sizeof message, "%.*s", (int)text.size, text.data);
}

static const af_type *type(const char *text) {
  return af_type_from_text(context, (af_source){"type", text, strlen(text)});
}

static const af_attribute *parsed(const char *text) {
  const af_attribute *attribute =
      af_attribute_from_text(context, (af_source){"attribute", text, strlen(text)}, NULL);
  assert_non_null(attribute);
  return attribute;
}

static void built_elements_equal_parsed_ones(void **state) {
  (void)state;
  assert_ptr_equal(
      af_make_dense_integers(context, NULL, type("tensor<2xi70>"), (int64_t[]){1, -2}, 2),
      parsed("dense<[1, -2]> : tensor<2xi70>"));
  assert_ptr_equal(af_make_dense_integers(context, NULL, type("tensor<20xi1>"), (int64_t[]){1}, 1),
                   parsed("dense<true> : tensor<20xi1>"));
  assert_ptr_equal(
      af_make_dense_floats(context, NULL, type("tensor<3xcomplex<f16>>"), (double[]){1, 0.1}, 2),
      parsed("dense<(1.0, 0.1)> : tensor<3xcomplex<f16>>"));
  assert_ptr_equal(af_make_dense_from_bytes(context, NULL, type("tensor<2xi8>"), AF_STRING("\7\7")),
                   parsed("dense<7> : tensor<2xi8>"));
  assert_ptr_equal(af_make_dense_strings(context, NULL, type("tensor<2x!t.s>"), &AF_STRING("a"), 1),
                   parsed("dense<[\"a\", \"a\"]> : tensor<2x!t.s>"));
  assert_ptr_equal(af_make_dense_array_of_floats(context, NULL, type("f32"), (double[]){0.5}, 1),
                   parsed("array<f32: 0.5>"));
  assert_ptr_equal(af_make_dense_array_from_bytes(context, NULL, type("i16"), AF_STRING("\1\1")),
                   parsed("array<i16: 257>"));
  assert_ptr_equal(af_make_sparse(context, NULL, type("tensor<4xi8>"),
                                  parsed("dense<[0, 3]> : tensor<2xi64>"),
                                  parsed("dense<[5, 6]> : tensor<2xi8>")),
                   parsed("sparse<[0, 3], [5, 6]> : tensor<4xi8>"));
}

static void elements_read_back(void **state) {
  (void)state;
  const af_attribute *splat = parsed("dense<(3, -4)> : tensor<5xcomplex<i4>>");
  assert_true(af_dense_is_splat(splat));
  assert_int_equal(af_elements_count(splat), 5);
  assert_int_equal(af_elements_integer(splat, 9), -4);
  assert_int_equal(af_elements_integer(splat, 10), 0);
  assert_int_equal(af_elements_bytes(splat).size, 2);
  assert_int_equal(af_elements_integer(parsed("array<ui8: 1, 255>"), 1), 255);
  assert_true(af_elements_float(parsed("dense<[1.0, -0.75]> : tensor<2xf8E5M2>"), 1) == -0.75);
  assert_true(af_elements_float(parsed("array<f80: 0.1>"), 0) == 0.1);
  assert_memory_equal(af_elements_string(parsed("dense<\"ab\"> : tensor<2x!t.s>"), 1).data, "ab",
                      2);
  assert_int_equal(af_elements_count(parsed("unit")), 0);
  assert_int_equal(af_elements_integer(NULL, 0), 0);
}

static void bad_elements_are_reported(void **state) {
  (void)state;
  int64_t values[] = {1, 2};
  assert_null(af_make_dense_integers(context, NULL, type("tensor<3xi8>"), values, 2));
  assert_string_equal(message, "expected a value for each element, or one for them all");
  assert_null(af_make_dense_integers(context, NULL, type("tensor<2xf32>"), values, 2));
  assert_string_equal(message, "expected a type of integer elements");
  assert_null(af_make_dense_array_of_integers(context, NULL, type("i3"), values, 2));
  assert_string_equal(message, "element type bitwidth must be a multiple of 8");
}

static void resources_get_unique_keys(void **state) {
  (void)state;
  af_resource *first = af_make_resource(context, "builtin", AF_STRING("weights"));
  af_resource *second = af_make_resource(context, "builtin", AF_STRING("weights"));
  assert_null(af_resource_blob(first).data);
  assert_false(af_resource_set_blob(context, first, AF_STRING("abc"), 3));
  assert_true(af_resource_set_blob(context, first, AF_STRING("abc"), 4));
  assert_int_equal(af_resource_blob(first).size, 3);
  const af_attribute *attribute =
      af_make_dense_resource(context, NULL, type("tensor<3xi8>"), second);
  assert_ptr_equal(af_attribute_resource(attribute), second);
  assert_string_equal(af_attribute_text(context, attribute),
                      "dense_resource<weights_1> : tensor<3xi8>");
}

static void affine_builders_simplify(void **state) {
  (void)state;
  const af_affine_expr *dim = af_make_affine_dim(context, 1);
  const af_affine_expr *twice = af_make_affine_binary(context, AF_AFFINE_ADD, dim, dim);
  assert_int_equal(af_affine_expr_kind(twice), AF_AFFINE_MUL);
  assert_ptr_equal(af_affine_expr_left(twice), dim);
  assert_int_equal(af_affine_expr_value(af_affine_expr_right(twice)), 2);
  assert_ptr_equal(af_make_affine_map(context, NULL, 2, 0, &twice, 1),
                   parsed("affine_map<(i, j) -> (2 * j)>"));
  assert_ptr_equal(af_make_integer_set(context, NULL, 2, 0, &dim, (bool[]){true}, 1),
                   parsed("affine_set<(i, j) : (j == 0)>"));
  assert_null(af_make_affine_map(context, NULL, 1, 0, &twice, 1));
  assert_string_equal(message, "affine expression #0 uses an undeclared dimension or symbol");
}

static void affine_maps_are_classified(void **state) {
  (void)state;
  const af_attribute *minor = af_make_minor_identity_map(context, NULL, 3, 2);
  assert_ptr_equal(minor, parsed("affine_map<(i, j, k) -> (j, k)>"));
  assert_true(af_affine_map_is_minor_identity(minor));
  assert_false(af_affine_map_is_identity(minor));
  assert_true(af_affine_map_is_identity(parsed("affine_map<(i)[n] -> (i)>")));
  const af_attribute *broadcast = parsed("affine_map<(i, j) -> (j, 0)>");
  assert_true(af_affine_map_is_projected_permutation(broadcast, true));
  assert_false(af_affine_map_is_projected_permutation(broadcast, false));
  assert_false(
      af_affine_map_is_projected_permutation(parsed("affine_map<(i, j) -> (j, j)>"), true));
}

int main(void) {
  context =
      af_context_create((af_diagnostic_handler){keep_message, NULL}, AF_ALLOW_UNREGISTERED, NULL);
  const struct CMUnitTest tests[] = {
      cmocka_unit_test(built_elements_equal_parsed_ones),
      cmocka_unit_test(elements_read_back),
      cmocka_unit_test(bad_elements_are_reported),
      cmocka_unit_test(resources_get_unique_keys),
      cmocka_unit_test(affine_builders_simplify),
      cmocka_unit_test(affine_maps_are_classified),
  };
  int failures = cmocka_run_group_tests(tests, NULL, NULL);
  af_context_destroy(context);
  return failures;
}
