// The cf dialect: what branches pass to their successors, and the cases of a switch.
#include "asmform/elements.h"
#include "asmform/shapes.h"
#include "dialects/common/switches.h"
#include "dialects/registry.h"

static af_datum conditional_operands(af_context *context, const af_datum *arguments, size_t count) {
  (void)context;
  const af_op *op = arguments[0].op;
  bool is_true = count == 2 && !arguments[1].integer;
  return af_datum_values(af_part_values(op, is_true ? "trueDestOperands" : "falseDestOperands"));
}

// Removes the operands of one case from the front of `rest`, and returns them.
static af_values take_case(af_values *rest, const af_attribute *sizes, size_t index) {
  af_values taken = af_values_slice(*rest, 0, (size_t)af_elements_integer(sizes, index));
  *rest = af_values_slice(*rest, taken.count, SIZE_MAX);
  return taken;
}

static bool verify_case_values(af_context *context, const af_op *op, size_t case_count) {
  const af_attribute *values = af_op_attribute(op, "case_values");
  if (values && af_elements_type(values) != af_part_type(op, "flag"))
    return af_op_error(op, "'flag' type ('%s') should match case value type ('%s')",
                       af_value_type_text(af_part_value(op, "flag")),
                       af_type_text(context, af_elements_type(values)));
  return af_elements_count(values) == case_count ||
         af_op_error(op,
                     "number of case values (%zu) should match number of case destinations (%zu)",
                     af_elements_count(values), case_count);
}

static af_datum case_operands(af_context *context, const af_datum *arguments, size_t count) {
  (void)context;
  return switch_operands(arguments, count, "caseOperands");
}

static bool verify_switch(af_context *context, const af_op *op) {
  return verify_case_values(context, op, af_op_successor_count(op) - 1) &&
         verify_case_groups(context, op);
}

// The arguments of custom<SwitchOpCases>. A successor's operands and their types follow it.
enum { FLAG_TYPE = 0, DEFAULT_TARGET = 1, CASE_VALUES = 4, CASE_TARGETS = 5 };

// MLIR refuses a result number, as in `%a#1`, among the operands of the default.
static bool parse_target_operands(af_parser *parser, bool is_default, af_operand_list *operands) {
  if (!is_default)
    return af_parse_operands(parser, AF_DELIMITER_NONE, operands);
  af_argument_list names = {0};
  if (!af_parse_arguments(parser, AF_DELIMITER_NONE, 0, &names))
    return false;
  for (size_t i = 0; i < names.count; i++)
    af_operand_list_add(parser, operands, names.items[i].name);
  return true;
}

// target ::= `:` successor (`(` operand,* `:` type,+ `)`)?
static bool parse_target(af_parser *parser, af_directive *directive, size_t argument) {
  af_block *block = af_expect(parser, AF_TOKEN_COLON) ? af_parse_successor(parser) : NULL;
  af_operand_list operands = {0};
  af_type_list types = {0};
  if (!block ||
      (af_consume(parser, AF_TOKEN_LEFT_PAREN) &&
       !(parse_target_operands(parser, argument == DEFAULT_TARGET, &operands) &&
         af_parse_colon_types(parser, &types) && af_expect(parser, AF_TOKEN_RIGHT_PAREN))))
    return false;
  af_directive_add_successor(directive, argument, block);
  for (size_t i = 0; i < operands.count; i++)
    af_directive_add_operand(directive, argument + 1, operands.items[i]);
  for (size_t i = 0; i < types.count; i++)
    af_directive_add_type(directive, argument + 2, types.items[i]);
  return true;
}

// cases ::= `default` target (`,` integer target)*
static af_match parse_cases(af_parser *parser, af_directive *directive) {
  af_integer_list values = {0};
  if (!af_expect_keyword(parser, "default") || !parse_target(parser, directive, DEFAULT_TARGET))
    return AF_FAILED;
  while (af_consume(parser, AF_TOKEN_COMMA)) {
    int64_t value;
    if (!af_parse_integer(parser, &value) || !parse_target(parser, directive, CASE_TARGETS))
      return AF_FAILED;
    AF_LIST_PUSH(parser, &values, value);
    af_directive_end_group(directive, CASE_TARGETS + 1);
  }
  if (!values.count)
    return AF_PRESENT;
  af_context *context = af_parser_context(parser);
  const af_type *flag = af_directive_type(directive, FLAG_TYPE, 0);
  // Only an error needs the location, whose line takes a while to find.
  bool may_fail = af_type_kind_of(flag) != AF_TYPE_INTEGER || af_type_width(flag) > 64;
  const af_attribute *location =
      may_fail ? af_parser_location(parser, af_parser_name_position(parser)) : NULL;
  const af_type *type =
      af_make_vector_type(context, location, &(int64_t){(int64_t)values.count}, NULL, 1, flag);
  const af_attribute *dense =
      af_make_dense_integers(context, location, type, values.items, values.count);
  af_directive_set_attribute(directive, CASE_VALUES, dense);
  return dense ? AF_PRESENT : AF_FAILED;
}

// MLIR writes a case as unsigned, and as the largest 64-bit value if it has more bits than that.
static uint64_t case_value(const af_attribute *values, size_t index) {
  unsigned width = af_type_width(af_elements_type(values));
  uint64_t low = (uint64_t)af_elements_integer(values, index);
  if (width <= 64)
    return width == 64 ? low : low & ((UINT64_C(1) << width) - 1);
  size_t size = (width + 7) / 8;
  af_string bytes = af_elements_bytes(values);
  size_t start = af_dense_is_splat(values) ? 0 : index * size;
  for (size_t i = start + sizeof low; i < start + size && i < bytes.size; i++)
    if (bytes.data[i])
      return UINT64_MAX;
  return low;
}

static void print_cases(af_printer *printer, const af_directive *directive) {
  const af_attribute *values = af_directive_attribute(directive, CASE_VALUES);
  const af_attribute *sizes = af_directive_groups(directive, CASE_TARGETS + 1);
  af_values rest = af_directive_values(directive, CASE_TARGETS + 1);
  af_print(printer, "  default: ");
  af_print_successor_with_operands(printer, af_directive_successor(directive, DEFAULT_TARGET, 0),
                                   af_directive_values(directive, DEFAULT_TARGET + 1));
  if (!values)
    return;
  for (size_t i = 0, count = af_directive_size(directive, CASE_TARGETS); i < count; i++) {
    af_print(printer, ",");
    af_print_newline(printer);
    af_print_format(printer, "  %llu: ", (unsigned long long)case_value(values, i));
    af_print_successor_with_operands(printer, af_directive_successor(directive, CASE_TARGETS, i),
                                     take_case(&rest, sizes, i));
  }
  af_print_newline(printer);
}

static const af_directive_hook directives[] = {
    {"SwitchOpCases",
     "ref:type successor operands types attribute successors operand-groups type-groups",
     parse_cases, print_cases},
    {0},
};

static const af_op_hooks ops[] = {
    {"cf.br", .parts = "destOperands",
     .methods = AF_METHODS({"getSuccessorOperands", .part = "destOperands"})},
    {"cf.cond_br", .parts = "trueDestOperands falseDestOperands",
     .methods = AF_METHODS({"getSuccessorOperands", .call = conditional_operands})},
    {"cf.switch", .verify = verify_switch,
     .parts = "flag defaultOperands caseOperands case_values case_operand_segments",
     .methods = AF_METHODS({"getSuccessorOperands", .call = case_operands})},
    {0},
};

const af_dialect_hooks cf_hooks = {.dialect = "cf", .directives = directives, .ops = ops};
