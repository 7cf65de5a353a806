// A pool gives freed blocks out again, never one that is in use, and leaks none.
// RUN: %cc_internal %s %link -lcmocka -o %t && %t
#include "../ir/Inputs/capture.h"

#include "support/block_pool.h"

enum { LIVE_COUNT = 3 * POOLED_BLOCK_COUNT, STEP_COUNT = 4000, MARK_SIZE = 16 };

static void blocks_keep_their_contents(void **state) {
  (void)state;
  static const size_t sizes[] = {0, 0, 0, MARK_SIZE, 100, 2048, 32768, 1 << 20};
  Budget budget = {.first_failure = 200, .failure_count = 20};
  BlockPool pool;
  af_allocator memory = block_pool_init(&pool, (af_allocator){resize_within_budget, &budget});
  unsigned char *live[LIVE_COUNT] = {0};
  uint64_t random = 1;
  for (size_t step = 0; step < STEP_COUNT; step++) {
    random = random * 6364136223846793005u + 1442695040888963407u;
    size_t i = (random >> 33) % LIVE_COUNT, size = sizes[random >> 61];
    unsigned char *resized = memory.resize(memory.user, live[i], size);
    if (size && !resized)
      continue;
    if (resized && live[i])
      assert_int_equal(resized[MARK_SIZE - 1], i);
    live[i] = resized ? memset(resized, (int)i, MARK_SIZE) : NULL;
  }
  for (size_t i = 0; i < LIVE_COUNT; i++)
    memory.resize(memory.user, live[i], 0);
  assert_true(budget.live_blocks <= POOLED_BLOCK_COUNT);
  block_pool_finish(&pool);
  assert_int_equal(budget.live_blocks, 0);
}

// Under AddressSanitizer the pool keeps nothing.
static void a_freed_block_is_reused(void **state) {
  (void)state;
#ifdef __SANITIZE_ADDRESS__
  skip();
#endif
  Budget budget = {0};
  BlockPool pool;
  af_allocator memory = block_pool_init(&pool, (af_allocator){resize_within_budget, &budget});
  for (int i = 0; i < 3; i++)
    memory.resize(memory.user, memory.resize(memory.user, NULL, 100), 0);
  assert_int_equal(budget.requests, 1);
  block_pool_finish(&pool);
}

int main(void) {
  const struct CMUnitTest tests[] = {cmocka_unit_test(blocks_keep_their_contents),
                                     cmocka_unit_test(a_freed_block_is_reused)};
  return cmocka_run_group_tests(tests, NULL, NULL);
}
