// Recording the batches of a block, and running a relay over them.
#include "ir/ops/batches.h"

typedef struct Batch {
  const af_op *last;
  bool is_large;
} Batch;

// The ops after the last of these are one more batch.
typedef struct Batches {
  VECTOR(Batch) ended;
} Batches;

typedef struct Walk {
  const af_block *block;
  const af_op *end;
  BatchWalk steps;
  void *user;
} Walk;

void block_end_batch(af_block *block, size_t text_size) {
  Batches *batches = block->batches;
  if (block->last_op == (batches ? VECTOR_LAST(&batches->ended).last : NULL))
    return;
  Arena *arena = module_header(block->module)->arena;
  if (!batches)
    batches = NEW(arena, Batches);
  VECTOR_PUSH(arena, &batches->ended, (Batch){block->last_op, text_size > LARGEST_ATTEMPTED_BATCH});
  block->batches = batches;
}

static const af_op *op_after(const Walk *walk, Batch batch) {
  return batch.last == walk->end ? walk->end : batch.last->next;
}

static OpRange range_of(const Walk *walk, size_t task) {
  const Batches *batches = walk->block->batches;
  return (OpRange){task ? op_after(walk, batches->ended.items[task - 1]) : walk->block->first_op,
                   task < batches->ended.count ? op_after(walk, batches->ended.items[task])
                                               : walk->end};
}

typedef struct Outcome {
  void *result;
  const Addition *additions;
  size_t addition_count;
} Outcome;

static void *attempt_batch(void *user, af_context *worker, size_t task, Arena *arena) {
  const Walk *walk = user;
  const Batches *batches = walk->block->batches;
  if (task < batches->ended.count && batches->ended.items[task].is_large)
    return NULL;
  af_module *view = module_view_open(walk->block->module, worker);
  view->holds_additions = true;
  Outcome outcome = {.result = walk->steps.attempt(walk->user, view, range_of(walk, task), arena)};
  outcome.addition_count = view->additions.count;
  outcome.additions =
      arena_copy(arena, view->additions.items, view->additions.count * sizeof(Addition));
  return outcome.result ? arena_copy(arena, &outcome, sizeof outcome) : NULL;
}

static bool finish_batch(void *user, size_t task, void *attempted) {
  const Walk *walk = user;
  const Outcome *outcome = attempted;
  af_module *module = walk->block->module;
  for (size_t i = 0; outcome && i < outcome->addition_count; i++)
    VECTOR_PUSH(module->arena, &module->additions, outcome->additions[i]);
  return walk->steps.finish(walk->user, range_of(walk, task), outcome ? outcome->result : NULL);
}

bool relay_batches(const af_block *block, const af_op *end, BatchWalk walk, void *user) {
  enum { LEAD = 4 }; // A result may hold the text of its batch, so few may wait.
  af_context *context = module_header(block->module)->context;
  if (block->batches->ended.count < 2 || !workers_are_available(context))
    return walk.finish(user, (OpRange){block->first_op, end}, NULL);
  module_share(block->module);
  Walk state = {block, end, walk, user};
  return workers_run(context, (WorkerRelay){block->batches->ended.count + 1, LEAD, attempt_batch,
                                            finish_batch, &state});
}
