// An attempt ends by returning or by a jump, so its worker is put in order afterwards.
#include "ir/workers.h"

typedef struct Run {
  af_context *first;
  WorkerRelay relay;
  bool is_complete;
} Run;

typedef struct Attempt {
  const WorkerRelay *relay;
  af_context *worker;
  size_t task;
  Arena *arena;
  void *result;
} Attempt;

// While a relay is under way: the worker for which this thread is attempting or finishing a task.
static _Thread_local af_context *current_worker;

af_context *attempting_worker(void) {
  return current_worker && current_worker->is_for_attempts ? current_worker : NULL;
}

void require_first_worker(void) {
  if (attempting_worker())
    abandon_attempt();
}

// The lock.

static void release_lock(af_context *context) {
  context->holds_lock = false;
  pthread_mutex_unlock(&context->shared->lock);
}

void with_shared_lock(af_context *context, void (*body)(void *data), void *data) {
  if (context->holds_lock) {
    body(data);
    return;
  }
  pthread_mutex_lock(&context->shared->lock);
  context->holds_lock = true;
  context->shared->lock_count++;
  bool had_memory = heap_protect(&context->heap, body, data);
  release_lock(context);
  if (!had_memory)
    heap_exhausted(&context->heap);
}

void shared_state_insert(af_context *context, SharedTable *table, uint64_t hash, void *entry) {
  Arena *arena = context_shared_arena(context);
  shared_table_insert(arena, table, hash, entry);
  if (worker_is_alone(context))
    shared_table_trim(arena, table);
}

// Under the lock a default value is being made, which no attempt has seen yet. Waiting for them
// there would never end.
void workers_recall(void) {
  require_first_worker();
  if (current_worker && !current_worker->holds_lock)
    crew_recall(current_worker->shared->crew);
}

// Attempts.

static void abandon_at_diagnostic(void *user, const af_diagnostic *diagnostic) {
  (void)user;
  (void)diagnostic;
  abandon_attempt();
}

// A jump may have left any of these half-changed. What they held stays in the worker's heap.
static void start_afresh(af_context *worker) {
  if (!worker->scratch)
    worker->scratch = arena_create(&worker->heap);
  diagnostics_init(&worker->diagnostics, worker->arena,
                   (af_diagnostic_handler){abandon_at_diagnostic, NULL});
  worker->methods->start_worker(worker);
  worker->needs_fresh_start = false;
}

static void call_attempt(void *data) {
  Attempt *attempt = data;
  af_context *worker = attempt->worker;
  worker->heap.recovery = attempt->arena->heap->recovery;
  if (worker->needs_fresh_start)
    start_afresh(worker);
  attempt->result =
      attempt->relay->attempt(attempt->relay->user, worker, attempt->task, attempt->arena);
}

// A worker is made by its own thread, so that its memory shares no cache line with another's.
static void *attempt_with_worker(void *user, size_t member, size_t task, Arena *arena) {
  const Run *run = user;
  af_context **slot = &run->first->shared->workers[member];
  af_context *worker = *slot = *slot ? *slot : context_create_worker(run->first, member);
  if (!worker)
    return NULL;
  af_context *outer = current_worker;
  current_worker = worker;
  Attempt attempt = {.relay = &run->relay, .worker = worker, .task = task, .arena = arena};
  if (!heap_protect(arena->heap, call_attempt, &attempt)) {
    if (worker->holds_lock)
      release_lock(worker);
    arena_destroy(worker->scratch);
    worker->scratch = NULL;
    worker->needs_fresh_start = true;
  }
  worker->sources.count = 0;
  worker->heap.recovery = NULL;
  current_worker = outer;
  return attempt.result;
}

// Relays.

bool workers_are_available(af_context *context) {
  enum { DEEPEST_RELAY = 8 }; // Each takes much stack, and the limit on nesting allows for few.
  return context->shared->crew && context->relay_depth < DEEPEST_RELAY &&
         !context->is_for_attempts && !context->holds_lock &&
         context->methods->allows_threads(context);
}

static bool finish_task(void *user, size_t task, void *result) {
  const Run *run = user;
  return run->relay.finish(run->relay.user, task, result);
}

static void run_crew(void *data) {
  Run *run = data;
  Relay relay = {run->relay.task_count, run->relay.lead, attempt_with_worker, finish_task, run};
  run->is_complete = crew_run(run->first->shared->crew, &run->first->heap, relay);
}

bool workers_run(af_context *first, WorkerRelay relay) {
  Run run = {.first = first, .relay = relay};
  af_context *outer = current_worker;
  current_worker = first;
  first->relay_depth++;
  bool had_memory = heap_protect(&first->heap, run_crew, &run);
  first->relay_depth--;
  current_worker = outer;
  if (!first->relay_depth)
    shared_table_trim(first->shared->nodes.arena, &first->shared->nodes.table);
  if (!had_memory)
    heap_exhausted(&first->heap);
  return run.is_complete;
}
