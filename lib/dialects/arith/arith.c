// The arith dialect: constants and their names, casts, and select.
#include "asmform/elements.h"
#include "dialects/common/checks.h"
#include "dialects/registry.h"

#include <string.h>

// Constants.

static bool verify_constant(af_context *context, const af_op *op) {
  (void)context;
  const af_type *type = af_op_result_type(op, 0);
  const af_attribute *value = af_op_attribute(op, "value");
  if (af_type_kind_of(type) == AF_TYPE_INTEGER && af_type_signedness(type) != AF_SIGNLESS)
    return af_op_error(op, "integer return type must be signless");
  if (!af_attribute_is_number(value) && !af_attribute_is_elements(value))
    return af_op_error(op, "value must be an integer, float, or elements attribute");
  return !af_type_scalable(type) || af_dense_is_splat(value) ||
         af_op_error(op, "intializing scalable vectors with elements attribute is not supported "
                         "unless it's a vector splat");
}

static void name_constant(af_context *context, const af_op *op, af_namer *namer) {
  const af_attribute *value = af_op_attribute(op, "value");
  const af_value *result = af_op_result(op, 0);
  unsigned width = af_type_width(af_value_type(result));
  long long low = af_attribute_integer(value);
  if (af_attribute_kind_of(value) != AF_ATTRIBUTE_INTEGER) {
    af_name_value(namer, result, AF_STRING("cst"));
  } else if (af_type_kind_of(af_value_type(result)) == AF_TYPE_INDEX) {
    af_name_value_format(namer, result, "c%lld", low);
  } else if (width == 1) {
    af_name_value(namer, result, low ? AF_STRING("true") : AF_STRING("false"));
  } else if (width <= 64) {
    af_name_value_format(namer, result, "c%lld_i%u", low, width);
  } else {
    const char *text = af_attribute_text(context, value);
    af_name_value_format(namer, result, "c%.*s_i%u", (int)strcspn(text, " "), text, width);
  }
}

// A constant times vector.vscale is named for the constant.
static void name_product(af_context *context, const af_op *op, af_namer *namer) {
  (void)context;
  for (size_t i = 0; i < 2 && af_type_kind_of(af_op_result_type(op, 0)) == AF_TYPE_INDEX; i++) {
    int64_t factor;
    if (af_op_is(af_value_defining_op(af_op_operand(op, 1 - i)), "vector.vscale") &&
        af_value_constant_integer(af_op_operand(op, i), &factor))
      af_name_value_format(namer, af_op_result(op, 0), "c%lld_vscale", (long long)factor);
  }
}

// Casts. ODS has checked the shapes and the kinds of element.

static const af_type *scalar_of(const af_type *type) {
  return af_type_is_shaped(type) ? af_type_element(type) : type;
}

static unsigned width_in(const af_op *op) {
  return af_type_width(scalar_of(af_op_operand_type(op, 0)));
}

static unsigned width_out(const af_op *op) {
  return af_type_width(scalar_of(af_op_result_type(op, 0)));
}

static bool verify_elementwise_cast(const af_op *op, bool elements_fit) {
  const af_type *in = af_op_operand_type(op, 0), *out = af_op_result_type(op, 0);
  bool both_ranked =
      af_type_kind_of(in) == AF_TYPE_TENSOR && af_type_kind_of(out) == AF_TYPE_TENSOR;
  return verify_cast(op, elements_fit && af_type_is_shaped(in) == af_type_is_shaped(out) &&
                             (!both_ranked || af_type_encoding(in) == af_type_encoding(out)));
}

static bool verify_conversion(af_context *context, const af_op *op) {
  (void)context;
  return verify_elementwise_cast(op, true);
}

static bool verify_extension(af_context *context, const af_op *op) {
  (void)context;
  return verify_elementwise_cast(op, width_out(op) > width_in(op));
}

