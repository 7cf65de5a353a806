// One mutex guards a crew. It is taken only between tasks, which last a millisecond or so.
#define _GNU_SOURCE // NOLINT: for sched_getaffinity().
#include "support/crew.h"

#include "support/block_pool.h"

#include <sched.h>
#include <sys/resource.h>

// A main thread has 8 MiB as a rule, and the limit on depth counts on that.
enum { STACK_SIZE = 8 * 1024 * 1024, LARGEST_USUAL_CREW = 8 };

typedef struct Attempt {
  const Relay *relay;
  size_t member, task;
  Heap heap;
  void *result;
  size_t recall_count; // The crew's, when it began.
  bool has_ended;
} Attempt;

// A relay that is under way.
typedef struct Run {
  Crew *crew;
  Heap *heap; // The caller's.
  Relay relay;
  Attempt *attempts; // A ring, which holds those from `finished_count` up to `begun_count`.
  size_t ring_size;
  BlockPool *pool; // Of the attempts' heaps.
  size_t begun_count, finished_count;
  size_t busy_count;
  bool is_complete;
  struct Run *outer;
} Run;

typedef struct Member {
  Crew *crew;
  pthread_t thread;
} Member;

struct Crew {
  pthread_mutex_t mutex;
  pthread_cond_t task_opened, attempt_ended;
  Member *members;
  cpu_set_t processors;       // Those that the caller may use.
  size_t size, started_count; // Both count the caller.
  Run *innermost;
  size_t recall_count;
  bool is_recalled, is_disbanded;
};

static _Thread_local Heap *attempt_heap;

// A thread takes far more addresses than memory: a stack, and an arena of malloc(). Under a limit
// on those, it could starve a job that one thread would finish.
static bool is_limited(int resource) {
  struct rlimit limit;
  return getrlimit(resource, &limit) == 0 && limit.rlim_cur != RLIM_INFINITY;
}

bool addresses_are_limited(void) { return is_limited(RLIMIT_AS) || is_limited(RLIMIT_DATA); }

size_t crew_usual_size(void) {
  if (addresses_are_limited())
    return 1;
  cpu_set_t processors;
  size_t count =
      sched_getaffinity(0, sizeof processors, &processors) ? 1 : (size_t)CPU_COUNT(&processors);
  return count < LARGEST_USUAL_CREW ? count : LARGEST_USUAL_CREW;
}

Crew *crew_create(Arena *arena, size_t size) {
  Crew *crew = NEW(arena, Crew);
  crew->size = size < LARGEST_CREW ? size : LARGEST_CREW;
  crew->members = NEW_ARRAY(arena, Member, crew->size);
  crew->started_count = 1;
  lock_init(&crew->mutex);
  pthread_cond_init(&crew->task_opened, NULL);
  pthread_cond_init(&crew->attempt_ended, NULL);
  return crew;
}

void crew_disband(Crew *crew) {
  if (!crew)
    return;
  pthread_mutex_lock(&crew->mutex);
  crew->is_disbanded = true;
  pthread_cond_broadcast(&crew->task_opened);
  pthread_mutex_unlock(&crew->mutex);
  for (size_t i = 1; i < crew->started_count; i++)
    pthread_join(crew->members[i].thread, NULL);
  pthread_cond_destroy(&crew->attempt_ended);
  pthread_cond_destroy(&crew->task_opened);
  pthread_mutex_destroy(&crew->mutex);
}

size_t crew_size(const Crew *crew) { return crew->size; }

void abandon_attempt(void) {
  if (attempt_heap)
    heap_exhausted(attempt_heap);
}

// Attempts. These functions hold the mutex, except while the attempt itself runs.

static bool has_open_task(const Run *run) {
  return run->begun_count < run->relay.task_count &&
         run->begun_count < run->finished_count + run->ring_size;
}

static void call_attempt(void *data) {
  Attempt *attempt = data;
  const Relay *relay = attempt->relay;
  attempt->result =
      relay->attempt(relay->user, attempt->member, attempt->task, arena_create(&attempt->heap));
}

static void attempt_next_task(Run *run, size_t member) {
  Crew *crew = run->crew;
  size_t task = run->begun_count++;
  Attempt *attempt = &run->attempts[task % run->ring_size];
  attempt->member = member;
  attempt->task = task;
  attempt->recall_count = crew->recall_count;
  run->busy_count++;
  pthread_mutex_unlock(&crew->mutex);

  attempt->result = NULL;
  attempt_heap = &attempt->heap;
  heap_protect(&attempt->heap, call_attempt, attempt);
  attempt_heap = NULL;
  if (!attempt->result)
    heap_release(&attempt->heap);

  pthread_mutex_lock(&crew->mutex);
  attempt->has_ended = true;
  run->busy_count--;
  pthread_cond_signal(&crew->attempt_ended);
}

// The caller waits for the innermost relay, so that comes first.
static void *serve(void *data) {
  Member *member = data;
  Crew *crew = member->crew;
  sched_setaffinity(0, sizeof crew->processors, &crew->processors);
  pthread_mutex_lock(&crew->mutex);
  while (!crew->is_disbanded) {
    Run *run = crew->is_recalled ? NULL : crew->innermost;
    while (run && !has_open_task(run))
      run = run->outer;
    if (run)
      attempt_next_task(run, (size_t)(member - crew->members));
    else
      pthread_cond_wait(&crew->task_opened, &crew->mutex);
  }
  pthread_mutex_unlock(&crew->mutex);
  return NULL;
}

