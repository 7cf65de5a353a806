// The complex dialect: constants, bitcast, and #complex.number.
#include "asmform/shapes.h"
#include "dialects/registry.h"

static bool verify_constant(af_context *context, const af_op *op) {
  size_t count;
  const af_attribute *const *parts = af_attribute_elements(af_op_attribute(op, "value"), &count);
  if (count != 2)
    return af_op_error(
        op, "requires 'value' to be a complex constant, represented as array of two values");
  if (!af_attribute_is_number(parts[0]) || !af_attribute_is_number(parts[1]))
    return af_op_error(op, "requires attribute's elements to be float or integer attributes");
  const af_type *element = af_type_element(af_op_result_type(op, 0));
  const af_type *types[] = {af_attribute_type(parts[0]), af_attribute_type(parts[1])};
  return (types[0] == element && types[1] == element) ||
         af_op_error(op,
                     "requires attribute's element types (%s) to match the element type of the "
                     "op's return type ('%s')",
                     af_types_text(context, types, 2), af_type_text(context, element));
}

static bool is_complex(const af_type *type) { return af_type_kind_of(type) == AF_TYPE_COMPLEX; }

static bool has_bits(const af_type *type) {
  af_type_kind kind = af_type_kind_of(type);
  return kind == AF_TYPE_INTEGER || kind == AF_TYPE_FLOAT || kind == AF_TYPE_COMPLEX;
}

static unsigned bit_count(const af_type *type) {
  return is_complex(type) ? 2 * af_type_width(af_type_element(type)) : af_type_width(type);
}

static bool verify_bitcast(af_context *context, const af_op *op) {
  (void)context;
  const af_type *in = af_part_type(op, "operand"), *out = af_op_result_type(op, 0);
  if (in == out)
    return true;
  if (!has_bits(in) || !has_bits(out))
    return af_op_error(op, "%s must be int/float/complex", has_bits(in) ? "result" : "operand");
  if (is_complex(in) == is_complex(out))
    return af_op_error(op, "requires that either input or output has a complex type");
  return bit_count(in) == bit_count(out) || af_op_error(op, "casting bitwidths do not match");
}

// number ::= `<` `:` float-type float `,` float `>`
static const af_attribute *parse_number(af_parser *parser, const af_type *ignored) {
  (void)ignored;
  af_context *context = af_parser_context(parser);
  if (!af_expect(parser, AF_TOKEN_LESS) || !af_expect(parser, AF_TOKEN_COLON))
    return NULL;
  af_position start = af_parser_position(parser);
  const af_type *element = af_parse_type(parser);
  double real, imaginary;
  if (!element || !af_parse_float(parser, &real) || !af_expect(parser, AF_TOKEN_COMMA) ||
      !af_parse_float(parser, &imaginary) || !af_expect(parser, AF_TOKEN_GREATER))
    return NULL;
  if (af_type_kind_of(element) != AF_TYPE_FLOAT) {
    af_parser_error(parser, start,
                    "element type of the complex attribute must be float like type.");
    return NULL;
  }
  const af_attribute *parameters[] = {
      af_make_float(context, NULL, element, real),
      af_make_float(context, NULL, element, imaginary),
      af_make_type_attribute(context, af_make_complex_type(context, NULL, element)),
  };
  return af_make_dialect_attribute(context, parser, "complex", "NumberAttr", parameters, 3);
}

static void print_number(af_printer *printer, const af_attribute *number) {
  af_print(printer, "<:");
  af_print_type(printer, af_attribute_type(af_attribute_part(number, "real")));
  af_print(printer, " ");
  af_print_attribute_without_type(printer, af_attribute_part(number, "real"));
  af_print(printer, ", ");
  af_print_attribute_without_type(printer, af_attribute_part(number, "imag"));
  af_print(printer, ">");
}

static const char *verify_number(af_context *context, const af_attribute *number) {
  (void)context;
  const af_type *type = af_attribute_held_type(af_attribute_part(number, "type"));
  if (!is_complex(type))
    return "complex attribute must be a complex type.";
  if (af_type_kind_of(af_type_element(type)) != AF_TYPE_FLOAT)
    return "element type of the complex attribute must be float like type.";
  if (af_attribute_type(af_attribute_part(number, "real")) != af_type_element(type))
    return "type doesn't match the type implied by its `real` value";
  if (af_attribute_type(af_attribute_part(number, "imag")) != af_type_element(type))
    return "type doesn't match the type implied by its `imag` value";
  return NULL;
}

static const af_op_hooks ops[] = {
    {"complex.bitcast", .verify = verify_bitcast, .parts = "operand"},
    {"complex.constant", .verify = verify_constant, .parts = "value"},
    {0},
};

static const af_attribute_hooks attributes[] = {
    {"NumberAttr", .parse = parse_number, .print = print_number, .verify = verify_number,
     .parts = "real imag type"},
    {0},
};

const af_dialect_hooks complex_hooks = {.dialect = "complex", .ops = ops, .attributes = attributes};
