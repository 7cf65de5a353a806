// The functions that hooks parse with. A test runs as the parser of `!probe<...>`.
// RUN: %cc %s %link_runtime -lcmocka -o %t && %t
#include "../ir/Inputs/capture.h"
#include "asmform/affine.h"
#include "asmform/hooks.h"

static af_context *context;
static Text messages;
static void (*running)(af_parser *p);

static const af_type *parse_probe(af_parser *p) {
  void (*body)(af_parser *p) = running;
  running = NULL;
  body(p);
  return af_make_none_type(context);
}

// In messages, column 8 is the start of `text`.
static void run_on(const char *text, void (*body)(af_parser *p)) {
  char type[200];
  snprintf(type, sizeof(type), "!probe<%s>", text);
  text_clear(&messages);
  running = body;
  af_type_from_text(context, source_of(type));
  assert_null(running);
}

#define PROBE(name, text, expected_messages)                                                       \
  static void name##_body(af_parser *p);                                                           \
  static void name(void **state) {                                                                 \
    (void)state;                                                                                   \
    run_on(text, name##_body);                                                                     \
    assert_string_equal(messages.data, expected_messages);                                         \
  }                                                                                                \
  static void name##_body(af_parser *p)

static const af_type *type(const char *text) { return af_type_from_text(context, source_of(text)); }

static const af_attribute *attribute(const char *text) {
  return af_attribute_from_text(context, source_of(text), NULL);
}

static void assert_text(af_string text, const char *expected) {
  assert_int_equal(text.size, strlen(expected));
  assert_memory_equal(text.data, expected, text.size);
}

PROBE(punctuation, "-> ... | /   +", "1:18: expected '*'\n1:21: expected string\n") {
  assert_int_equal(af_peek(p), AF_TOKEN_ARROW);
  assert_false(af_consume(p, AF_TOKEN_MINUS));
  assert_true(af_consume(p, AF_TOKEN_ARROW));
  assert_text(af_peek_text(p), "...");
  assert_true(af_expect(p, AF_TOKEN_ELLIPSIS) && af_expect(p, AF_TOKEN_VERTICAL_BAR) &&
              af_expect(p, AF_TOKEN_SLASH));
  assert_false(af_expect(p, AF_TOKEN_STAR));
  assert_false(af_expect(p, AF_TOKEN_STRING));
}

PROBE(keywords, "from i32 down sideways 1",
      "1:13: expected 'to'\n1:22: unexpected keyword: sideways\n1:31: expected valid keyword\n") {
  static const char *const directions[] = {"up", "down"};
  af_string word;
  size_t index;
  assert_false(af_consume_keyword(p, "fro"));
  assert_true(af_expect_keyword(p, "from"));
  assert_false(af_expect_keyword(p, "to"));
  assert_true(af_parse_keyword(p, &word));
  assert_text(word, "i32");
  assert_true(af_parse_keyword_of(p, directions, 2, &index));
  assert_int_equal(index, 1);
  assert_false(af_parse_optional_keyword_of(p, directions, 2, &index));
  assert_false(af_parse_keyword_of(p, directions, 2, &index));
  assert_true(af_parse_optional_keyword(p, &word));
  assert_false(af_parse_keyword(p, &word));
}

PROBE(strings, "\"a\\0Ab\" bare \"aGk=\" @\"a b\" \"a*==\"",
      "1:35: expected valid '@'-identifier for symbol name\n"
      "1:35: Invalid Base64 character 0x2a at index 1\n") {
  af_string text;
  assert_true(af_parse_string(p, &text));
  assert_text(text, "a\nb");
  assert_false(af_parse_optional_string(p, &text));
  assert_true(af_parse_keyword_or_string(p, &text));
  assert_text(text, "bare");
  assert_true(af_parse_base64(p, &text));
  assert_text(text, "hi");
  assert_ptr_equal(af_parse_symbol_name(p), attribute("\"a b\""));
  assert_null(af_parse_optional_symbol_name(p));
  assert_null(af_parse_symbol_name(p));
  assert_false(af_parse_base64(p, &text));
}

PROBE(integers, "-9223372036854775808 0x10 9223372036854775808 a",
      "1:34: integer value too large\n1:54: expected integer value\n") {
  int64_t value;
  assert_true(af_parse_integer(p, &value));
  assert_true(value == INT64_MIN);
  assert_int_equal(af_parse_optional_integer(p, &value), AF_PRESENT);
  assert_int_equal(value, 16);
  assert_int_equal(af_parse_optional_integer(p, &value), AF_FAILED);
  assert_int_equal(af_parse_optional_integer(p, &value), AF_ABSENT);
  assert_false(af_parse_integer(p, &value));
}

PROBE(sized_integers, "128 255 -1 -100 0x4 -18446744073709551616",
      "1:8: integer value too large\n1:19: integer value too large\n") {
  int64_t value;
  assert_int_equal(af_parse_sized_integer(p, 8, 0, &value), AF_FAILED);
  for (int i = 0; i < 2; i++) {
    assert_int_equal(af_parse_sized_integer(p, 8, AF_INTEGER_UNSIGNED, &value), AF_PRESENT);
    assert_true(value == -1);
  }
  assert_int_equal(af_parse_sized_integer(p, 8, AF_INTEGER_UNSIGNED, &value), AF_FAILED);
  assert_int_equal(af_parse_sized_integer(p, 8, AF_INTEGER_DECIMAL, &value), AF_PRESENT);
  assert_int_equal(value, 0);
  assert_true(af_expect_keyword(p, "x4"));
  const af_attribute *wide;
  assert_int_equal(af_parse_wide_integer(p, 0, &wide), AF_PRESENT);
  assert_ptr_equal(wide, attribute("-18446744073709551616 : i80"));
}

// A C++ bool is an unsigned integer of one bit.
PROBE(truth_values, "true true 1 -1", "1:20: integer value too large\n") {
  int64_t value;
  assert_true(af_parse_integer(p, &value) && value == -1);
  for (int i = 0; i < 2; i++)
    assert_true(af_parse_sized_integer(p, 1, AF_INTEGER_UNSIGNED, &value) == AF_PRESENT && value);
  assert_int_equal(af_parse_sized_integer(p, 1, AF_INTEGER_UNSIGNED, &value), AF_FAILED);
}

PROBE(floats, "-2.5 0x3FF0000000000000 0.1 1",
      "1:36: unexpected decimal integer literal for a floating point value\n"
      "1:36: add a trailing dot to make the literal a float\n") {
  double value;
  assert_true(af_parse_float(p, &value) && value == -2.5);
  assert_true(af_parse_float(p, &value) && value == 1);
  assert_ptr_equal(af_parse_typed_float(p, type("f16")), attribute("0.1 : f16"));
  assert_false(af_parse_float(p, &value));
}

static bool append_integer(af_parser *p, void *user) {
  af_integer_list *list = user;
  int64_t value;
  if (!af_parse_integer(p, &value))
    return false;
  AF_LIST_PUSH(p, list, value);
  return true;
}

PROBE(lists, "0, 1 (2, 3) [] <4> {5, 6, 7, 8, 9} [10 11]", "1:46: expected ']' in bounds\n") {
  af_integer_list list = {0};
  for (af_delimiter kind = AF_DELIMITER_NONE; kind <= AF_DELIMITER_BRACE; kind++)
    assert_true(af_parse_list(p, kind, append_integer, &list, NULL));
  assert_true(af_parse_list(p, AF_DELIMITER_OPTIONAL_PAREN, append_integer, &list, NULL));
  assert_int_equal(list.count, 10);
  for (size_t i = 0; i < list.count; i++)
    assert_int_equal(list.items[i], i);
  assert_false(af_parse_list(p, AF_DELIMITER_OPTIONAL_SQUARE, append_integer, &list, " in bounds"));
}

PROBE(dimensions, "0x?x3, 4 x 5xf32, xi1, 6x?", "1:33: expected static shape\n") {
  af_integer_list sizes = {0};
  assert_true(af_parse_dimensions(p, 0, &sizes) && af_expect(p, AF_TOKEN_COMMA));
  assert_true(af_parse_dimensions(p, AF_DIMENSIONS_TRAILING_X, &sizes));
  const int64_t expected[] = {0, AF_DYNAMIC, 3, 4, 5};
  assert_int_equal(sizes.count, 5);
  assert_memory_equal(sizes.items, expected, sizeof(expected));
  assert_ptr_equal(af_parse_type(p), type("f32"));
  assert_true(af_expect(p, AF_TOKEN_COMMA) && af_expect_dimension_x(p));
  assert_ptr_equal(af_parse_type(p), type("i1"));
  assert_true(af_expect(p, AF_TOKEN_COMMA));
  assert_false(af_parse_dimensions(p, AF_DIMENSIONS_STATIC, &sizes));
}

PROBE(types, ": i0 : i1, i2 -> i3 -> (i4, i5) -> () i6 word", "1:48: expected ':'\n") {
  af_type_list list = {0};
  const af_type *last;
  assert_ptr_equal(af_parse_colon_type(p), type("i0"));
  assert_true(af_parse_colon_types(p, &list) && af_parse_optional_colon_types(p, &list));
  assert_true(af_parse_arrow_types(p, &list));
  for (int i = 0; i < 3; i++)
    assert_true(af_parse_optional_arrow_types(p, &list));
  assert_ptr_equal(af_make_tuple_type(context, list.items, list.count),
                   type("tuple<i1, i2, i3, i4, i5>"));
  assert_int_equal(af_parse_optional_type(p, &last), AF_PRESENT);
  assert_int_equal(af_type_width(last), 6);
  assert_int_equal(af_parse_optional_type(p, &last), AF_ABSENT);
  assert_null(af_parse_colon_type(p));
}

PROBE(attributes, "7 : i8 \"s\" array<i1> #t.a : i1",
      "1:38: attribute type different than expected: expected 'i8', but got 'i1'\n") {
  const af_attribute *value;
  assert_ptr_equal(af_parse_attribute(p, type("i16")), attribute("7 : i16"));
  assert_ptr_equal(af_parse_colon_type(p), type("i8"));
  assert_int_equal(af_parse_optional_attribute_of(p, AF_ATTRIBUTE_ARRAY, NULL, &value), AF_ABSENT);
  assert_int_equal(af_parse_optional_attribute(p, NULL, &value), AF_PRESENT);
  assert_int_equal(af_parse_optional_attribute(p, NULL, &value), AF_ABSENT);
  assert_ptr_equal(af_parse_attribute(p, NULL), attribute("array<i1>"));
  assert_null(af_parse_attribute(p, type("i8")));
}

PROBE(entries, "{b = 1, a} attributes {b}", "") {
  af_named_list list = {0};
  assert_true(af_parse_optional_entries_with_keyword(p, &list) && af_parse_entries(p, &list));
  assert_true(af_parse_optional_entries(p, &list));
  assert_int_equal(list.count, 2);
  assert_ptr_equal(list.items[0].name, attribute("\"a\""));
  assert_ptr_equal(list.items[0].value, attribute("unit"));
  assert_true(af_parse_optional_entries_with_keyword(p, &list));
  assert_int_equal(list.count, 3);
}

static const af_type *stripped_type(af_parser *p, void *keyword) {
  return af_expect_keyword(p, keyword) ? type("!t.short") : NULL;
}

static const af_attribute *stripped_attribute(af_parser *p, const af_type *given, void *keyword) {
  return af_expect_keyword(p, keyword) ? af_make_type_attribute(context, given) : NULL;
}

PROBE(stripped_forms, "short !t.long short #t.long", "") {
  assert_ptr_equal(af_parse_type_or(p, stripped_type, "short"), type("!t.short"));
  assert_ptr_equal(af_parse_type_or(p, stripped_type, "short"), type("!t.long"));
  assert_ptr_equal(af_parse_attribute_or(p, type("i1"), stripped_attribute, "short"),
                   attribute("i1"));
  assert_ptr_equal(af_parse_attribute_or(p, NULL, stripped_attribute, "short"),
                   attribute("#t.long"));
}

PROBE(affine, "(i) -> (i + 1) (i) : (i == 0) n * 2", "") {
  assert_ptr_equal(af_parse_affine_map(p), attribute("affine_map<(i) -> (i + 1)>"));
  assert_ptr_equal(af_parse_integer_set(p), attribute("affine_set<(i) : (i == 0)>"));
  const af_affine_expr *three = af_make_affine_constant(context, 3);
  assert_ptr_equal(af_parse_affine_expr(p, &(af_affine_name){AF_STRING("n"), three}, 1),
                   af_make_affine_constant(context, 6));
}

PROBE(affine_scope, "n + 1, n * m", "") {
  const af_affine_expr *two = af_make_affine_constant(context, 2);
  const af_affine_expr *three = af_make_affine_constant(context, 3);
  af_affine_scope *scope = af_new_affine_scope(p);
  assert_true(af_declare_affine_name(p, scope, (af_affine_name){AF_STRING("n"), two}));
  assert_false(af_declare_affine_name(p, scope, (af_affine_name){AF_STRING("n"), three}));
  assert_ptr_equal(af_parse_affine_expr_in(p, scope), three);
  assert_true(af_declare_affine_name(p, scope, (af_affine_name){AF_STRING("m"), three}));
  assert_true(af_expect(p, AF_TOKEN_COMMA));
  assert_ptr_equal(af_parse_affine_expr_in(p, scope), af_make_affine_constant(context, 6));
}

PROBE(positions, "first\n  second", "2:3: wrong 2\n1:8: began here\n") {
  af_position start = af_parser_position(p);
  assert_ptr_equal(af_parser_name_position(p), start);
  assert_true(af_consume_keyword(p, "first"));
  assert_ptr_equal(af_parser_location(p, af_parser_position(p)),
                   attribute("loc(\"input.mlir\":2:3)"));
  assert_false(af_parser_error(p, NULL, "wrong %d", 2));
  af_parser_note(p, start, "began here");
  af_parser_restore(p, start);
  assert_true(af_consume_keyword(p, "first"));
}

PROBE(a_lexer_error_is_the_only_one, "a $", "1:10: unexpected character\n") {
  af_position start = af_parser_position(p);
  for (int i = 0; i < 2; i++) {
    af_parser_restore(p, start);
    assert_true(af_consume_keyword(p, "a"));
    assert_int_equal(af_peek(p), AF_TOKEN_ERROR);
    assert_null(af_parse_type(p));
  }
}

static void text_must_be_read_whole(void **state) {
  (void)state;
  text_clear(&messages);
  assert_null(type("i32 and more"));
  assert_null(attribute(""));
  assert_string_equal(messages.data, "1:5: found trailing characters: 'and more'\n"
                                     "1:1: expected attribute value\n");
}

int main(void) {
  static const af_dialect_schema schema = {.abi_version = AF_ABI_VERSION, .name = "probe"};
  static const af_dialect_hooks hooks = {
      .dialect = "probe", .parse_type = parse_probe, .print_type = af_print_type};
  context = af_context_create((af_diagnostic_handler){log_diagnostic, &messages},
                              AF_ALLOW_UNREGISTERED, NULL);
  if (!af_register_dialect(context, &schema) || !af_register_hooks(context, &hooks))
    return 1;
  const struct CMUnitTest tests[] = {
      cmocka_unit_test(punctuation),
      cmocka_unit_test(keywords),
      cmocka_unit_test(strings),
      cmocka_unit_test(integers),
      cmocka_unit_test(sized_integers),
      cmocka_unit_test(truth_values),
      cmocka_unit_test(floats),
      cmocka_unit_test(lists),
      cmocka_unit_test(dimensions),
      cmocka_unit_test(types),
      cmocka_unit_test(attributes),
      cmocka_unit_test(entries),
      cmocka_unit_test(stripped_forms),
      cmocka_unit_test(affine),
      cmocka_unit_test(affine_scope),
      cmocka_unit_test(positions),
      cmocka_unit_test(a_lexer_error_is_the_only_one),
      cmocka_unit_test(text_must_be_read_whole),
  };
  int failures = cmocka_run_group_tests(tests, NULL, NULL);
  af_context_destroy(context);
  return failures;
}
