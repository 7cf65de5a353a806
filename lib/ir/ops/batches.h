// Sharing out the ops of a large block.
//
// The parser cuts a long block into batches, by the size of their text. Each later walk hands the
// batches to the workers to attempt, and goes through the results in order.
#ifndef ASMFORM_IR_OPS_BATCHES_H
#define ASMFORM_IR_OPS_BATCHES_H

#include "ir/ops/module_view.h"

// In bytes of text. Under ThreadSanitizer a batch is about one op, so that every test uses threads.
#ifdef ASMFORM_SANITIZE_THREADS
enum { BATCH_SIZE = 48, SMALLEST_SHARED_FILE = 0 };
#else
enum { BATCH_SIZE = 64 * 1024, SMALLEST_SHARED_FILE = 8 * BATCH_SIZE };
#endif
// A larger batch is not attempted. The first worker goes into its ops, and shares out their blocks.
enum { LARGEST_ATTEMPTED_BATCH = 8 * BATCH_SIZE };

// Ends a batch after the block's last op so far. It does nothing if the batch has no ops.
void block_end_batch(af_block *block, size_t text_size);

// From `first` up to but not including `end`, which is NULL at the end of a block.
typedef struct OpRange {
  const af_op *first, *end;
} OpRange;

typedef struct BatchWalk {
  // Runs on any thread, with `view` as its module. Returns its result, in `arena`, or NULL.
  void *(*attempt)(const void *user, af_module *view, OpRange ops, Arena *arena);
  // Takes a result, or does the work itself if it is NULL. Returns false to end the walk.
  bool (*finish)(void *user, OpRange ops, void *result);
} BatchWalk;

// Only walk_batches() needs it.
bool relay_batches(const af_block *block, const af_op *end, BatchWalk walk, void *user);

// Finishes the ops of `block` before `end`, in order. `end` is its last op, or NULL for all.
// Returns false if `finish` did.
static inline bool walk_batches(const af_block *block, const af_op *end, BatchWalk walk,
                                void *user) {
  return block->batches ? relay_batches(block, end, walk, user)
                        : walk.finish(user, (OpRange){block->first_op, end}, NULL);
}

#endif
