// The context: a worker, and the state that it shares with other workers.
//
// An af_context is one worker. Its memory, diagnostics and caches are its own, so it may write to
// them at any time. What is interned or bound is shared: an entry is added once, under a lock,
// and is only read from then on.
#ifndef ASMFORM_IR_CONTEXT_H
#define ASMFORM_IR_CONTEXT_H

#include "ir/dialect.h"
#include "ir/nodes/node.h"
#include "support/crew.h"
#include "support/diagnostic.h"
#include "support/float.h"
#include "support/lock.h"
#include "support/mlir_version.h"
#include "support/shared_table.h"

// Nodes are added all the time, so they do not wait for the lock that is held while an op is bound.
typedef struct NodeTable {
  SharedTable table;
  pthread_mutex_t lock; // Whoever holds it takes no other, and does not jump.
  Heap heap;
  Arena *arena; // NULL until the table first grows.
} NodeTable;

typedef struct SharedState {
  NodeTable nodes;
  SharedTable op_kinds;
  SharedTable kept_texts; // By their text without its spaces. See nodes/kept_text.h.
  pthread_mutex_t lock;   // See workers.h.
  size_t lock_count;      // How often it has been taken.
  Heap heap;
  Arena *arena; // Holds the tables. What they point to is in the arena of the worker that made it.

  // Only the first worker uses these.
  StringMap resources; // By resource_full_name().
  uint64_t distinct_count;

  Crew *crew;           // NULL if there is one thread.
  af_context **workers; // For each member of the crew. Each is NULL until its first attempt.
} SharedState;

// What a worker remembers about one node.
typedef struct NodeCache {
  uint32_t text_stamp; // Which printer `text` belongs to.
  const struct PrintedText *text;
} NodeCache;

// Is told now and then how far a large file has been parsed. `passed` may be NULL.
typedef struct ParseProgress {
  void (*passed)(void *user, const char *end);
  void *user;
} ParseProgress;

enum { CACHED_INTEGER_WIDTHS = 65 };

struct af_context {
  // The same in every worker.
  SharedState *shared;
  struct Registry *registry; // Private to lib/interp.
  const DialectMethods *methods;
  uint32_t flags; // af_context_flag bits.

  // This worker's own.
  Heap heap;
  Arena *arena;   // Lives as long as the shared state.
  Arena *scratch; // For a builder's temporary arrays: mark it, and rewind it before returning.
  Diagnostics diagnostics;
  ParseProgress progress;
  struct Interpreter *interpreter; // Private to lib/interp.
  VECTOR(NodeCache) node_caches;   // By the node's id. It may not reach the newest nodes.
  uint32_t printer_count;
  const Node *quoted_kept_text; // The latest that was turned into text for a message.
  const af_type *signless_types[CACHED_INTEGER_WIDTHS]; // Each is NULL until it is first used.
  const af_type *float_types[FLOAT_KIND_COUNT];
  const af_type *index_type, *none_type;
  const af_attribute *unit, *empty_dictionary, *unknown_location;
  // The texts that are still in memory, so that a diagnostic at a location can show its line.
  VECTOR(Source *) sources;

  // See workers.h.
  bool is_for_attempts, needs_fresh_start, holds_lock;
  size_t member;        // Of the crew, if it is for attempts.
  unsigned relay_depth; // How many relays the first worker is in.
};

// Returns the first worker of a new shared state with no dialects, or NULL if memory ran out.
af_context *context_create(af_diagnostic_handler handler, uint32_t flags,
                           const af_allocator *allocator, const DialectMethods *methods);

// Returns a worker for the attempts of a member of the crew, or NULL if memory ran out.
af_context *context_create_worker(const af_context *first, size_t member);

// Returns the size that the limits on expanding aliases grow with. The heap stands for the input if
// that is not known, although threads spread the IR over several.
static inline size_t context_job_size(const af_context *context) {
  enum { HEAP_BYTES_PER_INPUT_BYTE = 8 };
  const Heap *heap = &context->heap;
  return heap->input_size ? HEAP_BYTES_PER_INPUT_BYTE * heap->input_size : heap->size;
}

// Returns the arena in which to grow a shared table or vector. If memory runs out there, it is this
// worker's call that fails.
static inline Arena *context_shared_arena(const af_context *context) {
  context->shared->heap.recovery = context->heap.recovery;
  return context->shared->arena;
}

// It is 0 if it is only assumed.
static inline unsigned context_mlir_version(const af_context *context) {
  return (uint8_t)(context->flags / AF_MLIR_VERSION(1));
}

static inline bool context_has(const af_context *context, MlirFeature feature) {
  return mlir_has(context_mlir_version(context), feature);
}

// Returns NULL if the worker remembers nothing about the node.
static inline const NodeCache *node_cache_find(const af_context *context, const Node *node) {
  return node->id < context->node_caches.count ? &context->node_caches.items[node->id] : NULL;
}

// Returns the node's cache for writing. It is valid until the next call.
NodeCache *node_cache(af_context *context, const Node *node);

void context_add_source(af_context *context, Source *source);
// Does nothing if the source was not added.
void context_remove_source(af_context *context, const Source *source);

// Ends a call that ran out of memory. Only CONTEXT_PROTECT needs it.
void context_recover(af_context *context);

// Makes a public function safe when memory runs out. Put it first in the function, where `call` is
// a call of that same function with the same arguments. Under heap_protect() it does nothing.
// Otherwise it makes the call under protection and returns the result, or reports that memory ran
// out and returns 0. (node_intern() protects itself.)
#define CONTEXT_PROTECT(context, Result, call)                                                     \
  do {                                                                                             \
    if (!(context)->heap.recovery) {                                                               \
      af_context *volatile protected_context = (context);                                          \
      jmp_buf recovery;                                                                            \
      if (setjmp(recovery)) {                                                                      \
        context_recover(protected_context);                                                        \
        return 0;                                                                                  \
      }                                                                                            \
      protected_context->heap.recovery = &recovery;                                                \
      Result protected_result = (call);                                                            \
      protected_context->heap.recovery = NULL;                                                     \
      return protected_result;                                                                     \
    }                                                                                              \
  } while (0)

#endif
