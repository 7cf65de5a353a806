// Parsing numbers: as attributes, and as the plain values that hooks read.
#include "asm/parse/parser.h"
#include "support/float_text.h"
#include "support/integer.h"

#include <math.h>

// Floats

static FloatBits decimal_float(af_parser *p, Token literal, bool negative,
                               const FloatFormat *format) {
  String text = token_text(literal);
  double value = float_parse(text);
  FloatChange change;
  FloatBits bits = float_from_double(format, negative ? -value : value, &change);
  if (change == FLOAT_OVERFLOWED || isinf(value))
    parser_warning(p, literal.begin, "this value is too large for %s",
                   isinf(value) && format->width > 64 ? "double, which it passes through"
                                                      : format->name);
  else if (change == FLOAT_LOST_SIGN)
    parser_warning(p, literal.begin, "%s has no negative values", format->name);
  else if (float_lost_in_double(format, text, bits))
    parser_warning(p, literal.begin,
                   "this %s value is rounded to double precision; write its bits in hexadecimal "
                   "to keep them all",
                   format->name);
  return bits;
}

bool parser_float_value(af_parser *p, Token literal, bool negative, const FloatFormat *format,
                        FloatBits *bits) {
  const char *at = literal.begin;
  if (literal.kind == AF_TOKEN_FLOAT) {
    if (negative && float_is_unsigned(format) && context_has(p->context, MLIR_UNSIGNED_FLOAT_CHECK))
      return parser_error_at(
          p, at, "negative floating point literal for a type with no signed representation");
    *bits = decimal_float(p, literal, negative, format);
    return true;
  }
  if (literal.kind != AF_TOKEN_INTEGER)
    return parser_error_at(p, at, "expected floating point literal");
  if (!integer_literal_is_hex(token_text(literal))) {
    parser_error_at(p, at, "unexpected decimal integer literal for a floating point value");
    parser_note(p, at, "add a trailing dot to make the literal a float");
    return false;
  }
  if (negative)
    return parser_error_at(p, at, "hexadecimal float literal should not have a leading minus");
  *bits = (FloatBits){{0}};
  return integer_parse(&p->context->heap, token_text(literal), false, format->width, false,
                       bits->words) == INTEGER_FITS ||
         parser_error_at(p, at, "hexadecimal float constant out of range for type");
}

// float ::= `-`? (float-literal | hexadecimal-literal)
static bool parse_float_bits(af_parser *p, const FloatFormat *format, FloatBits *bits) {
  bool negative = parser_consume(p, AF_TOKEN_MINUS);
  if (!parser_float_value(p, p->token, negative, format, bits))
    return false;
  parser_advance(p);
  return true;
}

bool af_parse_float(af_parser *p, double *value) {
  FloatBits bits;
  if (!parse_float_bits(p, &float_formats[FLOAT_F64], &bits))
    return false;
  memcpy(value, bits.words, sizeof *value);
  return true;
}

const af_attribute *af_parse_typed_float(af_parser *p, const af_type *type) {
  if (af_type_kind_of(type) != AF_TYPE_FLOAT) {
    af_parser_error(p, NULL, "floating point value not valid for specified type");
    return NULL;
  }
  FloatBits bits;
  return parse_float_bits(p, type_float_format(type), &bits)
             ? attribute_number(p->context, type, bits.words)
             : NULL;
}

// Attributes

bool parser_check_fit(af_parser *p, const char *at, IntegerFit fit, const char *out_of_range) {
  if (fit == INTEGER_PAST_LIMIT)
    return parser_error_at(p, at, "integer has more digits than the limit of %d",
                           INTEGER_DIGIT_LIMIT);
  return fit == INTEGER_FITS || parser_error_at(p, at, "%s", out_of_range);
}

bool parser_check_wide_total(af_parser *p, const char *at, size_t size, size_t count) {
  enum { WIDE_BYTES_LIMIT = 1 << 28, FREE_SIZE = 128 };
  if (size <= FREE_SIZE)
    return true;
  if (count > (WIDE_BYTES_LIMIT - p->wide_bytes) / size)
    return parser_error_at(p, at, "integers this wide take more than the limit of %d MB",
                           WIDE_BYTES_LIMIT >> 20);
  p->wide_bytes += size * count;
  return true;
}

static const af_attribute *integer_value(af_parser *p, Token literal, bool negative,
                                         const af_type *type) {
  const char *at = literal.begin;
  if (!type_is_integer_or_index(type)) {
    parser_error_at(p, at, "integer literal not valid for specified type");
    return NULL;
  }
  af_signedness sign = type_kind(type) == AF_TYPE_INDEX ? AF_SIGNED : af_type_signedness(type);
  if (negative && sign == AF_UNSIGNED) {
    parser_error_at(p, at, "negative integer literal not valid for unsigned integer type");
    return NULL;
  }
  unsigned width = af_type_width(type);
  size_t count = integer_word_count(width);
  if (!parser_check_wide_total(p, at, count * sizeof(uint64_t), 1))
    return NULL;
  uint64_t word;
  uint64_t *words = count == 1 ? &word : arena_allocate(p->scratch, count * sizeof word);
  IntegerFit fit = integer_parse(&p->context->heap, token_text(literal), negative, width,
                                 sign == AF_SIGNED, words);
  if (!parser_check_fit(p, at, fit, "integer constant out of range for attribute"))
    return NULL;
  return attribute_number(p->context, type, words);
}

