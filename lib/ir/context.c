// Making and ending a context and its workers, and what each worker keeps.
#include "ir/context.h"

static void create_arenas(void *data) {
  af_context *context = data;
  context->arena = arena_create(&context->heap);
  context->scratch = arena_create(&context->heap);
  diagnostics_init(&context->diagnostics, context->arena, context->diagnostics.handler);
  if (context->shared)
    return;
  SharedState *shared = context->shared = NEW(context->arena, SharedState);
  heap_init(&shared->heap, &context->heap.allocator);
  shared->heap.recovery = context->heap.recovery;
  shared->arena = arena_create(&shared->heap);
}

static void free_worker(af_context *context) {
  af_allocator allocator = context->heap.allocator;
  heap_release(&context->heap);
  allocator.resize(allocator.user, context, 0);
}

// `common` has the fields that all workers have alike. Without a shared state, it gets a new one.
static af_context *create_worker(af_context common, af_diagnostic_handler handler,
                                 const af_allocator *allocator) {
  heap_init(&common.heap, allocator);
  common.diagnostics.handler = handler;
  af_allocator memory = common.heap.allocator;
  af_context *context = memory.resize(memory.user, NULL, sizeof(*context));
  if (context) {
    *context = common;
    if (heap_protect(&context->heap, create_arenas, context))
      return context;
    free_worker(context);
  }
  report_out_of_memory(&common.diagnostics);
  return NULL;
}

af_context *context_create(af_diagnostic_handler handler, uint32_t flags,
                           const af_allocator *allocator, const DialectMethods *methods) {
  return create_worker((af_context){.methods = methods, .flags = flags}, handler, allocator);
}

af_context *context_add_worker(af_context *first, af_diagnostic_handler handler) {
  af_context common = {.shared = first->shared,
                       .registry = first->registry,
                       .methods = first->methods,
                       .flags = first->flags,
                       .next_worker = first->next_worker};
  af_context *worker = create_worker(common, handler, &first->heap.allocator);
  if (worker)
    first->next_worker = worker;
  return worker;
}

void af_context_destroy(af_context *context) {
  if (context)
    heap_release(&context->shared->heap);
  for (af_context *next; context; context = next) {
    next = context->next_worker;
    free_worker(context);
  }
}

NodeCache *node_cache(af_context *context, const Node *node) {
  while (context->node_caches.count <= node->id)
    VECTOR_PUSH(context->arena, &context->node_caches, (NodeCache){0});
  return &context->node_caches.items[node->id];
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