// The caller's side.

// Linux often starts a thread beside its maker, and takes many milliseconds to move one of them.
// The thread lifts the restriction as soon as it runs.
static void start_elsewhere(Crew *crew, pthread_attr_t *attributes) {
  int own = sched_getcpu();
  if (own < 0 || sched_getaffinity(0, sizeof crew->processors, &crew->processors))
    return;
  cpu_set_t others = crew->processors;
  CPU_CLR((size_t)own, &others);
  if (CPU_COUNT(&others))
    pthread_attr_setaffinity_np(attributes, sizeof others, &others);
}

static void start_members(Crew *crew) {
  pthread_attr_t attributes;
  if (crew->started_count == crew->size || pthread_attr_init(&attributes))
    return;
  pthread_attr_setstacksize(&attributes, STACK_SIZE);
  start_elsewhere(crew, &attributes);
  for (; crew->started_count < crew->size; crew->started_count++) {
    Member *member = &crew->members[crew->started_count];
    member->crew = crew;
    if (pthread_create(&member->thread, &attributes, serve, member))
      break;
  }
  pthread_attr_destroy(&attributes);
}

// Attempts tasks until the attempt at this one has ended, and returns its result.
static void *await_result(Run *run, size_t task) {
  Crew *crew = run->crew;
  Attempt *attempt = &run->attempts[task % run->ring_size];
  pthread_mutex_lock(&crew->mutex);
  run->finished_count = task;
  crew->is_recalled = false;
  pthread_cond_broadcast(&crew->task_opened);
  while (!attempt->has_ended) {
    if (has_open_task(run))
      attempt_next_task(run, 0);
    else
      pthread_cond_wait(&crew->attempt_ended, &crew->mutex);
  }
  attempt->has_ended = false;
  pthread_mutex_unlock(&crew->mutex);
  return attempt->recall_count == crew->recall_count ? attempt->result : NULL;
}

static void finish_tasks(void *data) {
  Run *run = data;
  for (size_t task = 0; task < run->relay.task_count; task++) {
    void *result = await_result(run, task);
    Heap *heap = &run->attempts[task % run->ring_size].heap;
    heap->recovery = run->heap->recovery;
    if (!run->relay.finish(run->relay.user, task, result))
      return;
    heap_release(heap);
  }
  run->is_complete = true;
}

// The caller holds the mutex, and has seen to it that no more begin.
static void await_attempts(const Run *run) {
  while (run->busy_count)
    pthread_cond_wait(&run->crew->attempt_ended, &run->crew->mutex);
}

static void end_run(Run *run) {
  Crew *crew = run->crew;
  pthread_mutex_lock(&crew->mutex);
  crew->innermost = run->outer;
  await_attempts(run);
  pthread_mutex_unlock(&crew->mutex);
  for (size_t i = 0; i < run->ring_size; i++)
    heap_release(&run->attempts[i].heap);
  block_pool_finish(run->pool);
}

bool crew_run(Crew *crew, Heap *heap, Relay relay) {
  Run run = {.crew = crew, .heap = heap, .relay = relay, .ring_size = relay.lead * crew->size};
  if (run.ring_size > relay.task_count)
    run.ring_size = relay.task_count;
  Arena *arena = arena_create(heap);
  run.attempts = NEW_ARRAY(arena, Attempt, run.ring_size);
  run.pool = NEW(arena, BlockPool);
  af_allocator allocator = block_pool_init(run.pool, heap->allocator);
  for (size_t i = 0; i < run.ring_size; i++) {
    run.attempts[i].relay = &run.relay;
    heap_init(&run.attempts[i].heap, &allocator);
  }
  start_members(crew);
  pthread_mutex_lock(&crew->mutex);
  run.outer = crew->innermost;
  crew->innermost = &run;
  pthread_mutex_unlock(&crew->mutex);

  bool had_memory = heap_protect(heap, finish_tasks, &run);
  end_run(&run);
  arena_destroy(arena);
  if (!had_memory)
    heap_exhausted(heap);
  return run.is_complete;
}

typedef struct Errand {
  Crew *crew;
  Heap *heap;
  Relay relay;
  bool is_complete;
} Errand;

static void run_errand(void *data) {
  Errand *errand = data;
  errand->is_complete = crew_run(errand->crew, errand->heap, errand->relay);
}

bool relay_run(Heap *heap, size_t size, Relay relay) {
  if (size == 1 || relay.task_count < 2) {
    size_t task = 0;
    while (task < relay.task_count && relay.finish(relay.user, task, NULL))
      task++;
    return task == relay.task_count;
  }
  Arena *arena = arena_create(heap);
  Errand errand = {.crew = crew_create(arena, size), .heap = heap, .relay = relay};
  bool had_memory = heap_protect(heap, run_errand, &errand);
  crew_disband(errand.crew);
  arena_destroy(arena);
  if (!had_memory)
    heap_exhausted(heap);
  return errand.is_complete;
}

void crew_recall(Crew *crew) {
  pthread_mutex_lock(&crew->mutex);
  crew->is_recalled = true;
  crew->recall_count++;
  for (const Run *run = crew->innermost; run; run = run->outer)
    await_attempts(run);
  pthread_mutex_unlock(&crew->mutex);
}
