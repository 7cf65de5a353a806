// The functions that hooks print with. A test runs as the printer of `!probe.type`.
// RUN: %cc %s %link_runtime -lcmocka -o %t && %t
#include "../ir/Inputs/capture.h"
#include "asmform/hooks.h"

static af_context *context;
static void (*running)(af_printer *p);

static const af_type *probe_type(void) {
  return af_make_dialect_type(context, NULL, "probe", "ProbeType", NULL, 0);
}

static const af_type *parse_probe(af_parser *p) {
  (void)p;
  return probe_type();
}

static void print_probe(af_printer *p, const af_type *type) {
  (void)type;
  af_print(p, "<");
  running(p);
  af_print(p, ">");
}

#define PROBE(name, expected)                                                                      \
  static void name##_body(af_printer *p);                                                          \
  static void name(void **state) {                                                                 \
    (void)state;                                                                                   \
    running = name##_body;                                                                         \
    assert_string_equal(af_type_text(context, probe_type()), "!probe.type<" expected ">");         \
  }                                                                                                \
  static void name##_body(af_printer *p)

static const af_type *type(const char *text) { return af_type_from_text(context, source_of(text)); }

static const af_attribute *attribute(const char *text) {
  return af_attribute_from_text(context, source_of(text), NULL);
}

PROBE(text, "ab 3\n  c\n") {
  af_print_text(p, (af_string){"abc", 2});
  af_print_format(p, " %d", 3);
  af_printer_indent(p, 1);
  af_print_newline(p);
  af_print(p, "c");
  af_printer_indent(p, -1);
  af_print_newline(p);
}

PROBE(numbers, "-7 5.000000e-01 0.33333333333333331 2x?x0") {
  af_print_integer(p, -7);
  af_print(p, " ");
  af_print_float(p, 0.5);
  af_print(p, " ");
  af_print_float(p, 1.0 / 3);
  af_print(p, " ");
  af_print_dimensions(p, (int64_t[]){2, AF_DYNAMIC, 0}, 3);
}

PROBE(strings, "\"a\\0A\"bare\"not bare\"\"aGk=\"@a@\"1\"") {
  af_print_string(p, AF_STRING("a\n"));
  af_print_keyword_or_string(p, AF_STRING("bare"));
  af_print_keyword_or_string(p, AF_STRING("not bare"));
  af_print_base64(p, AF_STRING("hi"));
  af_print_symbol_name(p, AF_STRING("a"));
  af_print_symbol_name(p, AF_STRING("1"));
}

PROBE(types, "i1, () -> () -> i1 -> (() -> ()) -> ()(i1) -> (i1, () -> ())") {
  const af_type *list[] = {type("i1"), type("() -> ()")};
  af_print_types(p, list, 2);
  af_print_optional_arrow_types(p, list, 1);
  af_print_optional_arrow_types(p, list + 1, 1);
  af_print_optional_arrow_types(p, list, 0);
  af_print_arrow_types(p, list, 0);
  af_print_functional_type(p, list, 1, list, 2);
  assert_false(af_print_type_alias(p, list[0]));
}

// The text that is kept for one form must not be used for another.
PROBE(attributes, "1 : i64;1 : i64;1 : i64;1[1]") {
  for (int i = 0; i < 3; i++) {
    af_print_attribute(p, attribute("1"));
    af_print(p, ";");
  }
  af_print_attribute_without_type(p, attribute("1"));
  af_print_attribute(p, attribute("[1]"));
}

PROBE(entries, "b = true {a, b = true} attributes {b = true}") {
  size_t count;
  const af_named_attribute *list = af_attribute_entries(attribute("{a, b = true}"), &count);
  af_print_entry(p, list[1]);
  af_print_optional_entries(p, list, count, NULL);
  af_print_optional_entries(p, list, count, (const char *[]){"a", "b", NULL});
  af_print_optional_entries_with_keyword(p, list, count, (const char *[]){"a", NULL});
}

PROBE(nulls, "<<NULL TYPE>><<NULL ATTRIBUTE>>") {
  af_print_type(p, NULL);
  af_print_attribute(p, NULL);
}

static void print_itself(af_printer *p) { af_print_type(p, probe_type()); }

static void endless_recursion_is_an_error(void **state) {
  running = print_itself;
  af_type_text(context, probe_type());
  assert_string_equal(((Text *)*state)->data,
                      "0:0: types or attributes nested deeper than the limit of 2048\n");
}

int main(void) {
  static const af_def_schema def = {.class_name = "ProbeType",
                                    .full_name = "probe.type",
                                    .mnemonic = "type",
                                    .format = {.syntax = AF_SYNTAX_HAND_WRITTEN}};
  static const af_dialect_schema schema = {
      .abi_version = AF_ABI_VERSION, .name = "probe", .types = &def, .type_count = 1};
  static const af_type_hooks type_hooks[] = {
      {.name = "ProbeType", .parse = parse_probe, .print = print_probe}, {0}};
  static const af_dialect_hooks hooks = {.dialect = "probe", .types = type_hooks};
  static Text messages;
  context = af_context_create((af_diagnostic_handler){log_diagnostic, &messages}, 0, NULL);
  if (!af_register_dialect(context, &schema) || !af_register_hooks(context, &hooks))
    return 1;
  const struct CMUnitTest tests[] = {
      cmocka_unit_test(text),
      cmocka_unit_test(numbers),
      cmocka_unit_test(strings),
      cmocka_unit_test(types),
      cmocka_unit_test(attributes),
      cmocka_unit_test(entries),
      cmocka_unit_test(nulls),
      cmocka_unit_test_prestate(endless_recursion_is_an_error, &messages),
  };
  int failures = cmocka_run_group_tests(tests, NULL, NULL);
  af_context_destroy(context);
  return failures;
}
