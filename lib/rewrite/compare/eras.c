// Makes the two contexts, and sees that they are destroyed.
#include "rewrite/compare/eras.h"

#include "rewrite/quiet.h"

typedef struct Call {
  Heap *heap;
  void (*body)(void *data, af_context *old, af_context *current);
  void *data;
  af_context *old, *current;
} Call;

static void run_quietly(void *data) {
  const Call *call = data;
  quiet_begin(call->old, call->heap);
  quiet_begin(call->current, call->heap);
  call->body(call->data, call->old, call->current);
}

void eras_run(Eras eras, Heap *heap, void (*body)(void *data, af_context *old, af_context *current),
              void *data) {
  Call call = {heap, body, data, eras.create_context(eras.user, OLD_DEFINITIONS),
               eras.create_context(eras.user, NEW_DEFINITIONS)};
  bool had_memory = call.old && call.current && heap_protect(heap, run_quietly, &call);
  af_context_destroy(call.current);
  af_context_destroy(call.old);
  if (!had_memory)
    heap_exhausted(heap);
}
