// Packing and unpacking floats. Every function reads the one table of formats.
#include "support/float.h"

#include "support/wide.h"

#include <math.h>

const FloatFormat float_formats[FLOAT_KIND_COUNT] = {
    [FLOAT_F4E2M1FN] = {"f4E2M1FN", 4, 2, 0, 2, ENCODING_FINITE},
    [FLOAT_F6E2M3FN] = {"f6E2M3FN", 6, 4, 0, 2, ENCODING_FINITE},
    [FLOAT_F6E3M2FN] = {"f6E3M2FN", 6, 3, -2, 4, ENCODING_FINITE},
    [FLOAT_F8E5M2] = {"f8E5M2", 8, 3, -14, 15, ENCODING_IEEE},
    [FLOAT_F8E4M3] = {"f8E4M3", 8, 4, -6, 7, ENCODING_IEEE},
    [FLOAT_F8E4M3FN] = {"f8E4M3FN", 8, 4, -6, 8, ENCODING_NAN_ALL_ONES},
    [FLOAT_F8E5M2FNUZ] = {"f8E5M2FNUZ", 8, 3, -15, 15, ENCODING_NAN_NEGATIVE_ZERO},
    [FLOAT_F8E4M3FNUZ] = {"f8E4M3FNUZ", 8, 4, -7, 7, ENCODING_NAN_NEGATIVE_ZERO},
    [FLOAT_F8E4M3B11FNUZ] = {"f8E4M3B11FNUZ", 8, 4, -10, 4, ENCODING_NAN_NEGATIVE_ZERO},
    [FLOAT_F8E3M4] = {"f8E3M4", 8, 5, -2, 3, ENCODING_IEEE},
    [FLOAT_F8E8M0FNU] = {"f8E8M0FNU", 8, 1, -127, 127, ENCODING_EXPONENT_ONLY},
    [FLOAT_F8E5M3FNU] = {"f8E5M3FNU", 8, 4, -14, 16, ENCODING_UNSIGNED},
    [FLOAT_BF16] = {"bf16", 16, 8, -126, 127, ENCODING_IEEE},
    [FLOAT_F16] = {"f16", 16, 11, -14, 15, ENCODING_IEEE},
    [FLOAT_TF32] = {"tf32", 19, 11, -126, 127, ENCODING_IEEE},
    [FLOAT_F32] = {"f32", 32, 24, -126, 127, ENCODING_IEEE},
    [FLOAT_F64] = {"f64", 64, 53, -1022, 1023, ENCODING_IEEE},
    [FLOAT_F80] = {"f80", 80, 64, -16382, 16383, ENCODING_X87},
    [FLOAT_F128] = {"f128", 128, 113, -16382, 16383, ENCODING_IEEE},
};

const FloatFormat *float_format_named(String name) {
  for (size_t i = 0; i < FLOAT_KIND_COUNT; i++)
    if (string_is(name, float_formats[i].name))
      return &float_formats[i];
  return NULL;
}

static FloatBits bits_from(Wide value) { return (FloatBits){{(uint64_t)value, value >> 64}}; }

static Wide leading_bit(const FloatFormat *format) { return (Wide)1 << (format->precision - 1); }

static Wide sign_bit(const FloatFormat *format) {
  return (Wide)1 << (format->width - !float_is_unsigned(format));
}

// The number of bits below the exponent field.
static unsigned fraction_width(const FloatFormat *format) {
  return format->precision - (format->encoding != ENCODING_X87);
}

// The exponent field of the smallest normal number.
static int lowest_field(const FloatFormat *format) {
  return format->encoding != ENCODING_EXPONENT_ONLY;
}

static bool has_infinity(const FloatFormat *format) {
  return format->encoding == ENCODING_IEEE || format->encoding == ENCODING_X87;
}

static Wide infinity_bits(const FloatFormat *format) {
  Wide field = (Wide)(format->max_exponent - format->min_exponent) + 2;
  return field << fraction_width(format) |
         (format->encoding == ENCODING_X87 ? leading_bit(format) : 0);
}

