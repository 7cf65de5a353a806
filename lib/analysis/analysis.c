// Making an analysis: a context that runs the file's dialects, and keeps their errors to itself.
#include "analysis/analysis.h"

#include "analysis/report/definitions.h"
#include "asmform/hooks.h"

typedef struct BlockHeader {
  struct BlockHeader *next_free;
  size_t size_class; // The block holds 2 to this power bytes.
} BlockHeader;

static BlockHeader *take_block(Analysis *analysis, size_t size) {
  size_t size_class = 0;
  while (((size_t)1 << size_class) < size)
    size_class++;
  BlockHeader *block = analysis->free_blocks[size_class];
  if (block)
    analysis->free_blocks[size_class] = block->next_free;
  else
    block = arena_allocate(analysis->arena, sizeof(*block) + ((size_t)1 << size_class));
  block->size_class = size_class;
  return block;
}

// The context's memory comes from the analysis's arena, so none is lost if the heap runs out. Each
// trial makes and frees several arenas, which is why blocks are kept for reuse.
static void *resize_block(void *user, void *memory, size_t size) {
  Analysis *analysis = user;
  BlockHeader *old = memory ? (BlockHeader *)memory - 1 : NULL;
  size_t capacity = old ? (size_t)1 << old->size_class : 0;
  if (size && size <= capacity)
    return memory;
  void *resized = size ? take_block(analysis, size) + 1 : NULL;
  if (!old)
    return resized;
  if (resized)
    memcpy(resized, memory, capacity);
  old->next_free = analysis->free_blocks[old->size_class];
  analysis->free_blocks[old->size_class] = old;
  return resized;
}

static void keep_first_error(void *user, const af_diagnostic *diagnostic) {
  Analysis *analysis = user;
  if (diagnostic->severity != AF_ERROR || analysis->has_error)
    return;
  Span span = diagnostic->span;
  analysis->has_error = true;
  analysis->error.size = 0;
  buffer_append(&analysis->error, diagnostic->message);
  analysis->error_offset = span.source ? (size_t)(span.begin - span.source->begin) : SIZE_MAX;
}

static bool defines_dialect(const LoadedFile *loaded, const char *name) {
  for (size_t i = 0; i < loaded->schema_count; i++)
    if (strcmp(loaded->schemas[i].name, name) == 0)
      return true;
  return false;
}

Analysis *analysis_create(Arena *arena, const LoadedFile *loaded) {
  Analysis *analysis = NEW(arena, Analysis);
  analysis->results = arena;
  analysis->arena = arena_create(arena->heap);
  analysis->loaded = loaded;
  analysis->own_dialects = find_own_dialects(analysis->arena, loaded);
  analysis->error.arena = analysis->arena;
  analysis->context = af_context_create((af_diagnostic_handler){keep_first_error, analysis},
                                        AF_ALLOW_UNREGISTERED | AF_NO_WARNINGS |
                                            AF_MLIR_VERSION(records_mlir_version(loaded->records)),
                                        &(af_allocator){resize_block, analysis});
  for (size_t i = 0; i < loaded->schema_count; i++)
    af_register_dialect(analysis->context, &loaded->schemas[i]);
  analysis->foreign = "some";
  for (unsigned i = 2; defines_dialect(loaded, analysis->foreign); i++)
    analysis->foreign = string_format(analysis->arena, "some%u", i);
  return analysis;
}

af_context *analysis_context(const Analysis *analysis) { return analysis->context; }

void analysis_enter(Analysis *analysis) {
  analysis->context->heap.recovery = analysis->arena->heap->recovery;
}

void analysis_destroy(Analysis *analysis) {
  if (analysis->with_companions)
    analysis_destroy(analysis->with_companions);
  arena_destroy(analysis->arena);
}
