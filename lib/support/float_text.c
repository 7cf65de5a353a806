// Floats and decimal text.
//
// MLIR's digits are not the shortest ones, nor always the nearest: it writes the value as an exact
// decimal, cuts that down by an estimate made from its length in bits, and only then rounds half
// up. Both that and the test of whether digits read back are one exact operation, scale().
#include "support/float_text.h"

#include "support/digits.h"
#include "support/wide.h"

#include <math.h>
#include <stdio.h>
#include <stdlib.h>

enum { FIVES_IN_WORD = 27, TENS_IN_WORD = 19, TENS_IN_WIDE = 38 };

static const uint64_t powers_of_five[FIVES_IN_WORD + 1] = {1,
                                                           5,
                                                           25,
                                                           125,
                                                           625,
                                                           3125,
                                                           15625,
                                                           78125,
                                                           390625,
                                                           1953125,
                                                           9765625,
                                                           48828125,
                                                           244140625,
                                                           1220703125,
                                                           6103515625,
                                                           30517578125,
                                                           152587890625,
                                                           762939453125,
                                                           3814697265625,
                                                           19073486328125,
                                                           95367431640625,
                                                           476837158203125,
                                                           2384185791015625,
                                                           11920928955078125,
                                                           59604644775390625,
                                                           298023223876953125,
                                                           1490116119384765625,
                                                           7450580596923828125};

static uint64_t power_of_ten(int exponent) { return powers_of_five[exponent] << exponent; }

// Exact arithmetic

// Room for the smallest f128 as a whole number: 5^16494 and a significand.
enum { LONG_NUMBER_WORDS = 608 };

typedef struct LongNumber {
  int count;
  uint64_t words[LONG_NUMBER_WORDS];
} LongNumber;

static void multiply(LongNumber *number, uint64_t factor) {
  Wide carry = 0;
  for (int i = 0; i < number->count; i++) {
    carry += (Wide)number->words[i] * factor;
    number->words[i] = (uint64_t)carry;
    carry >>= 64;
  }
  if (carry)
    number->words[number->count++] = (uint64_t)carry;
}

// Returns the remainder.
static uint64_t divide(LongNumber *number, uint64_t divisor) {
  Wide rest = 0;
  for (int i = number->count; i--;) {
    rest = rest << 64 | number->words[i];
    number->words[i] = (uint64_t)(rest / divisor);
    rest -= (Wide)number->words[i] * divisor;
  }
  number->count -= number->count > 1 && !number->words[number->count - 1];
  return (uint64_t)rest;
}

static int smaller(int a, int b) { return a < b ? a : b; }

// Sets `number` to `value` * 2^`twos` * 5^`fives`, leaving out a negative power.
static void expand(LongNumber *number, Wide value, int twos, int fives) {
  number->words[0] = (uint64_t)value;
  number->words[1] = (uint64_t)(value >> 64);
  number->count = number->words[1] ? 2 : 1;
  for (; twos > 0; twos -= 63)
    multiply(number, UINT64_C(1) << smaller(twos, 63));
  for (; fives > 0; fives -= FIVES_IN_WORD)
    multiply(number, powers_of_five[smaller(fives, FIVES_IN_WORD)]);
}

static Wide scale_slowly(Wide value, int twos, int fives, bool *exact) {
  LongNumber number;
  uint64_t lost = 0;
  expand(&number, value, twos, fives);
  for (; fives < 0; fives += FIVES_IN_WORD)
    lost |= divide(&number, powers_of_five[smaller(-fives, FIVES_IN_WORD)]);
  int skipped = twos < 0 ? -twos / 64 : 0;
  if (twos < 0)
    lost |= divide(&number, UINT64_C(1) << (-twos % 64));
  Wide result = 0;
  for (int i = number.count; i--;)
    if (i >= skipped)
      result = result << 64 | number.words[i];
    else
      lost |= number.words[i];
  *exact = !lost;
  return result;
}

