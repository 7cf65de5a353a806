// The hooks of the smt dialect. Its constants have any width, and a rule computes with 64 bits.
#include "asmform/verifier.h"
#include "dialects/registry.h"

#include <string.h>

enum { WORD_BITS = 64 };

static unsigned width_of(const af_attribute *number) {
  return af_type_width(af_attribute_type(number));
}

static bool bit_of(const af_attribute *number, unsigned index) {
  size_t count;
  const uint64_t *words = af_attribute_bits(number, &count);
  return index / WORD_BITS < count && (words[index / WORD_BITS] >> index % WORD_BITS & 1);
}

// The same bits, under another reading.
static const af_attribute *with_signedness(af_context *context, const af_attribute *number,
                                           af_signedness signedness) {
  size_t count;
  const uint64_t *words = af_attribute_bits(number, &count);
  return af_make_number_from_bits(context, NULL,
                                  af_make_integer_type(context, NULL, width_of(number), signedness),
                                  words, count);
}

static af_string signed_digits(af_context *context, const af_attribute *number) {
  const char *text = af_attribute_text(context, with_signedness(context, number, AF_SIGNED));
  return (af_string){text, strcspn(text, " ")};
}

// %c5 = smt.int.constant 5

static bool parse_integer_constant(af_parser *parser, af_op_state *state) {
  af_context *context = af_parser_context(parser);
  const af_attribute *number;
  return af_parse_wide_integer(parser, 0, &number) == AF_PRESENT &&
         af_op_state_add_attribute(state, "value", with_signedness(context, number, AF_UNSIGNED)) &&
         af_parse_op_attributes(parser, state) &&
         af_op_state_add_result(state,
                                af_make_dialect_type(context, parser, "smt", "IntType", NULL, 0));
}

static void print_integer_constant(af_printer *printer, const af_op *op) {
  af_print(printer, " ");
  af_print_text(printer, signed_digits(af_printer_context(printer), af_op_attribute(op, "value")));
  af_print_op_attributes(printer, op, (const char *const[]){"value", NULL});
}

static void name_integer_constant(af_context *context, const af_op *op, af_namer *namer) {
  af_string digits = signed_digits(context, af_op_attribute(op, "value"));
  af_name_value_format(namer, af_part_value(op, "result"), "c%.*s", (int)digits.size, digits.data);
}

// #smt.bv<-1> : !smt.bv<8>

// Returns NULL if the number fits `type` neither as a signed nor as an unsigned one.
static const af_attribute *resize(af_parser *parser, const af_attribute *number,
                                  const af_type *type) {
  unsigned from = width_of(number), to = af_type_width(type);
  bool is_negative = bit_of(number, from - 1);
  for (unsigned i = to - is_negative; i < from; i++)
    if (bit_of(number, i) != is_negative)
      return NULL;
  size_t count = (to + WORD_BITS - 1) / WORD_BITS;
  uint64_t *words = af_parser_allocate(parser, count * sizeof *words);
  for (unsigned i = 0; i < to; i++)
    words[i / WORD_BITS] |= (uint64_t)(i < from ? bit_of(number, i) : is_negative) << i % WORD_BITS;
  return af_make_number_from_bits(af_parser_context(parser), NULL, type, words, count);
}

static const af_attribute *parse_bit_vector(af_parser *parser, const af_type *type) {
  af_context *context = af_parser_context(parser);
  af_position start = af_parser_position(parser);
  const af_attribute *number;
  if (!af_expect(parser, AF_TOKEN_LESS) ||
      af_parse_wide_integer(parser, 0, &number) != AF_PRESENT ||
      !af_expect(parser, AF_TOKEN_GREATER))
    return NULL;
  int64_t width = af_attribute_integer(af_type_part(type, "width"));
  if (!af_type_is_instance(type, "smt", "BitVectorType") || width < 1) {
    af_parser_error(parser, start, "explicit bit-vector type required");
    return NULL;
  }
  const af_type *storage =
      af_make_integer_type(context, af_parser_location(parser, start),
                           width < UINT32_MAX ? (unsigned)width : UINT32_MAX, AF_SIGNLESS);
  number = storage ? resize(parser, number, storage) : NULL;
  if (number)
    return af_make_dialect_attribute(context, parser, "smt", "BitVectorAttr", &number, 1);
  if (storage)
    af_parser_error(parser, start, "integer value out of range for given bit-vector type '%s'",
                    af_type_text(context, type));
  return NULL;
}

static void print_bit_vector(af_printer *printer, const af_attribute *attribute) {
  af_print(printer, "<");
  af_print_text(printer,
                signed_digits(af_printer_context(printer), af_attribute_part(attribute, "value")));
  af_print(printer, ">");
}

static af_datum type_of_bit_vector(af_context *context, const af_datum *arguments, size_t count) {
  (void)count;
  const af_attribute *width =
      af_make_integer(context, NULL, af_make_integer_type(context, NULL, WORD_BITS, AF_SIGNLESS),
                      width_of(af_attribute_part(arguments[0].attribute, "value")));
  return af_datum_type(af_make_dialect_type(context, NULL, "smt", "BitVectorType", &width, 1));
}

static void name_bit_vector_constant(af_context *context, const af_op *op, af_namer *namer) {
  const af_attribute *number = af_attribute_part(af_op_attribute(op, "value"), "value");
  af_string digits = signed_digits(context, number);
  af_name_value_format(namer, af_part_value(op, "result"), "c%.*s_bv%u", (int)digits.size,
                       digits.data, width_of(number));
}

static const af_op_hooks ops[] = {
    {"smt.bv.constant", .name_values = name_bit_vector_constant, .parts = "value result"},
    {"smt.int.constant", .parse = parse_integer_constant, .print = print_integer_constant,
     .name_values = name_integer_constant, .parts = "value result"},
    {0},
};

static const af_attribute_hooks attributes[] = {
    {"BitVectorAttr", .parse = parse_bit_vector, .print = print_bit_vector, .parts = "value",
     .methods = AF_METHODS({"getType", .call = type_of_bit_vector})},
    {0},
};

const af_dialect_hooks smt_hooks = {.dialect = "smt", .ops = ops, .attributes = attributes};