static bool is_nan(const FloatFormat *format, Wide bits) {
  Wide magnitude = bits & ~sign_bit(format);
  switch (format->encoding) {
  case ENCODING_IEEE:
    return magnitude > infinity_bits(format);
  case ENCODING_X87:
    return magnitude > infinity_bits(format) || (magnitude >> 64 && !(bits & leading_bit(format)));
  case ENCODING_NAN_ALL_ONES:
  case ENCODING_UNSIGNED:
  case ENCODING_EXPONENT_ONLY:
    return magnitude == sign_bit(format) - 1;
  case ENCODING_NAN_NEGATIVE_ZERO:
    return bits == sign_bit(format);
  case ENCODING_FINITE:
    break;
  }
  return false;
}

OUT_OF_LINE static FloatParts unpack_any(const FloatFormat *format, FloatBits bits) {
  Wide all = wide_from_words(bits.words), magnitude = all & ~sign_bit(format);
  FloatParts parts = {.negative = all != magnitude};
  if (is_nan(format, all)) {
    parts.category = FLOAT_NAN;
  } else if (has_infinity(format) && magnitude == infinity_bits(format)) {
    parts.category = FLOAT_INFINITY;
  } else {
    int above_lowest = (int)(magnitude >> fraction_width(format)) - lowest_field(format);
    Wide fraction = magnitude & wide_mask(fraction_width(format));
    bool normal = above_lowest >= 0;
    parts.significand = bits_from(normal ? fraction | leading_bit(format) : fraction);
    parts.exponent = float_lowest_exponent(format) + (normal ? above_lowest : 0);
  }
  return parts;
}

// Nearly every value is a normal number of such a format, and needs no wide arithmetic.
static bool is_ieee_in_word(const FloatFormat *format) {
  return format->encoding == ENCODING_IEEE && format->width <= 64;
}

static bool is_normal_exponent(const FloatFormat *format, int exponent) {
  return exponent >= format->min_exponent && exponent <= format->max_exponent;
}

FloatParts float_unpack(const FloatFormat *format, FloatBits bits) {
  if (!is_ieee_in_word(format))
    return unpack_any(format, bits);
  unsigned shift = format->precision - 1;
  uint64_t sign = UINT64_C(1) << (format->width - 1), leading = UINT64_C(1) << shift;
  int exponent = (int)((bits.words[0] & ~sign) >> shift) - 1 + format->min_exponent;
  if (!is_normal_exponent(format, exponent))
    return unpack_any(format, bits);
  FloatParts parts = {FLOAT_NUMBER, .negative = bits.words[0] & sign,
                      .exponent = exponent - (int)shift};
  parts.significand.words[0] = leading | (bits.words[0] & (leading - 1));
  return parts;
}

// Returns what stands for a value too large for the format, without its sign.
static Wide overflow_bits(const FloatFormat *format) {
  if (has_infinity(format))
    return infinity_bits(format);
  if (format->encoding == ENCODING_NAN_NEGATIVE_ZERO)
    return sign_bit(format);
  return sign_bit(format) - 1;
}

// Returns `value` / 2^`shift`, rounded to nearest, ties to even.
static Wide shift_rounding(Wide value, int shift) {
  if (shift <= 0)
    return value << -shift;
  if (shift >= 128)
    return 0;
  Wide kept = value >> shift, rest = value & wide_mask(shift), half = (Wide)1 << (shift - 1);
  return kept + (rest > half || (rest == half && (kept & 1)));
}

// Rounds a number to the precision of `format`, and gives it the exponent that it would have there.
static FloatParts round_number(const FloatFormat *format, FloatParts parts) {
  Wide significand = wide_from_words(parts.significand.words);
  int exponent = float_lowest_exponent(format);
  if (significand) {
    int wanted = parts.exponent + wide_bit_count(significand) - (int)format->precision;
    exponent = wanted > exponent ? wanted : exponent;
    significand = shift_rounding(significand, exponent - parts.exponent);
  }
  bool carried = significand >> format->precision;
  bool has_negative_zero =
      format->encoding != ENCODING_NAN_NEGATIVE_ZERO && !float_is_unsigned(format);
  return (FloatParts){FLOAT_NUMBER, parts.negative && (significand || has_negative_zero),
                      exponent + carried, bits_from(significand >> carried)};
}

