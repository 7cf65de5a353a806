// A worked example: `!shelf.struct<"name", body>`, whose body may name the struct itself.
// REQUIRES: mlir-td
// RUN: fmt-gen --gen-c %S/Inputs/Shelf.td -o %t.c
// RUN: %cc %s %t.c %link_runtime -lcmocka -o %t && %t
#include "../ir/Inputs/capture.h"
#include "asmform/hooks.h"

enum { NAME, BODY, PARAMETER_COUNT };

// The name alone says which type it is. So the type can be made first, and its body set later.
static const af_type *struct_named(af_context *context, af_string name) {
  const af_attribute *parameters[PARAMETER_COUNT] = {[NAME] = af_make_string(context, name)};
  return af_make_dialect_type(context, NULL, "shelf", "StructType", parameters, PARAMETER_COUNT);
}

static bool parse_body(af_parser *p, const af_type *type) {
  if (!af_expect(p, AF_TOKEN_COMMA))
    return false;
  const af_attribute *body = af_make_type_attribute(af_parser_context(p), af_parse_type(p));
  return body && (af_type_set_parameter(type, BODY, body) ||
                  af_parser_error(p, af_parser_name_position(p), "this struct has another body"));
}

// struct ::= `<` string (`,` type)? `>`, with no body inside its own
static const af_type *parse_struct(af_parser *p) {
  af_string name;
  if (!af_expect(p, AF_TOKEN_LESS) || !af_parse_string(p, &name))
    return NULL;
  const af_type *type = struct_named(af_parser_context(p), name);
  bool parsed = type;
  if (parsed && af_parser_enter_cycle(p, type)) {
    parsed = parse_body(p, type);
    af_parser_leave_cycle(p);
  }
  return parsed && af_expect(p, AF_TOKEN_GREATER) ? type : NULL;
}

static void print_struct(af_printer *p, const af_type *type) {
  af_print(p, "<");
  af_print_attribute(p, af_type_parameter(type, NAME));
  if (af_printer_enter_cycle(p, type)) {
    af_print(p, ", ");
    af_print_attribute(p, af_type_parameter(type, BODY));
    af_printer_leave_cycle(p);
  }
  af_print(p, ">");
}

static const af_type_hooks type_hooks[] = {
    {.name = "StructType", .parse = parse_struct, .print = print_struct, .mutable_count = 1},
    {0},
};
static const af_dialect_hooks hooks = {.dialect = "shelf", .types = type_hooks};

// The tests.

bool shelf_register(af_context *context);

static af_context *context;
static Text messages, output;

#define LIST "!shelf.struct<\"list\", tuple<i32, !shelf.struct<\"list\">>>"
#define EVEN "!shelf.struct<\"even\", !shelf.struct<\"odd\", !shelf.struct<\"even\">>>"
#define ODD "!shelf.struct<\"odd\", !shelf.struct<\"even\", !shelf.struct<\"odd\">>>"

static void a_type_holds_itself(void **state) {
  (void)state;
  const af_type *list = af_type_from_text(context, source_of(LIST));
  size_t count;
  const af_type *const *members =
      af_type_members(af_attribute_held_type(af_type_parameter(list, BODY)), &count);
  assert_int_equal(count, 2);
  assert_ptr_equal(members[1], list);
  assert_string_equal(af_type_class(list), "StructType");
  assert_string_equal(af_type_text(context, list), LIST);
}

static void each_use_prints_from_where_it_starts(void **state) {
  (void)state;
  af_module *module = af_parse_module(
      context, source_of("\"t.op\"() : () -> (" EVEN ", " ODD ", " EVEN ", " ODD ")"));
  assert_true(print_into(&output, af_module_root(module), 0));
  assert_non_null(strstr(output.data, "(" EVEN ", " ODD ", " EVEN ", " ODD ")"));
}

static void a_body_is_set_once(void **state) {
  (void)state;
  assert_non_null(af_type_from_text(context, source_of("!shelf.struct<\"once\", i1>")));
  assert_null(af_type_from_text(context, source_of("!shelf.struct<\"once\", i2>")));
  assert_string_equal(messages.data, "1:8: this struct has another body\n");
}

// Each body is small, but the last written out would hold 2^60 structs.
static void expansion_has_a_limit(void **state) {
  (void)state;
  const af_type *type = af_make_none_type(context);
  for (char level = 0; level < 60; level++) {
    const af_type *pair = af_make_tuple_type(context, (const af_type *[]){type, type}, 2);
    type = struct_named(context, (af_string){&level, 1});
    assert_true(af_type_set_parameter(type, BODY, af_make_type_attribute(context, pair)));
  }
  text_clear(&messages);
  af_type_text(context, type);
  assert_non_null(strstr(messages.data, "expands to more parts than the limit of 1048576"));
}

int main(void) {
  context = af_context_create((af_diagnostic_handler){log_diagnostic, &messages},
                              AF_ALLOW_UNREGISTERED, NULL);
  if (!shelf_register(context) || !af_register_hooks(context, &hooks))
    return 1;
  const struct CMUnitTest tests[] = {
      cmocka_unit_test(a_type_holds_itself),
      cmocka_unit_test(each_use_prints_from_where_it_starts),
      cmocka_unit_test(a_body_is_set_once),
      cmocka_unit_test(expansion_has_a_limit),
  };
  int failures = cmocka_run_group_tests(tests, NULL, NULL);
  af_context_destroy(context);
  return failures;
}
