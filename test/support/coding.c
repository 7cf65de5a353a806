// Hexadecimal and base64, at each length and with a fault at each place.
// RUN: %cc_internal %s %link -lcmocka -o %t && %t
#include "support/coding.h"

#include <cmocka.h>
#include <ctype.h>
#include <stdio.h>

enum { LONGEST = 70 };

static void fill(unsigned char *bytes) {
  for (size_t i = 0; i < LONGEST; i++)
    bytes[i] = (unsigned char)(i * 37 + 250);
}

static void hex_matches_printf_and_reads_back(void **arena) {
  unsigned char bytes[LONGEST], decoded[LONGEST];
  char expected[2 * LONGEST + 1];
  fill(bytes);
  for (size_t size = 1; size <= LONGEST; size++) {
    snprintf(expected + 2 * (size - 1), 3, "%02X", bytes[size - 1]);
    Buffer text = {.arena = *arena};
    hex_encode(&text, bytes, size);
    assert_string_equal(buffer_string(&text).data, expected);
    assert_true(hex_decode(buffer_string(&text), decoded));
    assert_memory_equal(decoded, bytes, size);
  }
}

static void hex_takes_only_digits(void **arena) {
  (void)arena;
  char text[LONGEST];
  unsigned char decoded[LONGEST];
  for (size_t place = 0; place < LONGEST; place++) {
    for (int c = 0; c < 256; c++) {
      memset(text, '0', sizeof text);
      text[place] = (char)c;
      assert_int_equal(hex_decode((String){text, sizeof text}, decoded), isxdigit(c) != 0);
    }
  }
  assert_false(hex_decode(AF_STRING("123"), decoded));
}

static void base64_reads_back(void **arena) {
  unsigned char bytes[LONGEST];
  fill(bytes);
  for (size_t size = 1, fault; size <= LONGEST; size++) {
    Buffer text = {.arena = *arena}, decoded = {.arena = *arena};
    base64_encode(&text, bytes, size);
    assert_true(base64_decode(&decoded, buffer_string(&text), &fault));
    assert_int_equal(decoded.size, size);
    assert_memory_equal(decoded.data, bytes, size);
  }
}

static void base64_pads_and_finds_faults(void **arena) {
  Buffer text = {.arena = *arena};
  base64_encode(&text, "form", 4);
  assert_string_equal(buffer_string(&text).data, "Zm9ybQ==");
  size_t fault;
  assert_false(base64_decode(&text, AF_STRING("Zm=y"), &fault));
  assert_int_equal(fault, 2);
  assert_false(base64_decode(&text, AF_STRING("Zm9yb"), &fault));
  assert_int_equal(fault, 5);
}

int main(void) {
  Heap heap;
  heap_init(&heap, NULL);
  Arena *arena = arena_create(&heap);
  const struct CMUnitTest tests[] = {
      cmocka_unit_test_prestate(hex_matches_printf_and_reads_back, arena),
      cmocka_unit_test_prestate(hex_takes_only_digits, arena),
      cmocka_unit_test_prestate(base64_reads_back, arena),
      cmocka_unit_test_prestate(base64_pads_and_finds_faults, arena),
  };
  int failures = cmocka_run_group_tests(tests, NULL, NULL);
  heap_release(&heap);
  return failures;
}
