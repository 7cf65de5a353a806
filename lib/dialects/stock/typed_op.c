// Ways to write the types of an op that has only operands and results.
#include "dialects/stock/typed_op.h"

#include "asmform/stock.h"

// Returns a function type; a type of any other kind stands for `count` inputs and one result.
// same-type ::= type | function-type
static const af_type *parse_same_type(af_parser *parser, size_t count) {
  const af_type *type = af_parse_type(parser);
  if (!type || af_type_kind_of(type) == AF_TYPE_FUNCTION)
    return type;
  af_type_list inputs = {0};
  while (inputs.count < count)
    AF_LIST_PUSH(parser, &inputs, type);
  return af_make_function_type(af_parser_context(parser), inputs.items, count, &type, 1);
}

static void print_same_type(af_printer *printer, const af_type *const *inputs, size_t count,
                            const af_type *result) {
  bool same = af_type_kind_of(result) != AF_TYPE_FUNCTION;
  for (size_t i = 0; i < count; i++)
    same &= inputs[i] == result;
  if (same)
    af_print_type(printer, result);
  else
    af_print_functional_type(printer, inputs, count, &result, 1);
}

// The result's type goes to the last argument. Those of the `count` operands go to the argument
// before it if `is_variadic`, and else to one argument each.
static af_match parse_directive(af_parser *parser, af_directive *directive, size_t count,
                                bool is_variadic) {
  af_position start = af_parser_position(parser);
  const af_type *type = parse_same_type(parser, count);
  if (!type)
    return AF_FAILED;
  size_t input_count, result_count;
  const af_type *const *inputs = af_type_inputs(type, &input_count);
  const af_type *const *results = af_type_results(type, &result_count);
  if (input_count != count) {
    af_parser_error(parser, start, "%zu operands present, but expected %zu", count, input_count);
    return AF_FAILED;
  }
  if (result_count != 1) {
    af_parser_error(parser, start, "expected single output");
    return AF_FAILED;
  }
  size_t last = af_directive_argument_count(directive) - 1;
  for (size_t i = 0; i < count; i++)
    af_directive_add_type(directive, is_variadic ? last - 1 : i, inputs[i]);
  af_directive_add_type(directive, last, results[0]);
  return AF_PRESENT;
}

af_match stock_parse_same_type(af_parser *parser, af_directive *directive) {
  return parse_directive(parser, directive, af_directive_argument_count(directive) - 1, false);
}

af_match stock_parse_variadic_same_type(af_parser *parser, af_directive *directive) {
  return parse_directive(parser, directive, af_directive_size(directive, 0), true);
}

void stock_print_same_type(af_printer *printer, const af_directive *directive) {
  size_t last = af_directive_argument_count(directive) - 1, count = 0;
  for (size_t i = 0; i < last; i++)
    count += af_directive_size(directive, i);
  const af_type **inputs = (const af_type **)af_printer_allocate(printer, count * sizeof *inputs);
  count = 0;
  for (size_t i = 0; i < last; i++)
    for (size_t j = 0; af_directive_type(directive, i, j); j++)
      inputs[count++] = af_directive_type(directive, i, j);
  print_same_type(printer, inputs, count, af_directive_type(directive, last, 0));
}

// start ::= operand,* dictionary? `:`
static bool parse_start(af_parser *parser, af_op_state *state, af_operand_list *operands) {
  return af_parse_operands(parser, AF_DELIMITER_NONE, operands) &&
         af_parse_op_attributes(parser, state) && af_expect(parser, AF_TOKEN_COLON);
}

static void print_start(af_printer *printer, const af_op *op) {
  af_print(printer, af_op_operands(op).count ? " " : "");
  af_print_values(printer, af_op_operands(op));
  af_print_op_attributes(printer, op, NULL);
  af_print(printer, " : ");
}

// same-type-op ::= start same-type
bool af_parse_same_type_op(af_parser *parser, af_op_state *state) {
  af_position start = af_parser_position(parser);
  af_operand_list operands = {0};
  if (!parse_start(parser, state, &operands))
    return false;
  const af_type *type = parse_same_type(parser, operands.count);
  size_t input_count, result_count;
  const af_type *const *inputs = af_type_inputs(type, &input_count);
  const af_type *const *results = af_type_results(type, &result_count);
  return type && af_op_state_add_results(state, results, result_count) &&
         af_resolve_operands(parser, state, operands.items, operands.count, inputs, input_count,
                             start);
}

void af_print_same_type_op(af_printer *printer, const af_op *op) {
  print_start(printer, op);
  if (af_op_results(op).count != 1) {
    af_print_op_type(printer, op);
    return;
  }
  size_t count = af_op_operands(op).count;
  const af_type **inputs = (const af_type **)af_printer_allocate(printer, count * sizeof *inputs);
  for (size_t i = 0; i < count; i++)
    inputs[i] = af_value_type(af_op_operand(op, i));
  print_same_type(printer, inputs, count, af_value_type(af_op_result(op, 0)));
}

// optional-types ::= type,*
static bool parse_optional_types(af_parser *parser, af_type_list *types) {
  const af_type *first;
  af_match match = af_parse_optional_type(parser, &first);
  if (match != AF_PRESENT)
    return match == AF_ABSENT;
  AF_LIST_PUSH(parser, types, first);
  return !af_consume(parser, AF_TOKEN_COMMA) || af_parse_types(parser, types);
}

// plain-op ::= start type,+ (`->` type,+)?   if there are operands
//            | start optional-types
bool af_parse_plain_op(af_parser *parser, af_op_state *state) {
  af_position start = af_parser_position(parser);
  af_operand_list operands = {0};
  af_type_list inputs = {0}, results = {0};
  if (!parse_start(parser, state, &operands))
    return false;
  bool ok = operands.count
                ? af_parse_types(parser, &inputs) &&
                      (!af_consume(parser, AF_TOKEN_ARROW) || af_parse_types(parser, &results))
                : parse_optional_types(parser, &results);
  return ok && af_op_state_add_results(state, results.items, results.count) &&
         af_resolve_operands(parser, state, operands.items, operands.count, inputs.items,
                             inputs.count, start);
}

void af_print_plain_op(af_printer *printer, const af_op *op) {
  print_start(printer, op);
  af_print_value_types(printer, af_op_operands(op));
  af_print(printer, af_op_operands(op).count && af_op_results(op).count ? " -> " : "");
  af_print_value_types(printer, af_op_results(op));
}
