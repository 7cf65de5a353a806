// Integers and text. Past one word, libtommath changes the base. It has its own memory, so no arena
// is touched, and nothing can jump, between mp_init() and mp_clear().
#include "support/integer.h"

#include "support/coding.h"

#include <tommath.h>

// A bound on the bits of a number within the digit limit: a digit is less than 10/3 bits.
enum { BIT_LIMIT = INTEGER_DIGIT_LIMIT * 10 / 3, WORD_LIMIT = BIT_LIMIT / 64 + 2 };

// Digits are converted in groups that fit one of libtommath's own.
enum { DIGITS_PER_LIMB = MP_DIGIT_BIT * 3 / 10 };

enum { MOST_DIGITS_IN_WORD = 20 };

static String significant_digits(String literal) {
  size_t skipped = integer_literal_is_hex(literal) ? 2 : 0;
  while (skipped < literal.size && literal.data[skipped] == '0')
    skipped++;
  return (String){literal.data + skipped, literal.size - skipped};
}

bool integer_parse_word(String literal, uint64_t *value) {
  bool hex = integer_literal_is_hex(literal);
  uint64_t word = 0;
  if (!hex && literal.size < MOST_DIGITS_IN_WORD) {
    for (size_t i = 0; i < literal.size; i++)
      word = 10 * word + (uint64_t)(literal.data[i] - '0');
    *value = word;
    return true;
  }
  for (size_t i = hex ? 2 : 0; i < literal.size; i++)
    if (__builtin_mul_overflow(word, hex ? 16 : 10, &word) ||
        __builtin_add_overflow(word, (uint64_t)hex_digit_value(literal.data[i]), &word))
      return false;
  *value = word;
  return true;
}

static IntegerFit read_hex(String digits, uint64_t *words, size_t count) {
  if (digits.size > 16 * count)
    return INTEGER_OUT_OF_RANGE;
  for (size_t i = 0; i < digits.size; i++)
    words[i / 16] |= (uint64_t)hex_digit_value(digits.data[digits.size - 1 - i]) << (i % 16 * 4);
  return INTEGER_FITS;
}

static bool accumulate_digits(String digits, mp_int *number) {
  for (size_t i = 0; i < digits.size;) {
    mp_digit group = 0, factor = 1;
    for (int taken = 0; taken < DIGITS_PER_LIMB && i < digits.size; taken++, factor *= 10)
      group = 10 * group + (mp_digit)(digits.data[i++] - '0');
    if (mp_mul_d(number, factor, number) != MP_OKAY || mp_add_d(number, group, number) != MP_OKAY)
      return false;
  }
  return true;
}

static IntegerFit read_decimal(Heap *heap, String digits, uint64_t *words, size_t count) {
  if (digits.size > MOST_DIGITS_IN_WORD * count)
    return INTEGER_OUT_OF_RANGE;
  if (digits.size > INTEGER_DIGIT_LIMIT)
    return INTEGER_PAST_LIMIT;
  mp_int number;
  if (mp_init(&number) != MP_OKAY)
    heap_exhausted(heap);
  mp_err error =
      accumulate_digits(digits, &number)
          ? mp_pack(words, count, NULL, MP_LSB_FIRST, sizeof *words, MP_NATIVE_ENDIAN, 0, &number)
          : MP_MEM;
  mp_clear(&number);
  if (error == MP_MEM)
    heap_exhausted(heap);
  return error == MP_OKAY ? INTEGER_FITS : INTEGER_OUT_OF_RANGE;
}

static void negate(uint64_t *words, size_t count) {
  bool carry = true;
  for (size_t i = 0; i < count; i++) {
    words[i] = ~words[i] + carry;
    carry &= !words[i];
  }
}

// The number of bits in the highest word.
static unsigned top_width(unsigned width) { return width ? (width - 1) % 64 + 1 : 0; }

OUT_OF_LINE static IntegerFit parse_any_width(Heap *heap, String literal, bool negative,
                                              unsigned width, bool is_signed, uint64_t *words) {
  size_t count = integer_word_count(width);
  if (count > 1)
    memset(words, 0, count * sizeof *words);
  if (!integer_parse_word(literal, words)) {
    String digits = significant_digits(literal);
    words[0] = 0;
    IntegerFit fit = integer_literal_is_hex(literal) ? read_hex(digits, words, count)
                                                     : read_decimal(heap, digits, words, count);
    if (fit != INTEGER_FITS)
      return fit;
  }
  uint64_t *top = &words[count - 1];
  if (*top != integer_truncate(*top, top_width(width)))
    return INTEGER_OUT_OF_RANGE;
  if (!integer_within_limit(words, width, false))
    return INTEGER_PAST_LIMIT;
  if (negative) {
    negate(words, count);
    *top = integer_truncate(*top, top_width(width));
  }
  if (negative ? !integer_is_negative(words, width)
               : is_signed && integer_is_negative(words, width))
    return INTEGER_OUT_OF_RANGE;
  return INTEGER_FITS;
}