// Packs a rounded number, without its sign. Returns false if it is too large.
static bool pack_magnitude(const FloatFormat *format, FloatParts parts, Wide *bits) {
  Wide significand = wide_from_words(parts.significand.words);
  int above_lowest = parts.exponent - float_lowest_exponent(format);
  if (above_lowest > format->max_exponent - format->min_exponent)
    return false;
  Wide field = significand & leading_bit(format) ? above_lowest + lowest_field(format) : 0;
  *bits = field << fraction_width(format) | (significand & wide_mask(fraction_width(format)));
  return !is_nan(format, *bits);
}

static FloatBits pack(const FloatFormat *format, FloatParts parts, FloatChange *change) {
  Wide bits;
  *change = parts.negative && float_is_unsigned(format) ? FLOAT_LOST_SIGN : FLOAT_ROUNDED;
  if (parts.category == FLOAT_NUMBER)
    parts = round_number(format, parts);
  if (parts.category == FLOAT_NAN) {
    bits = overflow_bits(format) | (has_infinity(format) ? leading_bit(format) >> 1 : 0);
  } else if (parts.category == FLOAT_INFINITY || !pack_magnitude(format, parts, &bits)) {
    bits = overflow_bits(format);
    *change = FLOAT_OVERFLOWED;
  }
  return bits_from(parts.negative ? bits | sign_bit(format) : bits);
}

// Rounds the bits of a double, in place, to a narrower format. Returns false and changes nothing
// unless that is_ieee_in_word(), and the result is sure to be normal there.
static bool narrow_normal(const FloatFormat *format, uint64_t *word) {
  enum { FRACTION_BITS = 52, BIAS = 1023 };
  uint64_t magnitude = *word & INT64_MAX;
  int exponent = (int)(magnitude >> FRACTION_BITS) - BIAS;
  if (!is_ieee_in_word(format) || format->width == 64 || exponent < format->min_exponent ||
      exponent >= format->max_exponent)
    return false;
  unsigned shift = FRACTION_BITS + 1 - format->precision;
  // Change the bias. Then round to even, which may carry into the exponent.
  magnitude -= (uint64_t)(BIAS - 1 + format->min_exponent) << FRACTION_BITS;
  magnitude += (UINT64_C(1) << (shift - 1)) - 1 + (magnitude >> shift & 1);
  *word = magnitude >> shift | *word >> 63 << (format->width - 1);
  return true;
}

FloatBits float_from_double(const FloatFormat *format, double value, FloatChange *change) {
  FloatChange ignored;
  change = change ? change : &ignored;
  *change = FLOAT_ROUNDED;
  if (format == &float_formats[FLOAT_F32] && fabs(value) <= 0x1p127) {
    union {
      float value;
      uint32_t bits;
    } single = {(float)value};
    return (FloatBits){{single.bits}};
  }
  FloatBits bits = {{0}};
  memcpy(bits.words, &value, sizeof value);
  if (format == &float_formats[FLOAT_F64] && !isinf(value))
    return bits;
  if (narrow_normal(format, bits.words))
    return bits;
  return pack(format, float_unpack(&float_formats[FLOAT_F64], bits), change);
}

double float_to_double(const FloatFormat *format, FloatBits bits) {
  FloatChange change;
  if (format != &float_formats[FLOAT_F64])
    bits = pack(&float_formats[FLOAT_F64], float_unpack(format, bits), &change);
  double value;
  memcpy(&value, bits.words, sizeof value);
  return value;
}

FloatBits float_canonical(const FloatFormat *format, FloatBits bits) {
  enum { X87_EXPONENT = 0x7FFF };
  if (float_is_unsigned(format) && bits.words[0] & sign_bit(format))
    return bits_from((bits.words[0] ^ sign_bit(format)) | sign_bit(format) >> 1);
  if (format->encoding != ENCODING_X87)
    return bits;
  if (is_nan(format, wide_from_words(bits.words)))
    bits.words[1] |= X87_EXPONENT;
  else if (!(bits.words[1] & X87_EXPONENT) && bits.words[0] >> 63)
    bits.words[1] |= 1;
  return bits;
}