// Returns `value` * 2^`twos` * 5^`fives`, rounded down. The result must fit.
static inline Wide scale(Wide value, int twos, int fives, bool *exact) {
  if (!(value >> 64) && fives >= 0 && fives <= FIVES_IN_WORD && twos <= 0 && twos > -64) {
    Wide product = (Wide)(uint64_t)value * powers_of_five[fives];
    *exact = !((uint64_t)product & ((UINT64_C(1) << -twos) - 1));
    return product >> (-twos & 63);
  }
  if (value >> 64 || abs(fives) > FIVES_IN_WORD || abs(twos) > (fives < 0 ? 63 : 127))
    return scale_slowly(value, twos, fives, exact);
  Wide product = (Wide)(uint64_t)value * powers_of_five[fives > 0 ? fives : 0];
  Wide result = twos >= 0 ? product << twos : product >> -twos;
  *exact = twos >= 0 || result << -twos == product;
  if (fives >= 0)
    return result;
  Wide quotient =
      result >> 64 ? result / powers_of_five[-fives] : (uint64_t)result / powers_of_five[-fives];
  *exact &= quotient * powers_of_five[-fives] == result;
  return quotient;
}

// Returns the length in bits of `value` * 5^`fives`.
static inline int product_bit_count(Wide value, int fives) {
  if (!(value >> 64) && fives <= FIVES_IN_WORD)
    return wide_bit_count((Wide)(uint64_t)value * powers_of_five[fives]);
  LongNumber number;
  expand(&number, value, 0, fives);
  return 64 * number.count - __builtin_clzll(number.words[number.count - 1]);
}

// Decimals

// The value `digits` * 10^`exponent`.
typedef struct Decimal {
  Wide digits;
  int exponent;
} Decimal;

// Returns whether the value of `format` nearest to a decimal is `parts`, which must be near it.
static inline bool reads_back(const FloatFormat *format, const FloatParts *parts, Decimal decimal) {
  // In quarters of a step, since below a power of two the steps are half as long.
  bool exact;
  Wide quarters =
      scale(decimal.digits, decimal.exponent - parts->exponent + 2, decimal.exponent, &exact);
  Wide significand = wide_from_words(parts->significand.words);
  bool starts_binade = significand == (Wide)1 << (format->precision - 1) &&
                       parts->exponent > float_lowest_exponent(format);
  Wide low = 4 * significand - (starts_binade ? 1 : 2), high = 4 * significand + 2;
  if (exact && (quarters == low || quarters == high))
    return significand % 2 == 0;
  return quarters >= low && quarters < high;
}

// A value as the whole number `odd` * 2^`twos` * 5^`fives`, to be divided by 10^`fives`.
typedef struct Expansion {
  Wide odd;
  int twos, fives;
  int bit_count;
} Expansion;

static Expansion expansion_of(const FloatParts *parts) {
  Wide significand = wide_from_words(parts->significand.words);
  int zeros = wide_trailing_zeros(significand), exponent = parts->exponent + zeros;
  Expansion whole = {significand >> zeros, exponent > 0 ? exponent : 0,
                     exponent < 0 ? -exponent : 0, 0};
  whole.bit_count = product_bit_count(whole.odd, whole.fives) + whole.twos;
  return whole;
}

// Dividing a word by a constant is a multiplication; dividing a Wide is a call.
static inline Wide tenth(Wide value) { return value >> 64 ? value / 10 : (uint64_t)value / 10; }

// MLIR converts between counts of bits and of digits with this fraction for log2(10).
enum { BITS = 196, PER_DIGITS = 59 };

// Returns at most `precision` digits, chosen as MLIR does.
static inline Decimal choose_digits(const Expansion *whole, int precision) {
  int spare_bits = whole->bit_count - (precision * BITS + PER_DIGITS - 1) / PER_DIGITS;
  int cut = spare_bits > 0 ? spare_bits * PER_DIGITS / BITS : 0;
  bool exact;
  Decimal decimal = {scale(whole->odd, whole->twos - cut, whole->fives - cut, &exact),
                     cut - whole->fives};
  Wide bound = (Wide)power_of_ten(precision / 2) * power_of_ten(precision - precision / 2);
  for (; decimal.digits >= bound; decimal.exponent++) {
    bool is_last = decimal.digits + 1 <= 10 * bound;
    decimal.digits = tenth(decimal.digits + (is_last ? 5 : 0));
  }
  return decimal;
}

