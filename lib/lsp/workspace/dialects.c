// Taking schemas and places from a load.
#include "lsp/workspace/dialects.h"

Dialects *dialects_create(Heap *heap) {
  Arena *arena = arena_create(heap);
  Dialects *dialects = NEW(arena, Dialects);
  dialects->arena = arena;
  return dialects;
}

static void add_place(Files *files, Dialects *dialects, const OdsDialect *dialect,
                      const Record *record) {
  Span span = record_written_span(record);
  if (!span.source)
    return;
  Arena *arena = dialects->arena;
  const SourceView *view = files_view(files, span.source);
  DefPlace *place = NEW(arena, DefPlace);
  *place = (DefPlace){string_copy(arena, string_from(view->path)),
                      lines_range(view->lines, span_text(span))};
  const char *key = string_format(arena, "%s.%s", dialect->name, record_name(record).data);
  string_map_set(arena, &dialects->places, string_from(key), place);
}

void dialects_add(Files *files, Dialects *dialects, const LoadedFile *file, const char *name) {
  for (size_t i = 0; i < file->schema_count; i++)
    if (name ? strcmp(file->schemas[i].name, name) == 0 : loaded_defines_dialect(file, i))
      VECTOR_PUSH(dialects->arena, &dialects->schemas, file->schemas[i]);
  for (size_t i = 0; i < file->ods->ops.count; i++)
    add_place(files, dialects, file->ods->ops.items[i]->dialect, file->ods->ops.items[i]->record);
  for (size_t i = 0; i < file->ods->defs.count; i++)
    add_place(files, dialects, file->ods->defs.items[i]->dialect, file->ods->defs.items[i]->record);
  files->views = (PointerMap){0}; // The sources may be freed before the step ends.
}

bool dialects_supersede(const Dialects *latest, const Dialects *kept) {
  return latest->health != HEALTH_UNREADABLE && (!kept || latest->health >= kept->health);
}