static bool verify_truncation(af_context *context, const af_op *op) {
  (void)context;
  return verify_elementwise_cast(op, width_out(op) < width_in(op));
}

static bool verify_bitcast(af_context *context, const af_op *op) {
  (void)context;
  return verify_elementwise_cast(op, width_out(op) == width_in(op));
}

static bool verify_index_cast(af_context *context, const af_op *op) {
  (void)context;
  return verify_elementwise_cast(op, af_type_kind_of(scalar_of(af_op_operand_type(op, 0))) !=
                                         af_type_kind_of(scalar_of(af_op_result_type(op, 0))));
}

// select ::= operand `,` operand `,` operand dictionary? `:` (condition-type `,`)? type
static bool parse_select(af_parser *parser, af_op_state *state) {
  af_operand_list operands = {0};
  if (!af_parse_counted_operands(parser, AF_DELIMITER_NONE, 3, &operands) ||
      !af_parse_op_attributes(parser, state))
    return false;
  const af_type *condition = af_make_bool_type(af_parser_context(parser));
  const af_type *type = af_parse_colon_type(parser);
  if (type && af_consume(parser, AF_TOKEN_COMMA)) {
    condition = type;
    type = af_parse_type(parser);
  }
  const af_type *types[] = {condition, type, type};
  return type && af_op_state_add_result(state, type) &&
         af_resolve_operands(parser, state, operands.items, operands.count, types, 3,
                             af_parser_name_position(parser));
}

static void print_select(af_printer *printer, const af_op *op) {
  af_print(printer, " ");
  af_print_values(printer, af_op_operands(op));
  af_print_op_attributes(printer, op, NULL);
  af_print(printer, " : ");
  if (af_type_is_shaped(af_op_operand_type(op, 0))) {
    af_print_type(printer, af_op_operand_type(op, 0));
    af_print(printer, ", ");
  }
  af_print_value_types(printer, af_op_results(op));
}

static bool verify_select(af_context *context, const af_op *op) {
  const af_type *condition = af_op_operand_type(op, 0), *type = af_op_result_type(op, 0);
  if (condition == af_make_bool_type(context))
    return true;
  af_type_kind kind = af_type_kind_of(type);
  if (kind != AF_TYPE_VECTOR && kind != AF_TYPE_TENSOR && kind != AF_TYPE_UNRANKED_TENSOR)
    return af_op_error(op, "expected condition to be a signless i1, but got '%s'",
                       af_type_text(context, condition));
  const af_type *expected =
      af_make_type_with_element(context, NULL, type, af_make_bool_type(context));
  return condition == expected ||
         af_op_error(op,
                     "expected condition type to have the same shape as the result type, expected "
                     "'%s', but got '%s'",
                     af_type_text(context, expected), af_type_text(context, condition));
}

static const af_op_hooks ops[] = {
    {"arith.bitcast", .verify = verify_bitcast},
    {"arith.constant", .verify = verify_constant, .name_values = name_constant},
    {"arith.extf", .verify = verify_extension},
    {"arith.extsi", .verify = verify_extension},
    {"arith.extui", .verify = verify_extension},
    {"arith.fptosi", .verify = verify_conversion},
    {"arith.fptoui", .verify = verify_conversion},
    {"arith.index_cast", .verify = verify_index_cast},
    {"arith.index_castui", .verify = verify_index_cast},
    {"arith.muli", .name_values = name_product},
    {"arith.scaling_extf", .verify = verify_extension},
    {"arith.scaling_truncf", .verify = verify_truncation},
    {"arith.select", .parse = parse_select, .print = print_select, .verify = verify_select},
    {"arith.sitofp", .verify = verify_conversion},
    {"arith.truncf", .verify = verify_truncation},
    {"arith.trunci", .verify = verify_truncation},
    {"arith.uitofp", .verify = verify_conversion},
    {0},
};

const af_dialect_hooks arith_hooks = {.dialect = "arith", .ops = ops};
