// Making and ending a context, and the sources that it knows.
#include "ir/context.h"

typedef struct Creation {
  af_context *context;
  af_diagnostic_handler handler;
} Creation;

static void create_arenas(void *data) {
  const Creation *creation = data;
  af_context *context = creation->context;
  context->arena = arena_create(&context->heap);
  context->scratch = arena_create(&context->heap);
  diagnostics_init(&context->diagnostics, context->arena, creation->handler);
}

af_context *context_create(af_diagnostic_handler handler, uint32_t flags,
                           const af_allocator *allocator, const DialectMethods *methods) {
  Heap heap;
  heap_init(&heap, allocator);
  af_context *context = heap.allocator.resize(heap.allocator.user, NULL, sizeof(*context));
  if (context) {
    *context = (af_context){.heap = heap, .flags = flags, .methods = methods};
    if (heap_protect(&context->heap, create_arenas, &(Creation){context, handler}))
      return context;
    af_context_destroy(context);
  }
  report_out_of_memory(&(Diagnostics){.handler = handler});
  return NULL;
}

void af_context_destroy(af_context *context) {
  if (!context)
    return;
  af_allocator allocator = context->heap.allocator;
  heap_release(&context->heap);
  allocator.resize(allocator.user, context, 0);
}

void context_recover(af_context *context) {
  context->heap.recovery = NULL;
  report_out_of_memory(&context->diagnostics);
}

void context_add_source(af_context *context, Source *source) {
  VECTOR_PUSH(context->arena, &context->sources, source);
}

void context_remove_source(af_context *context, const Source *source) {
  for (size_t i = context->sources.count; i--;) {
    if (context->sources.items[i] != source)
      continue;
    context->sources.count--;
    for (; i < context->sources.count; i++)
      context->sources.items[i] = context->sources.items[i + 1];
    return;
  }
}