// Printing

enum { SHORT_PRECISION = 6, MOST_PADDING = 3, LONGEST_TEXT = 64 };

// The digits of a decimal that is not zero, with no zero at either end.
typedef struct Digits {
  char storage[LONGEST_TEXT]; // `text` lies inside it, between zeros.
  const char *text;
  int count;
  int point; // How many digits stand before the point.
} Digits;

static inline void spell(Decimal decimal, Digits *digits) {
  memset(digits->storage, '0', sizeof digits->storage);
  char *end = digits->storage + LONGEST_TEXT - (SHORT_PRECISION + 1), *text = end;
  for (; decimal.digits >> 64; decimal.digits /= 10)
    *--text = (char)('0' + decimal.digits % 10);
  uint64_t group = 0;
  for (uint64_t rest = (uint64_t)decimal.digits; rest; rest /= GROUP_LIMIT) {
    group = digit_group(rest % GROUP_LIMIT);
    text -= GROUP_DIGITS;
    group_write(text, group, 0);
  }
  text += group_leading_zeros(group);
  digits->point = (int)(end - text) + decimal.exponent;
  while (end[-1] == '0')
    end--;
  digits->text = text;
  digits->count = (int)(end - text);
}

// Writes the digits from place `from` up to place `to`, with zeros outside those that exist.
static inline char *write_digits(char *out, const Digits *digits, int from, int to) {
  bytes_copy(out, digits->text + from, (size_t)(to - from));
  return out + (to - from);
}

static void print_scientific(Buffer *out, const Digits *digits, int fraction_digits, char letter,
                             bool pad_exponent) {
  char *text = write_digits(out->data + out->size, digits, 0, 1);
  int exponent = digits->point - 1;
  *text++ = '.';
  text = write_digits(text, digits, 1, 1 + fraction_digits);
  *text++ = letter;
  *text++ = exponent < 0 ? '-' : '+';
  if (pad_exponent && abs(exponent) < 10)
    *text++ = '0';
  out->size = (size_t)(text - out->data);
  buffer_append_unsigned(out, (uint64_t)abs(exponent));
}

// Returns false for a whole number, which has no point and so would read back as an integer.
static bool print_long_form(Buffer *out, const Digits *digits, int precision) {
  int padding = digits->point > 0 ? digits->point - digits->count : 1 - digits->point;
  if (padding > MOST_PADDING || digits->point > precision) {
    print_scientific(out, digits, digits->count > 1 ? digits->count - 1 : 1, 'E', false);
    return true;
  }
  if (digits->point >= digits->count)
    return false;
  char *text = out->data + out->size;
  text = write_digits(text, digits, smaller(digits->point - 1, 0), digits->point);
  *text++ = '.';
  text = write_digits(text, digits, digits->point, digits->count);
  out->size = (size_t)(text - out->data);
  return true;
}

static bool print_number(Buffer *out, const FloatFormat *format, const FloatParts *parts) {
  *buffer_reserve(out, LONGEST_TEXT) = '-';
  out->size += parts->negative;
  if (!wide_from_words(parts->significand.words)) {
    buffer_append_text(out, "0.000000e+00");
    return true;
  }
  Digits digits;
  Expansion whole = expansion_of(parts);
  Decimal decimal = choose_digits(&whole, SHORT_PRECISION);
  if (reads_back(format, parts, decimal)) {
    spell(decimal, &digits);
    print_scientific(out, &digits, SHORT_PRECISION, 'e', true);
    return true;
  }
  int precision = 2 + (int)format->precision * PER_DIGITS / BITS;
  spell(choose_digits(&whole, precision), &digits);
  if (print_long_form(out, &digits, precision))
    return true;
  out->size -= parts->negative;
  return false;
}

