// Comparing and copying a few bytes. Most texts here are names, for which a call to memcmp() or
// memcpy() costs more than the work. Two pieces of one size, which may overlap, cover any length
// from that size to twice it.
#ifndef ASMFORM_SUPPORT_BYTES_H
#define ASMFORM_SUPPORT_BYTES_H

#include <stdbool.h>
#include <stdint.h>
#include <string.h>

// Turns a word to or from the order in which its low byte comes first.
static inline uint64_t little_endian(uint64_t word) {
  return __BYTE_ORDER__ == __ORDER_LITTLE_ENDIAN__ ? word : __builtin_bswap64(word);
}

// GCC warns of the pieces that a constant text is too short for, though they are not reached.
#pragma GCC diagnostic push
#pragma GCC diagnostic ignored "-Warray-bounds"

enum { FEW_BYTES = 32 }; // The most that these need no call for.

// `piece` is a constant, so that the compiler makes these calls into loads and stores.

static inline bool ends_equal(const char *a, const char *b, size_t size, size_t piece) {
  return memcmp(a, b, piece) == 0 && memcmp(a + size - piece, b + size - piece, piece) == 0;
}

static inline void copy_ends(char *to, const char *from, size_t size, size_t piece) {
  memcpy(to, from, piece);
  memcpy(to + size - piece, from + size - piece, piece);
}

// In these two, the pointers may be NULL if `size` is 0.

static inline bool bytes_equal(const char *a, const char *b, size_t size) {
  if (size > FEW_BYTES)
    return memcmp(a, b, size) == 0;
  if (size >= 16)
    return ends_equal(a, b, size, 16);
  if (size >= 8)
    return ends_equal(a, b, size, 8);
  if (size >= 4)
    return ends_equal(a, b, size, 4);
  return size >= 2 ? ends_equal(a, b, size, 2) : !size || *a == *b;
}

static inline void bytes_copy(char *to, const char *from, size_t size) {
  if (size > FEW_BYTES)
    memcpy(to, from, size);
  else if (size >= 16)
    copy_ends(to, from, size, 16);
  else if (size >= 8)
    copy_ends(to, from, size, 8);
  else if (size >= 4)
    copy_ends(to, from, size, 4);
  else if (size >= 2)
    copy_ends(to, from, size, 2);
  else if (size)
    *to = *from;
}

#pragma GCC diagnostic pop

#endif
