// `--gen-h` writes typed accessors, and enums with their conversions.
// REQUIRES: mlir-td
// RUN: rm -rf %t && mkdir %t
// RUN: fmt-gen --gen-c %S/Inputs/Typed.td -o %t/typed.c
// RUN: fmt-gen --gen-h %S/Inputs/Typed.td -o %t/typed.h
// RUN: %cc -I%t %s %t/typed.c %link_runtime -lcmocka -o %t/test
// RUN: %t/test
#include "typed.h"

#include <setjmp.h>
#include <stdarg.h>
#include <string.h>

#include <cmocka.h>

static void show(void *user, const af_diagnostic *diagnostic) {
  (void)user;
  af_string message = af_diagnostic_message(diagnostic);
  print_error("%.*s\n", (int)message.size, message.data);
}

static int create(void **context) {
  *context = af_context_create((af_diagnostic_handler){show, NULL}, AF_ALLOW_UNREGISTERED, NULL);
  return !typed_register(*context);
}

static int destroy(void **context) {
  af_context_destroy(*context);
  return 0;
}

static const af_op *first_op_in(const af_op *op) {
  return af_block_first_op(af_region_entry(af_op_region(op, 0)));
}

static const af_op *parse_op(af_context *context, const char *text) {
  af_module *module = af_parse_module(context, (af_source){"test", text, strlen(text)});
  assert_non_null(module);
  return first_op_in(af_module_root(module));
}

static void reads_parts(void **context) {
  const af_op *op = first_op_in(parse_op(
      *context, "\"t.holder\"() ({ ^entry(%a: i1, %b: i2, %c: i3):\n"
                "  %r:3 = \"typed.parts\"(%a, %b, %c, %a, %b, %c)[^next] <{"
                "    operandSegmentSizes = array<i32: 1, 0, 2, 3>, sizes = array<i32: 1, 0, 2>}>"
                "    ({}, {}, {}) : (i1, i2, i3, i1, i2, i3) -> (i4, i5, i6)\n"
                "^next: \"t.end\"() : () -> () }) : () -> ()"));
  assert_true(typed_is_parts_op(op));
  assert_false(typed_is_values_op(op));
  assert_ptr_equal(typed_parts_op_one(op), af_op_operand(op, 0));
  assert_null(typed_parts_op_maybe(op));
  assert_int_equal(typed_parts_op_many(op).count, 2);
  assert_int_equal(typed_parts_op_groups_count(op), 3);
  assert_int_equal(typed_parts_op_groups(op, 1).count, 0);
  assert_ptr_equal(typed_parts_op_groups(op, 2).items[1], af_op_operand(op, 5));
  assert_int_equal(typed_parts_op_groups(op, 3).count, 0);
  assert_ptr_equal(typed_parts_op_result_0(op), af_op_result(op, 0));
  assert_int_equal(typed_parts_op_others(op).count, 2);
  assert_ptr_equal(typed_parts_op_first(op), af_op_region(op, 0));
  assert_int_equal(typed_parts_op_rest_count(op), 2);
  assert_ptr_equal(typed_parts_op_rest(op, 1), af_op_region(op, 2));
  assert_ptr_equal(typed_parts_op_next(op), af_op_successor(op, 0));
}

static void reads_attributes_and_properties(void **context) {
  const af_op *op =
      parse_op(*context, "\"typed.values\"() <{count = -3 : i32, scale = 0.5 : f32, label = \"hi\","
                         " type = index, fast, side = 7 : i32, flags = #typed.flags<low | high>,"
                         " anything = [], clock = 9, steps = array<i32: 4, -5>, cap = [8],"
                         " tags = [\"a\", \"b\"]}> : () -> ()");
  assert_true(typed_values_op_count(op) == -3);
  assert_true(typed_values_op_scale(op) == 0.5);
  assert_string_equal(typed_values_op_label(op).data, "hi");
  assert_ptr_equal(typed_values_op_type(op), af_make_index_type(*context));
  assert_true(typed_values_op_fast(op));
  assert_false(typed_values_op_has_exact(op));
  assert_int_equal(typed_values_op_side(op), TYPED_SIDE_FAR_RIGHT);
  assert_int_equal(typed_values_op_flags(op), TYPED_FLAGS_LOW | TYPED_FLAGS_HIGH);
  assert_false(typed_values_op_has_tries(op));
  assert_int_equal(typed_values_op_tries(op), 5);
  assert_int_equal(af_attribute_kind_of(typed_values_op_anything(op)), AF_ATTRIBUTE_ARRAY);
  assert_int_equal(typed_values_op_clock(op), 9);
  assert_int_equal(typed_values_op_steps_count(op), 2);
  assert_true(typed_values_op_steps(op, 1) == -5);
  assert_true(typed_values_op_has_cap(op));
  assert_int_equal(typed_values_op_cap(op), 8);
  assert_string_equal(typed_values_op_tags(op, 1).data, "b");
}

static void reads_parameters(void **context) {
  static const char text[] = "!typed.grid<index, \"cells\", 4000000000[2, -3]>";
  const af_type *grid = af_type_from_text(*context, (af_source){"test", text, strlen(text)});
  assert_true(typed_is_grid_type(grid));
  assert_false(typed_is_grid_type(typed_grid_type_element(grid)));
  assert_string_equal(typed_grid_type_label(grid).data, "cells");
  assert_int_equal(typed_grid_type_depth(grid), 4000000000);
  assert_int_equal(typed_grid_type_sizes_count(grid), 2);
  assert_true(typed_grid_type_sizes(grid, 1) == -3);
  assert_false(typed_grid_type_has_owner(grid));
}

static void converts_enums(void **unused) {
  (void)unused;
  typed_side side = TYPED_SIDE_LEFT;
  assert_true(typed_side_from_string(AF_STRING("far-right"), &side));
  assert_string_equal(typed_side_to_string(side), "far-right");
  assert_false(typed_side_from_string(AF_STRING("up"), &side));
  assert_null(typed_side_to_string((typed_side)3));
  assert_string_equal(typed_unused_to_string(TYPED_UNUSED_ONLY), "only");

  typed_flags flags = 0;
  char text[16];
  assert_true(typed_flags_from_string(AF_STRING("high | low"), &flags));
  assert_int_equal(typed_flags_to_string(flags, text, sizeof(text)), 8);
  assert_string_equal(text, "low|high");
  assert_int_equal(typed_flags_to_string(flags, text, 4), 8);
  assert_string_equal(text, "low");
}

int main(void) {
  const struct CMUnitTest tests[] = {
      cmocka_unit_test(reads_parts),
      cmocka_unit_test(reads_attributes_and_properties),
      cmocka_unit_test(reads_parameters),
      cmocka_unit_test(converts_enums),
  };
  return cmocka_run_group_tests(tests, create, destroy);
}
