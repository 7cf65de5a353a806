// Decimal digits, eight at a time. They lie in one word, the first in its low byte, so no loop runs
// for a length that the processor would have to guess.
#ifndef ASMFORM_SUPPORT_DIGITS_H
#define ASMFORM_SUPPORT_DIGITS_H

#include "support/bytes.h"

enum { GROUP_DIGITS = sizeof(uint64_t), GROUP_LIMIT = 100000000 };

// `value` must be less than GROUP_LIMIT. It is split in halves three times.
static inline uint64_t digit_group(uint64_t value) {
  uint64_t fours = value / 10000 | value % 10000 << 32;
  uint64_t hundreds = fours * 5243 >> 19 & UINT64_C(0x0000007F0000007F); // Each half / 100.
  uint64_t twos = hundreds | (fours - 100 * hundreds) << 16;
  uint64_t tens = twos * 103 >> 10 & UINT64_C(0x000F000F000F000F); // Each quarter / 10.
  return tens | (twos - 10 * tens) << 8;
}

// It is at most seven, so that zero keeps one digit.
static inline size_t group_leading_zeros(uint64_t group) {
  return (size_t)__builtin_ctzll(group | UINT64_C(1) << 56) / 8;
}

// Leaves out the first `skipped` digits, but always writes GROUP_DIGITS bytes.
static inline void group_write(char *to, uint64_t group, size_t skipped) {
  uint64_t text = little_endian((group + UINT64_MAX / 0xFF * '0') >> 8 * skipped);
  memcpy(to, &text, sizeof text);
}

#endif
