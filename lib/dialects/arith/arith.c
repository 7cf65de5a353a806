// The arith dialect: constants and their names, casts, and select.
#include "asmform/elements.h"
#include "asmform/shapes.h"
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

// Writes the number so that it ends at `at`, and returns its start.
static char *prepend_number(char *at, int64_t number) {
  uint64_t rest = number < 0 ? -(uint64_t)number : (uint64_t)number;
  do
    *--at = (char)('0' + rest % 10);
  while (rest /= 10);
  if (number < 0)
    *--at = '-';
  return at;
}

// `%c0` and `%c0_i32` are the commonest names of all, and printf would take most of their time.
// `width` is that of an integer type, or NULL for `index`.
static void name_number(af_namer *namer, const af_value *result, int64_t number,
                        const unsigned *width) {
  char name[sizeof "c-9223372036854775808_i64"], *end = name + sizeof name, *at = end;
  if (width) {
    at = prepend_number(at, *width);
    *--at = 'i';
    *--at = '_';
  }
  at = prepend_number(at, number);
  *--at = 'c';
  af_name_value(namer, result, (af_string){at, (size_t)(end - at)});
}

static void name_constant(af_context *context, const af_op *op, af_namer *namer) {
  const af_attribute *value = af_op_attribute(op, "value");
  const af_value *result = af_op_result(op, 0);
  unsigned width = af_type_width(af_value_type(result));
  int64_t low = af_attribute_integer(value);
  if (af_attribute_kind_of(value) != AF_ATTRIBUTE_INTEGER) {
    af_name_value(namer, result, AF_STRING("cst"));
  } else if (af_type_kind_of(af_value_type(result)) == AF_TYPE_INDEX) {
    name_number(namer, result, low, NULL);
  } else if (width == 1) {
    af_name_value(namer, result, low ? AF_STRING("true") : AF_STRING("false"));
  } else if (width <= 64) {
    name_number(namer, result, low, &width);
  } else {
    const char *text = af_attribute_text(context, value);
    af_name_value_format(namer, result, "c%.*s_i%u", (int)strcspn(text, " "), text, width);
  }
}

// A constant times vector.vscale is named for the constant.
static void name_product(af_context *context, const af_op *op, af_namer *namer) {
  (void)context;
  const af_value *factors[] = {af_part_value(op, "lhs"), af_part_value(op, "rhs")};
  for (size_t i = 0; i < 2 && af_type_kind_of(af_op_result_type(op, 0)) == AF_TYPE_INDEX; i++) {
    int64_t factor;
    if (af_op_is(af_value_defining_op(factors[1 - i]), "vector.vscale") &&
        af_value_constant_integer(factors[i], &factor))
      af_name_value_format(namer, af_op_result(op, 0), "c%lld_vscale", (long long)factor);
  }
}

// Casts. ODS has checked the kinds of element.

// The element types that `areCastCompatible` is asked about. Both are NULL if the shapes differ.
typedef struct Cast {
  const af_type *in, *out;
} Cast;

static Cast cast_of(const af_datum *arguments, size_t count) {
  if (count != 3 || !arguments[1].types.count || arguments[2].types.count != 1)
    return (Cast){0};
  const af_type *in = arguments[1].types.items[0], *out = arguments[2].types.items[0];
  bool both_ranked =
      af_type_kind_of(in) == AF_TYPE_TENSOR && af_type_kind_of(out) == AF_TYPE_TENSOR;
  if (af_type_is_shaped(in) != af_type_is_shaped(out) || !af_shapes_compatible(in, out) ||
      (both_ranked && af_type_encoding(in) != af_type_encoding(out)))
    return (Cast){0};
  return (Cast){af_type_element_or_self(in), af_type_element_or_self(out)};
}

static af_datum converts(af_context *context, const af_datum *arguments, size_t count) {
  (void)context;
  return af_datum_integer(cast_of(arguments, count).in != NULL);
}

static af_datum extends(af_context *context, const af_datum *arguments, size_t count) {
  (void)context;
  Cast cast = cast_of(arguments, count);
  return af_datum_integer(af_type_width(cast.out) > af_type_width(cast.in));
}

static af_datum truncates(af_context *context, const af_datum *arguments, size_t count) {
  (void)context;
  Cast cast = cast_of(arguments, count);
  return af_datum_integer(af_type_width(cast.out) < af_type_width(cast.in));
}

