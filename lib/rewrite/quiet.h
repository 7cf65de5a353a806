// A rewrite reads and prints much that is not valid, and does so on behalf of another heap.
#ifndef ASMFORM_REWRITE_QUIET_H
#define ASMFORM_REWRITE_QUIET_H

#include "ir/context.h"

typedef struct Quiet {
  af_context *context;
  af_diagnostic_handler handler;
  jmp_buf *recovery;
} Quiet;

// Until quiet_end(), the context reports nothing, and if its memory runs out, it is the
// heap_protect() of `heap` that fails. After that, the context can only be destroyed.
static inline Quiet quiet_begin(af_context *context, const Heap *heap) {
  Quiet quiet = {context, context->diagnostics.handler, context->heap.recovery};
  context->diagnostics.handler = (af_diagnostic_handler){0};
  context->heap.recovery = heap->recovery;
  return quiet;
}

static inline void quiet_end(Quiet quiet) {
  quiet.context->diagnostics.handler = quiet.handler;
  quiet.context->heap.recovery = quiet.recovery;
}

#endif
