// A context uses threads only if it is asked to, and all its hooks allow it. Running out of memory
// on any of them is an error or no matter, and leaks nothing.
// RUN: %cc %s -DOP_COUNT=%if thread-sanitizer %{200%} %else %{6000%} %link_runtime -lcmocka -o %t
// RUN: %t
#include "../ir/Inputs/capture.h"

#include "asmform/hooks.h"

#include <stdatomic.h>
#include <stdlib.h>

static char text[OP_COUNT * 128];
static Text messages;
static af_context *first;
static _Atomic size_t own_calls, other_calls;

static int write_program(void **state) {
  (void)state;
  char *end = text + sprintf(text, "%%v0 = \"t.start\"() : () -> i32\n");
  for (int i = 1; i < OP_COUNT; i++)
    end += sprintf(end,
                   "%%v%d = \"t.step\"(%%v%d) {builtin.mark = %d : i32, map = affine_map<(i) -> "
                   "(i + %d)>} : (i32) -> i32\n",
                   i, i / 2, i, i % 7);
  return 0;
}

static bool count_call(af_context *context, const af_op *op, af_named_attribute attribute) {
  (void)attribute;
  ++*(context == first ? &own_calls : &other_calls);
  return af_op_context(op) == context;
}

static bool add_to_hash(void *user, const char *data, size_t size) {
  for (size_t i = 0; i < size; i++)
    *(uint64_t *)user = *(uint64_t *)user * 31 + (unsigned char)data[i];
  return true;
}

// Returns a hash of the output, or 0 after an error.
static uint64_t round_trip(size_t threads, bool is_thread_safe, const af_allocator *allocator) {
  af_dialect_hooks hooks = {
      .dialect = "builtin", .verify_op_attribute = count_call, .is_thread_safe = is_thread_safe};
  own_calls = other_calls = 0;
  text_clear(&messages);
  first = af_context_create((af_diagnostic_handler){log_diagnostic, &messages},
                            AF_ALLOW_UNREGISTERED, allocator);
  uint64_t hash = 0;
  bool succeeded = first && af_register_hooks(first, &hooks) &&
                   (!threads || af_context_use_threads(first, threads)) &&
                   af_write_op(af_module_root(af_parse_module(first, source_of(text))), NULL,
                               (af_writer){add_to_hash, &hash});
  af_context_destroy(first);
  return succeeded ? hash : 0;
}

static void one_thread_is_the_default(void **state) {
  (void)state;
  assert_true(round_trip(0, true, NULL));
  assert_int_equal(own_calls, OP_COUNT - 1);
  assert_int_equal(other_calls, 0);
}

static void hooks_must_allow_threads(void **state) {
  (void)state;
  assert_true(round_trip(3, false, NULL));
  assert_int_equal(own_calls, OP_COUNT - 1);
  assert_int_equal(other_calls, 0);
}

static void attempts_do_all_the_work(void **state) {
  (void)state;
  uint64_t expected = round_trip(0, true, NULL);
  assert_int_equal(round_trip(3, true, NULL), expected);
  assert_int_equal(own_calls, 0);
  assert_int_equal(other_calls, OP_COUNT - 1);
}

static void threads_are_chosen_once(void **state) {
  (void)state;
  text_clear(&messages);
  af_context *context =
      af_context_create((af_diagnostic_handler){log_diagnostic, &messages}, 0, NULL);
  assert_true(af_context_use_threads(context, 2));
  assert_false(af_context_use_threads(context, 3));
  assert_string_equal(messages.data, "0:0: the context already has its threads\n");
  af_context_destroy(context);
}

static void memory_can_run_out_anywhere(void **state) {
  (void)state;
  enum { TRIAL_COUNT = 24 };
  Budget ample = {0};
  uint64_t expected = round_trip(3, true, &(af_allocator){resize_within_budget, &ample});
  size_t failures = 0;
  for (size_t trial = 0; trial < TRIAL_COUNT; trial++) {
    Budget budget = {.first_failure = ample.requests * trial / TRIAL_COUNT,
                     .failure_count = trial % 2 ? 1 : ample.requests * 100};
    uint64_t hash = round_trip(3, true, &(af_allocator){resize_within_budget, &budget});
    assert_true(hash ? hash == expected : strstr(messages.data, "out of memory") != NULL);
    assert_int_equal(budget.live_blocks, 0);
    failures += !hash;
  }
  assert_true(failures > 0 && failures < TRIAL_COUNT);
}

int main(void) {
  const struct CMUnitTest tests[] = {
      cmocka_unit_test(one_thread_is_the_default),   cmocka_unit_test(hooks_must_allow_threads),
      cmocka_unit_test(attempts_do_all_the_work),    cmocka_unit_test(threads_are_chosen_once),
      cmocka_unit_test(memory_can_run_out_anywhere),
  };
  return cmocka_run_group_tests(tests, write_program, NULL);
}
