// The context: memory, diagnostics, interned nodes, and the way to dialects.
#ifndef ASMFORM_IR_CONTEXT_H
#define ASMFORM_IR_CONTEXT_H

#include "ir/dialect.h"
#include "ir/nodes/node.h"
#include "support/diagnostic.h"
#include "support/float.h"
#include "support/table.h"

enum { CACHED_INTEGER_WIDTHS = 65 };

struct af_context {
  Heap heap;
  Arena *arena;   // Lives as long as the context.
  Arena *scratch; // For a builder's temporary arrays: mark it, and rewind it before returning.
  Diagnostics diagnostics;
  uint32_t flags; // af_context_flag bits.

  const DialectMethods *methods;
  struct Registry *registry; // Private to lib/interp.

  Table nodes;
  StringMap resources; // By resource_full_name().
  Table op_kinds;
  uint64_t distinct_count;
  uint32_t printer_count;
  const af_type *signless_types[CACHED_INTEGER_WIDTHS]; // Each is NULL until it is first used.
  const af_type *float_types[FLOAT_KIND_COUNT];
  const af_type *index_type, *none_type;
  const af_attribute *unit, *empty_dictionary, *unknown_location;

  // The texts that are still in memory, so that a diagnostic at a location can show its line.
  VECTOR(Source *) sources;
};

// Returns a context with no dialects, or NULL if memory ran out.
af_context *context_create(af_diagnostic_handler handler, uint32_t flags,
                           const af_allocator *allocator, const DialectMethods *methods);

void context_add_source(af_context *context, Source *source);
// Does nothing if the source was not added.
void context_remove_source(af_context *context, const Source *source);

// Ends a call that ran out of memory. Only CONTEXT_PROTECT needs it.
void context_recover(af_context *context);

// The first statement of a public function that allocates, with a `call` of that same function.
// If no heap_protect() is active, it makes the call under one, and returns its result; or else 0,
// having reported that memory ran out. (node_intern() protects itself.)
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
