// A cache may forget but never gives a wrong value, and an index finds what a plain search would.
// RUN: %cc_internal %s %link -lcmocka -o %t && %t
#include "Inputs/in_heap.h"
#include "support/name_index.h"
#include "support/recent.h"
#include "support/table.h"

#include <setjmp.h>
#include <stdarg.h>
#include <stddef.h>

#include <cmocka.h>

static uint32_t next_random(uint64_t *seed) {
  *seed = *seed * 6364136223846793005u + 1442695040888963407u;
  return (uint32_t)(*seed >> 33);
}

// Different numbers give different texts, of many lengths.
static String text_of(Arena *arena, uint32_t number) {
  return string_from(string_format(arena, "%0*u", (int)(number % 90), number));
}

static void use_cache(void *heap) {
  Arena *arena = arena_create(heap), *scratch = arena_create(heap);
  Recent recent = {0};
  size_t hit_count = 0, add_count = 0;
  enum { KEY_COUNT = 4000, ROUNDS = 50000 };
  for (uint64_t round = 0, seed = 1; round < ROUNDS; round++) {
    ArenaMark mark = arena_mark(scratch);
    uint32_t number = next_random(&seed) % KEY_COUNT;
    String key = text_of(scratch, number);
    uint64_t hash = number % 100 ? hash_string(key) : 7; // Some collide.
    if (recent_find(&recent, key, hash)) {
      hit_count++;
    } else {
      *(uint32_t *)recent_add(arena, &recent, key, hash, sizeof number) = number;
      add_count++;
    }
    assert_int_equal(*(const uint32_t *)recent_find(&recent, key, hash), number);
    arena_rewind(scratch, mark);
  }
  assert_true(hit_count > 0 && add_count > KEY_COUNT); // So it has been full.
}

static void use_index(void *heap) {
  Arena *arena = arena_create(heap);
  for (uint64_t count = 0, seed = 2; count < 600; count += 1 + count / 2) {
    String *names = NEW_ARRAY(arena, String, count);
    for (size_t i = 0; i < count; i++)
      names[i] = text_of(arena, next_random(&seed) % 500);
    NameIndex index = name_index_create(names, count);
    for (uint32_t number = 0; number < 500; number++) {
      String name = text_of(arena, number);
      size_t first = 0;
      while (first < count && !string_equal(names[first], name))
        first++;
      assert_int_equal(name_index_find(&index, name), first);
    }
  }
}

// Scopes take a name for one of theirs by its hash alone, and then parse a whole batch again.
static void hash_value_names(void *heap) {
  Arena *arena = arena_create(heap);
  Table hashes = {0};
  for (uint32_t number = 0; number < 200000; number++) {
    char *name = string_format(arena, "%%%u", number);
    uint64_t hash = hash_name(string_from(name));
    assert_false(table_has_hash(&hashes, hash));
    table_insert(arena, &hashes, hash, name);
  }
}

static void test_cache(void **state) {
  (void)state;
  run_in_heap(use_cache);
}

static void test_index(void **state) {
  (void)state;
  run_in_heap(use_index);
}

static void test_hash(void **state) {
  (void)state;
  run_in_heap(hash_value_names);
}

int main(void) {
  const struct CMUnitTest tests[] = {cmocka_unit_test(test_cache), cmocka_unit_test(test_index),
                                     cmocka_unit_test(test_hash)};
  return cmocka_run_group_tests(tests, NULL, NULL);
}
