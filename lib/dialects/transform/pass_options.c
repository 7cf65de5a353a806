// The options of transform.apply_registered_pass: a dictionary whose values, and the elements of
// whose arrays, may be operands. The attribute holds `#transform.param_operand<index=N>` for each.
#include "dialects/transform/transform.h"

#include <inttypes.h>
#include <string.h>

enum { OPTIONS, OPERANDS };
enum { DEEPEST_ARRAY = 64 };

static bool is_operand(const af_attribute *value) {
  return af_attribute_is_instance(value, "transform", "ParamOperandAttr");
}

static int64_t operand_index(const af_attribute *value) {
  return af_attribute_integer(af_attribute_part(value, "index"));
}

static const af_attribute *parse_operand(af_parser *parser, af_directive *directive) {
  af_context *context = af_parser_context(parser);
  af_operand operand;
  if (!af_parse_operand(parser, &operand))
    return NULL;
  const af_attribute *index =
      af_make_integer(context, NULL, af_make_integer_type(context, NULL, 64, AF_SIGNLESS),
                      (int64_t)af_directive_size(directive, OPERANDS));
  af_directive_add_operand(directive, OPERANDS, operand);
  return af_make_dialect_attribute(context, parser, "transform", "ParamOperandAttr", &index, 1);
}

// value ::= operand | `[` value (`,` value)* `]` | attribute
static const af_attribute *parse_value(af_parser *parser, af_directive *directive, size_t depth) {
  if (af_next_is(parser, AF_TOKEN_PERCENT_NAME))
    return parse_operand(parser, directive);
  // Deeper arrays are left to the parser of attributes, which has a limit of its own.
  if (depth == DEEPEST_ARRAY || !af_consume(parser, AF_TOKEN_LEFT_SQUARE)) {
    const af_attribute *value = af_parse_attribute(parser, NULL);
    if (!is_operand(value))
      return value;
    af_parser_error(parser, NULL,
                    "the param_operand attribute is a marker reserved for indicating a value will "
                    "be passed via params and is only used in the generic print format");
    return NULL;
  }
  af_attribute_list elements = {0};
  do {
    const af_attribute *element = parse_value(parser, directive, depth + 1);
    if (!element)
      return NULL;
    AF_LIST_PUSH(parser, &elements, element);
  } while (af_consume(parser, AF_TOKEN_COMMA));
  return af_expect(parser, AF_TOKEN_RIGHT_SQUARE)
             ? af_make_array(af_parser_context(parser), elements.items, elements.count)
             : NULL;
}

typedef struct Options {
  af_directive *directive;
  af_named_list entries;
} Options;

// option ::= (keyword | string) `=` value
static bool parse_option(af_parser *parser, void *user) {
  Options *options = user;
  af_string key;
  if (!af_parse_optional_keyword_or_string(parser, &key) || !key.size)
    return af_parser_error(parser, NULL, "expected key to either be an identifier or a string");
  const af_attribute *name = af_make_string(af_parser_context(parser), key);
  const af_attribute *value =
      af_expect(parser, AF_TOKEN_EQUAL) ? parse_value(parser, options->directive, 0) : NULL;
  if (value)
    AF_LIST_PUSH(parser, &options->entries, (af_named_attribute){name, value});
  return value != NULL;
}

af_match transform_parse_pass_options(af_parser *parser, af_directive *directive) {
  Options options = {.directive = directive};
  af_position start = af_parser_position(parser);
  if (!af_parse_list(parser, AF_DELIMITER_BRACE, parse_option, &options, " in options dictionary"))
    return AF_FAILED;
  const af_attribute *dictionary =
      af_make_dictionary(af_parser_context(parser), af_parser_location(parser, start),
                         options.entries.items, options.entries.count);
  af_directive_set_attribute(directive, OPTIONS, dictionary);
  return dictionary ? AF_PRESENT : AF_FAILED;
}

static void print_value(af_printer *printer, const af_attribute *value, af_values operands) {
  if (is_operand(value) && (uint64_t)operand_index(value) < operands.count) {
    af_print_value(printer, operands.items[operand_index(value)]);
  } else if (af_attribute_kind_of(value) == AF_ATTRIBUTE_ARRAY) {
    af_print(printer, "[");
    for (size_t i = 0; af_attribute_element(value, i); i++) {
      af_print(printer, i ? ", " : "");
      print_value(printer, af_attribute_element(value, i), operands);
    }
    af_print(printer, "]");
  } else {
    af_print_attribute(printer, value);
  }
}

void transform_print_pass_options(af_printer *printer, const af_directive *directive) {
  size_t count;
  const af_named_attribute *entries =
      af_attribute_entries(af_directive_attribute(directive, OPTIONS), &count);
  for (size_t i = 0; i < count; i++) {
    af_print(printer, i ? ", " : "{");
    af_print_attribute(printer, entries[i].name);
    af_print(printer, " = ");
    print_value(printer, entries[i].value, af_directive_values(directive, OPERANDS));
  }
  af_print(printer, count ? "}" : "");
}

static bool mark_operands(const af_op *op, const af_attribute *value, bool *is_used, size_t count) {
  if (af_attribute_kind_of(value) == AF_ATTRIBUTE_ARRAY) {
    for (size_t i = 0; af_attribute_element(value, i); i++)
      if (!mark_operands(op, af_attribute_element(value, i), is_used, count))
        return false;
  } else if (is_operand(value)) {
    int64_t index = operand_index(value);
    if ((uint64_t)index >= count)
      return af_op_error(op,
                         "dynamic option index %" PRId64
                         " is out of bounds for the number of dynamic options: %zu",
                         index, count);
    if (is_used[index])
      return af_op_error(op, "dynamic option index %" PRId64 " is already used in options", index);
    is_used[index] = true;
  }
  return true;
}

bool transform_verify_pass_options(af_context *context, const af_op *op) {
  size_t operands = af_part_values(op, "dynamic_options").count, count;
  bool *is_used = af_verifier_allocate(context, operands + 1, sizeof *is_used);
  const af_named_attribute *entries = af_attribute_entries(af_op_attribute(op, "options"), &count);
  for (size_t i = 0; i < count; i++)
    if (!mark_operands(op, entries[i].value, is_used, operands))
      return false;
  return !memchr(is_used, false, operands) ||
         af_op_error(op, "a param operand does not have a corresponding param_operand attr in the "
                         "options dict");
}