bool float_print(Buffer *out, const FloatFormat *format, FloatBits bits) {
  FloatParts parts = float_unpack(format, bits);
  if (parts.category == FLOAT_NUMBER && print_number(out, format, &parts))
    return true;
  bits = float_canonical(format, bits);
  unsigned long long low = bits.words[0], high = bits.words[1];
  if (high)
    buffer_format(out, "0x%llX%016llX", high, low);
  else
    buffer_format(out, "0x%llX", low);
  return false;
}

void float_print_short(Buffer *out, double value) {
  if (!isfinite(value)) {
    buffer_append_text(out, isnan(value) ? "NaN" : value < 0 ? "-Inf" : "+Inf");
    return;
  }
  const FloatFormat *format = &float_formats[FLOAT_F64];
  FloatBits bits = {0};
  memcpy(bits.words, &value, sizeof value);
  if (value == 0) {
    float_print(out, format, bits);
    return;
  }
  FloatParts parts = float_unpack(format, bits);
  Expansion whole = expansion_of(&parts);
  Digits digits;
  spell(choose_digits(&whole, SHORT_PRECISION), &digits);
  *buffer_reserve(out, LONGEST_TEXT) = '-';
  out->size += parts.negative;
  print_scientific(out, &digits, SHORT_PRECISION, 'e', true);
}

void float_print_as_stream(Buffer *out, double value) {
  if (!isfinite(value)) {
    buffer_append_text(out, isnan(value) ? "nan" : value < 0 ? "-INF" : "INF");
    return;
  }
  // The locale's decimal point stands between the first digit and the fraction.
  char text[LONGEST_TEXT];
  snprintf(text, sizeof text, "%.*e", SHORT_PRECISION, value);
  buffer_append(out, (String){text, text[0] == '-' ? 2 : 1});
  buffer_append_char(out, '.');
  buffer_append_text(out, strrchr(text, 'e') - SHORT_PRECISION);
}

// Parsing

// A literal taken apart. Its value is the digits of `mantissa`, with no point, * 10^`exponent`.
typedef struct Literal {
  String mantissa;
  size_t digit_count;
  uint64_t digits; // Meaningful for up to TENS_IN_WORD digits.
  int64_t exponent;
} Literal;

// Reads eight digits at once, by joining neighbours three times. Returns false if any is no digit.
static inline bool read_group(const char *at, uint64_t *value) {
  const uint64_t ones = UINT64_MAX / 0xFF;
  uint64_t word;
  memcpy(&word, at, sizeof word);
  word = little_endian(word) ^ ones * '0';
  if (word & ones * 0xF0) // In a literal, all else differs from a digit in these bits.
    return false;
  word = (10 * word + (word >> 8)) & UINT64_C(0x00FF00FF00FF00FF);
  word = (100 * word + (word >> 16)) & UINT64_C(0x0000FFFF0000FFFF);
  *value = (uint32_t)(10000 * word + (word >> 32));
  return true;
}

static inline const char *read_digits(const char *at, const char *end, uint64_t *value) {
  uint64_t digits = *value, group;
  for (; end - at >= GROUP_DIGITS && read_group(at, &group); at += GROUP_DIGITS)
    digits = power_of_ten(GROUP_DIGITS) * digits + group;
  for (; at < end && (unsigned)(*at - '0') < 10; at++)
    digits = 10 * digits + (unsigned)(*at - '0');
  *value = digits;
  return at;
}

