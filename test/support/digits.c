// Numbers are written as printf() writes them, and a padded text is copied to the byte.
// RUN: %cc_internal %s %link -lcmocka -o %t && %t
#include "Inputs/in_heap.h"
#include "support/text.h"

#include <inttypes.h>
#include <setjmp.h>
#include <stdarg.h>
#include <stddef.h>
#include <stdio.h>

#include <cmocka.h>

static void check_number(Buffer *out, uint64_t value) {
  char expected[32];
  snprintf(expected, sizeof expected, "<%" PRIu64, value);
  out->size = 0;
  buffer_append_char(out, '<');
  buffer_append_unsigned(out, value);
  assert_string_equal(buffer_string(out).data, expected);
}

static void write_numbers(void *heap) {
  Buffer out = {.arena = arena_create(heap)};
  for (uint64_t half = 0; half < 10000; half++) {
    check_number(&out, half);
    check_number(&out, 10000 * half + (9999 - half));
  }
  for (uint64_t power = 1, count = 0; count < 20; count++, power *= 10) {
    check_number(&out, power - 1);
    check_number(&out, power);
  }
  for (uint64_t seed = 1, round = 0; round < 10000; round++) {
    seed = seed * 6364136223846793005u + 1442695040888963407u;
    check_number(&out, seed >> round % 64);
  }
  check_number(&out, UINT64_MAX);
}

static void copy_texts(void *heap) {
  Arena *arena = arena_create(heap);
  for (size_t size = 0; size <= 4 * TEXT_PADDING; size++) {
    char *text = arena_allocate(arena, size + TEXT_PADDING);
    for (size_t i = 0; i < size + TEXT_PADDING; i++)
      text[i] = (char)('a' + i % 26);
    Buffer out = {.arena = arena};
    buffer_append_char(&out, '<');
    buffer_append_padded(&out, (String){text, size});
    assert_int_equal(out.size, 1 + size);
    assert_memory_equal(out.data + 1, text, size);
  }
}

static void numbers(void **state) {
  (void)state;
  run_in_heap(write_numbers);
}

static void padded_texts(void **state) {
  (void)state;
  run_in_heap(copy_texts);
}

int main(void) {
  const struct CMUnitTest tests[] = {cmocka_unit_test(numbers), cmocka_unit_test(padded_texts)};
  return cmocka_run_group_tests(tests, NULL, NULL);
}