static af_datum keeps_width(af_context *context, const af_datum *arguments, size_t count) {
  (void)context;
  Cast cast = cast_of(arguments, count);
  return af_datum_integer(cast.in && af_type_width(cast.out) == af_type_width(cast.in));
}

static af_datum casts_index(af_context *context, const af_datum *arguments, size_t count) {
  (void)context;
  Cast cast = cast_of(arguments, count);
  return af_datum_integer(af_type_kind_of(cast.out) != af_type_kind_of(cast.in));
}

static bool verify_width(af_context *context, const af_op *op, bool is_wider) {
  const af_type *in = af_type_element_or_self(af_part_type(op, "in"));
  const af_type *out = af_type_element_or_self(af_op_result_type(op, 0));
  return (is_wider ? af_type_width(out) > af_type_width(in)
                   : af_type_width(out) < af_type_width(in)) ||
         af_op_plain_error(op, "result type '%s' must be %s than operand type '%s'",
                           af_type_text(context, out), is_wider ? "wider" : "shorter",
                           af_type_text(context, in));
}

static bool verify_extension(af_context *context, const af_op *op) {
  return verify_width(context, op, true);
}

static bool verify_truncation(af_context *context, const af_op *op) {
  return verify_width(context, op, false);
}

// Division. It may run speculatively if it is known not to trap.

static af_datum division_speculatability(const af_op *op, bool is_signed) {
  const af_value *divisor = af_part_value(op, "rhs");
  int64_t value;
  if (af_value_constant_integer(divisor, &value) && af_type_width(af_value_type(divisor)) <= 64)
    return af_datum_integer(value && !(is_signed && value == -1) ? AF_SPECULATABLE
                                                                 : AF_NOT_SPECULATABLE);
  return af_op_has_trait(af_value_defining_op(divisor), "InferIntRangeInterface")
             ? af_datum_unknown()
             : af_datum_integer(AF_NOT_SPECULATABLE);
}

static af_datum signed_speculatability(af_context *context, const af_datum *arguments,
                                       size_t count) {
  (void)context, (void)count;
  return division_speculatability(arguments[0].op, true);
}

static af_datum unsigned_speculatability(af_context *context, const af_datum *arguments,
                                         size_t count) {
  (void)context, (void)count;
  return division_speculatability(arguments[0].op, false);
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
  const af_type *condition = af_part_type(op, "condition"), *type = af_op_result_type(op, 0);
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

#define CAST(function) .methods = AF_METHODS({"areCastCompatible", .call = (function)})
#define EXTENSION .verify = verify_extension, .parts = "in", CAST(extends)
#define TRUNCATION .verify = verify_truncation, .parts = "in", CAST(truncates)
#define DIVISION(function)                                                                         \
  .parts = "rhs", .methods = AF_METHODS({"getSpeculatability", .call = (function)})

static const af_op_hooks ops[] = {
    {"arith.bitcast", CAST(keeps_width)},
    {"arith.ceildivsi", DIVISION(signed_speculatability)},
    {"arith.ceildivui", DIVISION(unsigned_speculatability)},
    {"arith.constant", .verify = verify_constant, .name_values = name_constant, .parts = "value"},
    {"arith.divsi", DIVISION(signed_speculatability)},
    {"arith.divui", DIVISION(unsigned_speculatability)},
    {"arith.extf", EXTENSION},
    {"arith.extsi", EXTENSION},
    {"arith.extui", EXTENSION},
    {"arith.fptosi", CAST(converts)},
    {"arith.fptoui", CAST(converts)},
    {"arith.index_cast", CAST(casts_index)},
    {"arith.index_castui", CAST(casts_index)},
    {"arith.muli", .name_values = name_product, .parts = "lhs rhs"},
    {"arith.scaling_extf", EXTENSION},
    {"arith.scaling_truncf", TRUNCATION},
    {"arith.select", .parse = parse_select, .print = print_select, .verify = verify_select,
     .parts = "condition true_value false_value"},
    {"arith.sitofp", CAST(converts)},
    {"arith.truncf", TRUNCATION},
    {"arith.trunci", TRUNCATION},
    {"arith.uitofp", CAST(converts)},
    {0},
};

const af_dialect_hooks arith_hooks = {.dialect = "arith", .ops = ops};
