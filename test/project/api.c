// af_load_dialects() loads .td files and projects.
// REQUIRES: mlir-td
// RUN: rm -rf %t && mkdir -p %t/shop && cd %t && cp %examples/tally/Tally.td shop
// RUN: %cc %s %link -lcmocka -o test && ./test
#include "../ir/Inputs/capture.h"
#include "asmform/load.h"

#include <stdlib.h>
#include <unistd.h>

typedef struct Run {
  int error_count;
  size_t allocations_left;
} Run;

static void count_error(void *user, const af_diagnostic *diagnostic) {
  ((Run *)user)->error_count += af_diagnostic_severity(diagnostic) == AF_ERROR;
}

static void *resize(void *user, void *block, size_t size) {
  Run *run = user;
  if (!size) {
    free(block);
    return NULL;
  }
  if (!run->allocations_left)
    return NULL;
  run->allocations_left--;
  return realloc(block, size);
}

static bool reads_tally(Run *run, const char *path, const af_load_options *options) {
  static const char text[] = "%0 = tally.new \"visits\" from 10 : !tally.counter<16>";
  af_context *context =
      af_context_create((af_diagnostic_handler){count_error, run}, 0, &(af_allocator){resize, run});
  bool ok = context && af_load_dialects(context, &path, 1, options) &&
            af_parse_module(context, (af_source){"input", text, sizeof(text) - 1});
  af_context_destroy(context);
  return ok;
}

static void loads_files_and_folders(void **state) {
  (void)state;
  Run run = {.allocations_left = SIZE_MAX};
  assert_true(reads_tally(&run, "shop/Tally.td", NULL));
  assert_true(reads_tally(&run, "shop", NULL));
  assert_int_equal(run.error_count, 0);
  assert_false(reads_tally(&run, "Missing.td", NULL));
  assert_int_equal(run.error_count, 1);
}

// The cache is cold until a run gets far enough, and warm in the second round.
static void survives_each_lack_of_memory(void **state) {
  (void)state;
  for (int round = 0; round < 2; round++) {
    size_t allowance = 0;
    while (!reads_tally(&(Run){.allocations_left = allowance}, "shop",
                        &(af_load_options){.cache_folder = "cache"}))
      assert_true(++allowance < 10000);
    assert_true(allowance > 0);
  }
  assert_int_equal(access("cache", F_OK), 0);
}

int main(void) {
  const struct CMUnitTest tests[] = {cmocka_unit_test(loads_files_and_folders),
                                     cmocka_unit_test(survives_each_lack_of_memory)};
  return cmocka_run_group_tests(tests, NULL, NULL);
}
