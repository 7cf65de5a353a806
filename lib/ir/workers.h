// Giving the workers of a context tasks to attempt, and what keeps their shared state sound.
//
// The first worker is the caller's. It finishes every task, reports every diagnostic, and does all
// else that depends on order. Each member of the crew has another worker, for attempts, and an
// attempt that would report anything is abandoned.
#ifndef ASMFORM_IR_WORKERS_H
#define ASMFORM_IR_WORKERS_H

#include "ir/context.h"

// As a Relay, but an attempt is given a worker.
typedef struct WorkerRelay {
  size_t task_count, lead;
  void *(*attempt)(void *user, af_context *worker, size_t task, Arena *arena);
  bool (*finish)(void *user, size_t task, void *result);
  void *user;
} WorkerRelay;

// Whether this worker may start a relay now.
bool workers_are_available(af_context *context);
// As crew_run().
bool workers_run(af_context *first, WorkerRelay relay);

static inline bool worker_is_alone(const af_context *context) {
  return !context->is_for_attempts && !context->relay_depth;
}

// Returns the worker whose attempt this thread is in, or NULL.
af_context *attempting_worker(void);

// Call it before anything whose effect depends on order. In a worker's attempt it does not return.
void require_first_worker(void);

// Runs `body` while no other worker adds to the shared state, nodes apart. Calls may nest. It must
// leave nothing half-made within reach, since an attempt may be abandoned inside it.
void with_shared_lock(af_context *context, void (*body)(void *data), void *data);

// Adds to a table of the shared state, within with_shared_lock().
void shared_state_insert(af_context *context, SharedTable *table, uint64_t hash, void *entry);

// Call it before changing, in place, something that every worker can read. It requires the first
// worker, and waits for the others.
void workers_recall(void);

#endif
