// A relay finishes every task in order, whatever becomes of the attempts.
// RUN: %cc_internal %s %link -lcmocka -o %t && %t
#include "../ir/Inputs/capture.h"

#include "support/crew.h"

#include <stdatomic.h>

enum { TASK_COUNT = 500, MEMBER_COUNT = 4, LEAD = 3 };

typedef struct Row {
  Heap heap;
  Crew *crew;
  Relay relay;
  bool is_complete;
  _Atomic size_t finished_count, greatest_lead;
  size_t adopted_count;
  size_t version; // Attempts read it, and only a recall makes it safe to change.
} Row;

static void *attempt_square(void *user, size_t member, size_t task, Arena *arena) {
  Row *row = user;
  size_t lead = task - row->finished_count;
  if (lead > row->greatest_lead)
    row->greatest_lead = lead;
  if (task % 5 == 1 || member >= MEMBER_COUNT)
    return NULL;
  if (task % 5 == 2)
    abandon_attempt();
  return arena_copy(arena, &(size_t){task * task + row->version}, sizeof(size_t));
}

static bool finish_square(void *user, size_t task, void *result) {
  Row *row = user;
  abandon_attempt(); // This is no attempt, so nothing happens.
  assert_int_equal(task, row->finished_count++);
  if (result)
    assert_int_equal(*(size_t *)result, task * task + row->version);
  row->adopted_count += result != NULL;
  return true;
}

static void run_relay(void *data) {
  Row *row = data;
  if (!row->crew)
    row->crew = crew_create(arena_create(&row->heap), MEMBER_COUNT);
  row->is_complete = crew_run(row->crew, &row->heap, row->relay);
}

// Returns false if memory ran out.
static bool run_row(Row *row, bool (*finish)(void *, size_t, void *)) {
  heap_init(&row->heap, NULL);
  row->relay = (Relay){TASK_COUNT, LEAD, attempt_square, finish, row};
  bool had_memory = heap_protect(&row->heap, run_relay, row);
  crew_disband(row->crew);
  heap_release(&row->heap);
  return had_memory;
}

static void results_come_in_order(void **state) {
  (void)state;
  Row row = {0};
  assert_true(run_row(&row, finish_square) && row.is_complete);
  assert_int_equal(row.finished_count, TASK_COUNT);
  assert_int_equal(row.adopted_count, TASK_COUNT * 3 / 5);
  assert_true(row.greatest_lead < LEAD * MEMBER_COUNT);
}

static bool finish_and_change(void *user, size_t task, void *result) {
  Row *row = user;
  finish_square(row, task, result);
  if (task % 20 == 0) {
    crew_recall(row->crew);
    row->version++;
  }
  return true;
}

static void a_recall_drops_stale_results(void **state) {
  (void)state;
  Row row = {0};
  assert_true(run_row(&row, finish_and_change) && row.is_complete);
  assert_true(row.adopted_count > 0);
}

static bool finish_with_inner_relay(void *user, size_t task, void *result) {
  Row *row = user;
  Row inner = {0};
  if (task % 100 == 0) {
    assert_true(crew_run(row->crew, &row->heap,
                         (Relay){TASK_COUNT, LEAD, attempt_square, finish_square, &inner}));
    assert_int_equal(inner.adopted_count, TASK_COUNT * 3 / 5);
  }
  return finish_square(row, task, result);
}

static void relays_nest(void **state) {
  (void)state;
  Row row = {0};
  assert_true(run_row(&row, finish_with_inner_relay) && row.is_complete);
  assert_int_equal(row.adopted_count, TASK_COUNT * 3 / 5);
}

static bool finish_ten(void *user, size_t task, void *result) {
  return task < 10 && finish_square(user, task, result);
}

static void a_relay_can_end_early(void **state) {
  (void)state;
  Row row = {0};
  assert_true(run_row(&row, finish_ten) && !row.is_complete);
  assert_int_equal(row.finished_count, 10);
}

static bool finish_out_of_memory(void *user, size_t task, void *result) {
  if (!finish_ten(user, task, result))
    heap_exhausted(&((Row *)user)->heap);
  return true;
}

static void the_caller_can_run_out_of_memory(void **state) {
  (void)state;
  Row row = {0};
  assert_false(run_row(&row, finish_out_of_memory));
  assert_int_equal(row.finished_count, 10);
}

int main(void) {
  const struct CMUnitTest tests[] = {
      cmocka_unit_test(results_come_in_order),
      cmocka_unit_test(a_recall_drops_stale_results),
      cmocka_unit_test(relays_nest),
      cmocka_unit_test(a_relay_can_end_early),
      cmocka_unit_test(the_caller_can_run_out_of_memory),
  };
  return cmocka_run_group_tests(tests, NULL, NULL);
}
