// Lines and columns in random texts, asked for in any order, against a count from the start.
// RUN: %cc_internal %s %link -lcmocka -o %t && %t
#include "Inputs/in_heap.h"
#include "support/source.h"

#include <cmocka.h>

enum { SEED_COUNT = 60, LONGEST_TEXT = 9600 };

static size_t random_below(uint64_t *state, size_t limit) {
  *state = *state * 6364136223846793005u + 1442695040888963407u;
  return (size_t)(*state >> 33) % limit;
}

static void check_offset(Source *source, size_t offset, bool asks_for_line_first) {
  size_t line = 1, column = 1;
  for (size_t i = 0; i < offset; i++) {
    line += source->begin[i] == '\n';
    column = source->begin[i] == '\n' ? 1 : column + 1;
  }
  const char *at = source->begin + offset;
  if (asks_for_line_first)
    assert_ptr_equal(source_pointer(source, line, column), at);
  af_place place = source_place(source, at);
  assert_int_equal(place.line, line);
  assert_int_equal(place.column, column);
  String text = source_line(source, line);
  assert_ptr_equal(text.data, at - (column - 1));
  assert_int_equal(text.size, strcspn(text.data, "\n"));
  assert_null(source_pointer(source, line, text.size + 2));
  assert_true(at < source->end || !source_pointer(source, line + 1, 1));
}

static void check_texts(void *heap) {
  static const size_t line_lengths[] = {1, 2, 40, 1000};
  static char text[LONGEST_TEXT + 1];
  for (uint64_t seed = 0; seed < SEED_COUNT; seed++) {
    uint64_t state = seed;
    size_t size = seed % 3 ? random_below(&state, LONGEST_TEXT) : seed * 160;
    for (size_t i = 0; i < size; i++)
      text[i] = random_below(&state, line_lengths[seed % 4]) ? 'x' : '\n';
    text[size] = '\0';
    Source *source = source_create(arena_create(heap), (af_source){"text", text, size});
    for (int i = 0; i < 200; i++)
      check_offset(source, random_below(&state, size + 1), seed % 2);
    check_offset(source, size, false);
  }
}

static void places_match_a_plain_count(void **state) {
  (void)state;
  run_in_heap(check_texts);
}

int main(void) {
  const struct CMUnitTest tests[] = {cmocka_unit_test(places_match_a_plain_count)};
  return cmocka_run_group_tests(tests, NULL, NULL);
}
