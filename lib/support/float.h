// MLIR's float formats, and conversion between them and double.
#ifndef ASMFORM_SUPPORT_FLOAT_H
#define ASMFORM_SUPPORT_FLOAT_H

#include "support/text.h"

typedef enum FloatKind {
  FLOAT_F4E2M1FN,
  FLOAT_F6E2M3FN,
  FLOAT_F6E3M2FN,
  FLOAT_F8E5M2,
  FLOAT_F8E4M3,
  FLOAT_F8E4M3FN,
  FLOAT_F8E5M2FNUZ,
  FLOAT_F8E4M3FNUZ,
  FLOAT_F8E4M3B11FNUZ,
  FLOAT_F8E3M4,
  FLOAT_F8E8M0FNU,
  FLOAT_F8E5M3FNU,
  FLOAT_BF16,
  FLOAT_F16,
  FLOAT_TF32,
  FLOAT_F32,
  FLOAT_F64,
  FLOAT_F80,
  FLOAT_F128,
  FLOAT_KIND_COUNT
} FloatKind;

// How a format spends its encodings on values that are not ordinary numbers.
typedef enum FloatEncoding {
  ENCODING_IEEE,              // The highest exponent holds the infinities and NaNs.
  ENCODING_X87,               // As IEEE, but the leading bit of the significand is stored.
  ENCODING_FINITE,            // No infinity and no NaN.
  ENCODING_NAN_ALL_ONES,      // No infinity.
  ENCODING_NAN_NEGATIVE_ZERO, // No infinity and no negative zero.
  ENCODING_UNSIGNED,          // No sign or infinity. All ones is NaN.
  ENCODING_EXPONENT_ONLY,     // No sign, zero or infinity. All ones is NaN.
} FloatEncoding;

typedef struct FloatFormat {
  const char *name; // The type's keyword, such as "bf16".
  unsigned width;
  unsigned precision; // Bits of significand, the leading one included.
  int min_exponent, max_exponent;
  FloatEncoding encoding;
} FloatFormat;

extern const FloatFormat float_formats[FLOAT_KIND_COUNT];

// A value as its format stores it: low word first, zero above the format's width. As in MLIR, a
// value of the unsigned format remembers a minus sign there, until float_canonical().
typedef struct FloatBits {
  uint64_t words[2];
} FloatBits;

// What a conversion did beyond rounding to the nearest value.
typedef enum FloatChange {
  FLOAT_ROUNDED,
  FLOAT_OVERFLOWED, // To infinity, NaN or the largest value, whichever the format has.
  FLOAT_LOST_SIGN,  // The format has no negative values.
} FloatChange;

static inline bool float_is_unsigned(const FloatFormat *format) {
  return format->encoding == ENCODING_UNSIGNED || format->encoding == ENCODING_EXPONENT_ONLY;
}

// Returns the exponent of the format's smallest step.
static inline int float_lowest_exponent(const FloatFormat *format) {
  return format->min_exponent - (int)format->precision + 1;
}

// Returns NULL if no format has this name.
const FloatFormat *float_format_named(String name);

// Rounds to nearest, ties to even. `change` may be NULL.
FloatBits float_from_double(const FloatFormat *format, double value, FloatChange *change);
double float_to_double(const FloatFormat *format, FloatBits bits);
// Returns the bits that MLIR stores for a value. Among others, f80 has redundant encodings.
FloatBits float_canonical(const FloatFormat *format, FloatBits bits);

// A value taken apart. A number is `significand` * 2^`exponent`; zero has significand 0.
typedef struct FloatParts {
  enum { FLOAT_NUMBER, FLOAT_INFINITY, FLOAT_NAN } category;
  bool negative;
  int exponent;
  FloatBits significand;
} FloatParts;

FloatParts float_unpack(const FloatFormat *format, FloatBits bits);

#endif