// number ::= `-`? (integer-literal | float-literal) (`:` type)?
const af_attribute *parse_number_attribute(af_parser *p, const af_type *type) {
  bool negative = parser_consume(p, AF_TOKEN_MINUS);
  Token literal = p->token;
  bool is_integer = parser_consume(p, AF_TOKEN_INTEGER);
  if (!is_integer &&
      !parser_expect(p, AF_TOKEN_FLOAT, "expected constant integer or floating point value"))
    return NULL;
  if (!type && parser_consume(p, AF_TOKEN_COLON) && !(type = af_parse_type(p)))
    return NULL;
  if (!type)
    type =
        is_integer ? type_integer(p->context, 64, AF_SIGNLESS) : type_float(p->context, FLOAT_F64);

  const FloatFormat *format = type_float_format(type);
  if (!format && is_integer)
    return integer_value(p, literal, negative, type);
  FloatBits bits;
  if (format ? !parser_float_value(p, literal, negative, format, &bits)
             : !parser_error(p, "floating point value not valid for specified type"))
    return NULL;
  return attribute_number(p->context, type, bits.words);
}

// Integers for hooks

typedef struct IntegerLiteral {
  const char *at; // Of its sign, if it has one.
  String digits;
  bool negative;
  bool is_true; // MLIR reads `true` as one set bit, which then extends to -1.
} IntegerLiteral;

// integer ::= `true` | `false` | `-`? integer-literal
static af_match parse_integer_literal(af_parser *p, uint32_t flags, IntegerLiteral *literal) {
  bool is_decimal = flags & AF_INTEGER_DECIMAL;
  *literal = (IntegerLiteral){.at = p->token.begin};
  if (!is_decimal &&
      (parser_consume_keyword(p, KEYWORD_TRUE) || parser_consume_keyword(p, KEYWORD_FALSE))) {
    literal->negative = literal->is_true = *literal->at == 't';
    literal->digits = string_from(literal->is_true ? "1" : "0");
    return AF_PRESENT;
  }
  literal->negative = parser_consume(p, AF_TOKEN_MINUS);
  literal->digits = token_text(p->token);
  if (parser_at(p, AF_TOKEN_INTEGER)) {
    if (is_decimal && integer_literal_is_hex(literal->digits))
      literal->digits.size = 1;
    parser_reset(p, literal->digits.data + literal->digits.size);
    return AF_PRESENT;
  }
  if (literal->negative)
    parser_wrong_token(p, "expected integer value");
  else if (flags & AF_INTEGER_OPTIONAL)
    return AF_ABSENT;
  else
    af_parser_error(p, NULL, "expected %sinteger value", is_decimal ? "decimal " : "");
  return AF_FAILED;
}

// Returns the bits that MLIR reads a literal into: four for each digit that counts, and one more if
// the highest would be set. Zero has none here.
static size_t literal_width(String digits) {
  bool is_hex = integer_literal_is_hex(digits);
  size_t skipped = is_hex ? 2 : 0;
  while (skipped < digits.size && digits.data[skipped] == '0')
    skipped++;
  size_t count = digits.size - skipped;
  return 4 * count + (count && (is_hex || count == 1) && digits.data[skipped] >= '8');
}

// MLIR lets a negative value wrap into an unsigned type, unless it has too many digits.
static bool fits(IntegerLiteral literal, uint64_t magnitude, unsigned width, bool is_unsigned) {
  if (!is_unsigned)
    return magnitude < (UINT64_C(1) << (width - 1)) + literal.negative;
  return literal.negative ? literal.is_true || literal_width(literal.digits) <= width
                          : magnitude == integer_truncate(magnitude, width);
}

af_match af_parse_sized_integer(af_parser *p, unsigned width, uint32_t flags, int64_t *value) {
  IntegerLiteral literal;
  af_match match = parse_integer_literal(p, flags, &literal);
  if (match != AF_PRESENT)
    return match;
  width = width && width < 64 ? width : 64;
  uint64_t magnitude;
  if (!integer_parse_word(literal.digits, &magnitude) ||
      !fits(literal, magnitude, width, flags & AF_INTEGER_UNSIGNED)) {
    af_parser_error(p, literal.at, "integer value too large");
    return AF_FAILED;
  }
  *value = integer_sign_extend(integer_truncate(literal.negative ? -magnitude : magnitude, width),
                               width);
  return AF_PRESENT;
}

bool af_parse_integer(af_parser *p, int64_t *value) {
  return af_parse_sized_integer(p, 64, 0, value) == AF_PRESENT;
}

af_match af_parse_optional_integer(af_parser *p, int64_t *value) {
  return af_parse_sized_integer(p, 64, AF_INTEGER_OPTIONAL, value);
}

af_match af_parse_wide_integer(af_parser *p, uint32_t flags, const af_attribute **value) {
  IntegerLiteral literal;
  af_match match = parse_integer_literal(p, flags, &literal);
  if (match != AF_PRESENT)
    return match;
  size_t needed = literal_width(literal.digits);
  unsigned width = !needed ? 64 : needed < INTEGER_WIDTH_LIMIT ? needed : INTEGER_WIDTH_LIMIT;
  uint64_t *words = NEW_ARRAY(p->scratch, uint64_t, integer_word_count(width));
  IntegerFit fit = integer_parse(&p->context->heap, literal.digits, literal.negative && needed,
                                 width, true, words);
  if (!parser_check_fit(p, literal.at, fit, "integer value too large"))
    return AF_FAILED;
  *value = attribute_number(p->context, type_integer(p->context, width, AF_SIGNLESS), words);
  return AF_PRESENT;
}
