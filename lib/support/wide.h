// Unsigned integers of 128 bits, which hold any float's bits or digits.
#ifndef ASMFORM_SUPPORT_WIDE_H
#define ASMFORM_SUPPORT_WIDE_H

#include <stdint.h>

__extension__ typedef unsigned __int128 Wide;

static inline Wide wide_from_words(const uint64_t words[2]) {
  return (Wide)words[1] << 64 | words[0];
}

// Returns `count` ones, for a count below 128.
static inline Wide wide_mask(unsigned count) { return ((Wide)1 << count) - 1; }

// These two take a value that is not zero.
static inline int wide_bit_count(Wide value) {
  return value >> 64 ? 128 - __builtin_clzll(value >> 64) : 64 - __builtin_clzll(value);
}

static inline int wide_trailing_zeros(Wide value) {
  return (uint64_t)value ? __builtin_ctzll(value) : 64 + __builtin_ctzll(value >> 64);
}

#endif
