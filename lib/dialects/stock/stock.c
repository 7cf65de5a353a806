// The hooks that any dialect may use: directives by their own names, and all of them by `--bind`.
//
// A pattern can bind a stock format to an op that it cannot express. Such an op is written as in
// generic form after its name, so nothing is lost.
#include "asmform/stock.h"
#include "dialects/registry.h"
#include "dialects/stock/interfaces/interfaces.h"
#include "dialects/stock/lists.h"
#include "dialects/stock/typed_op.h"

static bool is_function(const af_op *op) {
  const af_type *type = af_attribute_held_type(af_op_attribute(op, "function_type"));
  return af_type_kind_of(type) == AF_TYPE_FUNCTION && af_op_region_count(op) == 1 &&
         af_op_has_trait(op, "FunctionOpInterface") && af_op_attribute(op, "sym_name") &&
         !af_op_operands(op).count && !af_op_results(op).count && !af_op_successor_count(op);
}

static bool is_flat(const af_op *op) {
  return !af_op_region_count(op) && !af_op_successor_count(op);
}

// Defines parse_NAME and print_NAME, which use the public pair for the ops that `fits` accepts.
#define BINDABLE_FORMAT(name, fits)                                                                \
  static bool parse_##name(af_parser *parser, af_op_state *state) {                                \
    return af_next_is(parser, AF_TOKEN_LEFT_PAREN) ? af_parse_generic_op_body(parser, state)       \
                                                   : af_parse_##name(parser, state);               \
  }                                                                                                \
  static void print_##name(af_printer *printer, const af_op *op) {                                 \
    if (fits(op))                                                                                  \
      af_print_##name(printer, op);                                                                \
    else                                                                                           \
      af_print_generic_op(printer, op, false);                                                     \
  }

BINDABLE_FORMAT(function_op, is_function)
BINDABLE_FORMAT(same_type_op, is_flat)
BINDABLE_FORMAT(plain_op, is_flat)

static const af_op_hooks ops[] = {
    {"FunctionOp", .parse = parse_function_op, .print = print_function_op},
    {"PlainOp", .parse = parse_plain_op, .print = print_plain_op},
    {"SameTypeOp", .parse = parse_same_type_op, .print = print_same_type_op},
    {0},
};

static const af_directive_hook directives[] = {
    {"DimensionList", "attribute", parse_dimension_list, print_dimension_list},
    {"DimensionList", "parameter", parse_dimension_parameter, print_dimension_list},
    {"DynamicIndexList", "operands attribute", parse_dynamic_index_list, print_dynamic_index_list},
    {"DynamicIndexList", "operands attribute types", parse_dynamic_index_list,
     print_dynamic_index_list},
    {"DynamicIndexList", "operands attribute types string", parse_dynamic_index_list,
     print_dynamic_index_list},
    {"DynamicIndexList", "operands attribute string string", parse_dynamic_index_list,
     print_dynamic_index_list},
    {"DynamicIndexList", "operands attribute attribute", parse_scalable_index_list,
     print_scalable_index_list},
    {"DynamicIndexList", "operands attribute attribute types", parse_scalable_index_list,
     print_scalable_index_list},
    {"DynamicIndexList", "operands attribute attribute types string", parse_scalable_index_list,
     print_scalable_index_list},
    {"DynamicIndexList", "operands attribute attribute string string", parse_scalable_index_list,
     print_scalable_index_list},
    {"SameOperandsAndResultType", "type...", stock_parse_same_type, stock_print_same_type},
    {"VariadicSameOperandsAndResultType", "ref:operands types type", stock_parse_variadic_same_type,
     stock_print_same_type},
    {0},
};

const af_dialect_hooks stock_hooks = {
    .dialect = "", .directives = directives, .ops = ops, .traits = stock_traits};
