// Integers of any width: two's complement in 64-bit words, low word first, zero above the width.
#ifndef ASMFORM_SUPPORT_INTEGER_H
#define ASMFORM_SUPPORT_INTEGER_H

#include "support/text.h"

// Changing base takes quadratic time, so a number may have only so many decimal digits.
enum { INTEGER_DIGIT_LIMIT = 20000 };

// Even an integer of no bits has a word.
static inline size_t integer_word_count(unsigned width) {
  return width ? ((size_t)width + 63) / 64 : 1;
}

// These two take a width of at most 64.
static inline uint64_t integer_truncate(uint64_t word, unsigned width) {
  return width < 64 ? word & ((UINT64_C(1) << width) - 1) : word;
}

static inline int64_t integer_sign_extend(uint64_t word, unsigned width) {
  uint64_t sign = width ? UINT64_C(1) << (width - 1) : 0;
  return (int64_t)((word ^ sign) - sign);
}

// A literal is decimal digits, or `0x` and hexadecimal digits.
static inline bool integer_literal_is_hex(String literal) {
  return literal.size > 1 && literal.data[1] == 'x';
}

// Returns false if the literal needs more than 64 bits.
bool integer_parse_word(String literal, uint64_t *value);

typedef enum IntegerFit { INTEGER_FITS, INTEGER_OUT_OF_RANGE, INTEGER_PAST_LIMIT } IntegerFit;

// Reads a literal into integer_word_count(width) words, by MLIR's rules: a negative value must set
// the sign bit (so -0 is out of range), and with `is_signed` a positive one must leave it clear.
IntegerFit integer_parse(Heap *heap, String literal, bool negative, unsigned width, bool is_signed,
                         uint64_t *words);

// Fills integer_word_count(width) words with `value`, sign-extended or truncated.
void integer_from_int64(int64_t value, unsigned width, uint64_t *words);
// Fills integer_word_count(width) words with the old ones, extended or truncated.
void integer_resize(const uint64_t *old_words, unsigned old_width, bool is_signed, unsigned width,
                    uint64_t *words);
// Returns false if the value is outside the range of int64_t; `value` then holds its low bits.
bool integer_to_int64(const uint64_t *words, unsigned width, bool is_signed, int64_t *value);
bool integer_is_negative(const uint64_t *words, unsigned width);
// For values that integer_parse() did not make: whether printing stays within the digit limit.
bool integer_within_limit(const uint64_t *words, unsigned width, bool is_signed);

// Appends the value in decimal.
void integer_print(Buffer *out, const uint64_t *words, unsigned width, bool is_signed);

#endif