IntegerFit integer_parse(Heap *heap, String literal, bool negative, unsigned width, bool is_signed,
                         uint64_t *words) {
  uint64_t magnitude;
  if (!width || width > 64 || !integer_parse_word(literal, &magnitude))
    return parse_any_width(heap, literal, negative, width, is_signed, words);
  uint64_t sign = UINT64_C(1) << (width - 1), ones = 2 * sign - 1;
  uint64_t largest = negative ? sign : is_signed ? sign - 1 : ones;
  words[0] = (negative ? 0 - magnitude : magnitude) & ones;
  bool is_minus_zero = negative && !magnitude; // MLIR refuses it.
  return !is_minus_zero && magnitude <= largest ? INTEGER_FITS : INTEGER_OUT_OF_RANGE;
}

void integer_from_int64(int64_t value, unsigned width, uint64_t *words) {
  size_t count = integer_word_count(width);
  words[0] = (uint64_t)value;
  memset(words + 1, value < 0 ? 0xFF : 0, (count - 1) * sizeof *words);
  words[count - 1] = integer_truncate(words[count - 1], top_width(width));
}

bool integer_is_negative(const uint64_t *words, unsigned width) {
  return width && words[(width - 1) / 64] >> ((width - 1) % 64) & 1;
}

// Returns a word of the value, extended to any number of words.
static uint64_t extended_word(const uint64_t *words, unsigned width, bool negative, size_t index) {
  size_t top = integer_word_count(width) - 1;
  if (index > top)
    return negative ? UINT64_MAX : 0;
  return index == top && negative ? (uint64_t)integer_sign_extend(words[top], top_width(width))
                                  : words[index];
}

// Returns how many words are left, at least one, without those that only repeat the sign.
static size_t significant_words(const uint64_t *words, unsigned width, bool negative) {
  size_t count = integer_word_count(width);
  while (count > 1 &&
         extended_word(words, width, negative, count - 1) == (negative ? UINT64_MAX : 0))
    count--;
  return count;
}

void integer_resize(const uint64_t *old_words, unsigned old_width, bool is_signed, unsigned width,
                    uint64_t *words) {
  integer_from_int64(is_signed && integer_is_negative(old_words, old_width) ? -1 : 0, width, words);
  unsigned kept = old_width < width ? old_width : width;
  memcpy(words, old_words, kept / 64 * sizeof *words);
  uint64_t mask = integer_truncate(UINT64_MAX, kept % 64);
  if (mask)
    words[kept / 64] = (words[kept / 64] & ~mask) | (old_words[kept / 64] & mask);
}

bool integer_to_int64(const uint64_t *words, unsigned width, bool is_signed, int64_t *value) {
  bool negative = is_signed && integer_is_negative(words, width);
  *value = (int64_t)extended_word(words, width, negative, 0);
  return (*value < 0) == negative && significant_words(words, width, negative) == 1;
}

bool integer_within_limit(const uint64_t *words, unsigned width, bool is_signed) {
  return width <= BIT_LIMIT ||
         significant_words(words, width, is_signed && integer_is_negative(words, width)) <
             WORD_LIMIT;
}

// Writes digits backwards from `end`, and returns where they start, or NULL if memory ran out.
static char *write_digits(mp_int *number, char *end) {
  mp_digit divisor = 1, group;
  for (int i = 0; i < DIGITS_PER_LIMB; i++)
    divisor *= 10;
  while (!mp_iszero(number)) {
    if (mp_div_d(number, divisor, number, &group) != MP_OKAY)
      return NULL;
    for (int i = 0; i < DIGITS_PER_LIMB && (group || !mp_iszero(number)); i++, group /= 10)
      *--end = (char)('0' + group % 10);
  }
  return end;
}

static void print_wide(Buffer *out, const uint64_t *words, unsigned width, bool negative) {
  size_t count = significant_words(words, width, negative) + 1, room = 20 * count;
  if (negative)
    buffer_append_char(out, '-');
  // The magnitude is computed in the part of the buffer that its digits then overwrite.
  char *text = buffer_reserve(out, room);
  bool carry = negative;
  for (size_t i = 0; i < count; i++) {
    uint64_t word = extended_word(words, width, negative, i);
    word = (negative ? ~word : word) + carry;
    carry &= !word;
    memcpy(text + i * sizeof word, &word, sizeof word);
  }
  mp_int number;
  if (mp_init(&number) != MP_OKAY)
    heap_exhausted(out->arena->heap);
  mp_err error = mp_unpack(&number, count, MP_LSB_FIRST, sizeof *words, MP_NATIVE_ENDIAN, 0, text);
  const char *digits = error == MP_OKAY ? write_digits(&number, text + room) : NULL;
  mp_clear(&number);
  if (!digits)
    heap_exhausted(out->arena->heap);
  size_t size = (size_t)(text + room - digits);
  memmove(text, digits, size);
  out->size += size;
}

void integer_print(Buffer *out, const uint64_t *words, unsigned width, bool is_signed) {
  int64_t value;
  if (width <= 64 && is_signed)
    buffer_append_signed(out, integer_sign_extend(words[0], width));
  else if (width <= 64)
    buffer_append_unsigned(out, words[0]);
  else if (integer_to_int64(words, width, is_signed, &value))
    buffer_append_signed(out, value);
  else
    print_wide(out, words, width, is_signed && integer_is_negative(words, width));
}
