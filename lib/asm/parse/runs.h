// Finding where a run of like characters ends. A loop over them would end unpredictably, so this
// goes 16 bytes at a time with SSE2; the portable loop takes what is left.
#ifndef ASMFORM_ASM_PARSE_RUNS_H
#define ASMFORM_ASM_PARSE_RUNS_H

#include "support/text.h"

// None includes a NUL.
typedef enum RunKind {
  RUN_OF_SPACES,
  RUN_OF_DIGITS,
  RUN_OF_WORD,        // What follows the first letter of a keyword.
  RUN_OF_STRING,      // Up to a quote, a backslash, or any byte up to `\f`, such as a line feed.
  RUN_WITHOUT_VALUES, // Up to a `%` or a line feed.
} RunKind;

// Each call is inlined, so that only the test for its kind is left.
#define FOR_CONSTANT_KIND __attribute__((always_inline)) static inline

FOR_CONSTANT_KIND bool run_includes(RunKind kind, char c) {
  if (kind == RUN_OF_SPACES)
    return c == ' ';
  if (kind == RUN_OF_DIGITS)
    return is_digit(c);
  if (kind == RUN_OF_STRING)
    return c != '"' && c != '\\' && (unsigned char)c > '\f';
  if (kind == RUN_WITHOUT_VALUES)
    return c != '%' && c != '\n' && c;
  return is_letter(c) || is_digit(c) || c == '_' || c == '$' || c == '.';
}

#ifdef __SSE2__
#include <emmintrin.h>

static inline __m128i lanes_equal(__m128i block, char c) {
  return _mm_cmpeq_epi8(block, _mm_set1_epi8(c));
}

// SSE2 compares only signed bytes, so the range is moved to the top of those.
static inline __m128i lanes_between(__m128i block, char first, char last) {
  __m128i moved = _mm_add_epi8(block, _mm_set1_epi8((char)(INT8_MAX - last)));
  return _mm_cmpgt_epi8(moved, _mm_set1_epi8((char)(INT8_MAX - (last - first) - 1)));
}

// Returns a bit for each character that run_includes() refuses.
FOR_CONSTANT_KIND unsigned run_ends(RunKind kind, __m128i block) {
  enum { ALL_LANES = 0xFFFF };
  if (kind == RUN_OF_SPACES)
    return (unsigned)_mm_movemask_epi8(lanes_equal(block, ' ')) ^ ALL_LANES;
  __m128i digits = lanes_between(block, '0', '9');
  if (kind == RUN_OF_DIGITS)
    return (unsigned)_mm_movemask_epi8(digits) ^ ALL_LANES;
  if (kind == RUN_OF_STRING)
    return (unsigned)_mm_movemask_epi8(lanes_equal(block, '"') | lanes_equal(block, '\\') |
                                       lanes_between(block, '\0', '\f'));
  if (kind == RUN_WITHOUT_VALUES)
    return (unsigned)_mm_movemask_epi8(lanes_equal(block, '%') | lanes_equal(block, '\n') |
                                       lanes_equal(block, '\0'));
  __m128i letters = lanes_between(block | _mm_set1_epi8(0x20), 'a', 'z');
  __m128i marks = lanes_equal(block, '_') | lanes_equal(block, '$') | lanes_equal(block, '.');
  return (unsigned)_mm_movemask_epi8(letters | digits | marks) ^ ALL_LANES;
}
#endif

// Returns the end of the run that starts `at`, in text that ends in the NUL at `limit`.
FOR_CONSTANT_KIND const char *skip_run(RunKind kind, const char *at, const char *limit) {
#ifdef __SSE2__
  enum { READ_AHEAD = 2048 };
  for (; limit - at >= (ptrdiff_t)sizeof(__m128i); at += sizeof(__m128i)) {
    // A string may hold megabytes of weights, and the processor reads ahead only within a page.
    if (kind == RUN_OF_STRING)
      __builtin_prefetch((const char *)((uintptr_t)at + READ_AHEAD));
    unsigned ends = run_ends(kind, _mm_loadu_si128((const __m128i *)at));
    if (ends)
      return at + __builtin_ctz(ends);
  }
#else
  (void)limit;
#endif
  while (run_includes(kind, *at))
    at++;
  return at;
}

#endif