static inline Literal split_literal(String text) {
  const int64_t huge = INT64_C(1) << 56;
  Literal literal = {0};
  const char *end = text.data + text.size;
  const char *at = read_digits(text.data, end, &literal.digits);
  literal.digit_count = (size_t)(at - text.data);
  if (at < end && *at == '.') {
    const char *fraction = at + 1;
    at = read_digits(fraction, end, &literal.digits);
    literal.digit_count += (size_t)(at - fraction);
    literal.exponent = fraction - at;
  }
  literal.mantissa = string_between(text.data, at);
  if (end - at < 2)
    return literal;
  bool negative = *++at == '-';
  int64_t exponent = 0;
  for (at += *at == '-' || *at == '+'; at < end && exponent < huge; at++)
    exponent = 10 * exponent + (*at - '0');
  literal.exponent += negative ? -exponent : exponent;
  return literal;
}

// Copies at most `room` significant digits, and returns how many. If any that are left out are not
// zero, the last one copied is not zero either, so that the result is never mistaken for a tie.
static size_t copy_digits(Literal *literal, char *digits, size_t room) {
  size_t count = 0;
  for (size_t i = 0; i < literal->mantissa.size; i++) {
    char digit = literal->mantissa.data[i];
    if (digit == '.' || (digit == '0' && !count))
      continue;
    if (count < room) {
      digits[count++] = digit;
      continue;
    }
    literal->exponent++;
    if (digit != '0' && digits[room - 1] == '0')
      digits[room - 1] = '1';
  }
  return count;
}

static double parse_slowly(Literal literal) {
  // A tie between two doubles has at most 768 digits. With no point, the locale does not matter.
  enum { MOST_DIGITS = 800, EXPONENT_ROOM = 32 };
  char text[1 + MOST_DIGITS + EXPONENT_ROOM];
  text[0] = '0';
  size_t size = 1 + copy_digits(&literal, text + 1, MOST_DIGITS);
  snprintf(text + size, EXPONENT_ROOM, "e%lld", (long long)literal.exponent);
  return strtod(text, NULL);
}

// For a decimal with as many digits as a double is written with, and a small exponent. It keeps 63
// or 64 bits, of which the last says whether any were lost, so that converting them rounds
// correctly.
static double parse_long_digits(uint64_t digits, int exponent) {
  int length = exponent < 0 ? wide_bit_count(digits) - wide_bit_count(powers_of_five[-exponent])
                            : product_bit_count(digits, exponent);
  bool exact;
  uint64_t kept = (uint64_t)scale(digits, 63 - length, exponent, &exact);
  return ldexp((double)(kept | !exact), exponent + length - 63);
}

double float_parse(String text) {
  // When both factors are exact as doubles, one operation rounds correctly.
  static const double tens[] = {1e0,  1e1,  1e2,  1e3,  1e4,  1e5,  1e6,  1e7,
                                1e8,  1e9,  1e10, 1e11, 1e12, 1e13, 1e14, 1e15,
                                1e16, 1e17, 1e18, 1e19, 1e20, 1e21, 1e22};
  Literal literal = split_literal(text);
  if (literal.digit_count > TENS_IN_WORD || llabs(literal.exponent) > FIVES_IN_WORD)
    return parse_slowly(literal);
  if (literal.digits >> 53 || llabs(literal.exponent) >= (long long)COUNT_OF(tens))
    return literal.digits ? parse_long_digits(literal.digits, (int)literal.exponent) : 0;
  double digits = (double)(int64_t)literal.digits;
  return literal.exponent < 0 ? digits / tens[-literal.exponent] : digits * tens[literal.exponent];
}

bool float_lost_in_double(const FloatFormat *format, String text, FloatBits bits) {
  if (format->width <= 64)
    return false;
  Literal literal = split_literal(text);
  char digits[TENS_IN_WIDE];
  size_t count = copy_digits(&literal, digits, sizeof digits);
  FloatParts parts = float_unpack(format, bits);
  if (parts.category != FLOAT_NUMBER || !wide_from_words(parts.significand.words))
    return count > 0;
  Decimal decimal = {0, (int)literal.exponent};
  for (size_t i = 0; i < count; i++)
    decimal.digits = 10 * decimal.digits + (unsigned)(digits[i] - '0');
  return !reads_back(format, &parts, decimal);
}
