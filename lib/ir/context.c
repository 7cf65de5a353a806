// Making and ending a context and its workers, and what each worker keeps.
#include "ir/context.h"

static void create_arenas(void *data) {
  af_context *context = data;
  context->arena = arena_create(&context->heap);
  context->scratch = arena_create(&context->heap);
  diagnostics_init(&context->diagnostics, context->arena, context->diagnostics.handler);
  if (context->shared)
    return;
  SharedState *shared = NEW(context->arena, SharedState);
  heap_init(&shared->heap, &context->heap.allocator);
  shared->heap.recovery = context->heap.recovery;
  shared->arena = arena_create(&shared->heap);
  lock_init(&shared->lock);
  heap_init(&shared->nodes.heap, &context->heap.allocator);
  lock_init(&shared->nodes.lock);
  context->shared = shared;
}

static void free_worker(af_context *context) {
  af_allocator allocator = context->heap.allocator;
  heap_release(&context->heap);
  allocator.resize(allocator.user, context, 0);
}

// Copies `model` and gives it memory. Without a shared state, it gets a new one.
static af_context *create_worker(af_context model, const af_allocator *allocator) {
  heap_init(&model.heap, allocator);
  af_allocator memory = model.heap.allocator;
  af_context *context = memory.resize(memory.user, NULL, sizeof(*context));
  if (!context)
    return NULL;
  *context = model;
  if (heap_protect(&context->heap, create_arenas, context))
    return context;
  free_worker(context);
  return NULL;
}

af_context *context_create(af_diagnostic_handler handler, uint32_t flags,
                           const af_allocator *allocator, const DialectMethods *methods) {
  af_context model = {.methods = methods, .flags = flags, .diagnostics = {.handler = handler}};
  af_context *context = create_worker(model, allocator);
  if (!context)
    report_out_of_memory(&model.diagnostics);
  return context;
}

af_context *context_create_worker(const af_context *first, size_t member) {
  af_context model = {.shared = first->shared,
                      .registry = first->registry,
                      .methods = first->methods,
                      .flags = first->flags,
                      .is_for_attempts = true,
                      .needs_fresh_start = true,
                      .member = member};
  af_context *worker = create_worker(model, &first->heap.allocator);
  if (worker)
    worker->heap.input_size = first->heap.input_size;
  return worker;
}

bool af_context_use_threads(af_context *context, size_t count) {
  CONTEXT_PROTECT(context, bool, af_context_use_threads(context, count));
  SharedState *shared = context->shared;
  if (shared->crew)
    return af_report(context, AF_ERROR, NULL, "the context already has its threads");
  size_t size = count ? count : crew_usual_size();
  if (size == 1)
    return true;
  shared->workers = NEW_ARRAY(context->arena, af_context *, LARGEST_CREW);
  shared->crew = crew_create(context->arena, size);
  return true;
}

void af_context_destroy(af_context *context) {
  if (!context)
    return;
  SharedState *shared = context->shared;
  crew_disband(shared->crew);
  for (size_t i = 0; shared->crew && i < crew_size(shared->crew); i++)
    if (shared->workers[i])
      free_worker(shared->workers[i]);
  if (context->holds_lock) // It served an attempt of another crew, which was abandoned.
    pthread_mutex_unlock(&shared->lock);
  pthread_mutex_destroy(&shared->lock);
  heap_release(&shared->heap);
  pthread_mutex_destroy(&shared->nodes.lock);
  heap_release(&shared->nodes.heap);
  free_worker(context);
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
