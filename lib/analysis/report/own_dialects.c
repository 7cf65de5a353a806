// Decides which of the dialects that a file loads are its own, and so get warnings.
//
// A file owns the dialects that it defines or adds to. A file of patterns or passes owns none. A
// file of nothing but includes is the root of a dialect, and owns what it gathers. A project says
// outright which dialect it loads a file for.
#include "analysis/report/definitions.h"

static bool any_written_in(RecordList records, const Source *file) {
  for (size_t i = 0; i < records.count; i++)
    if (record_written_span(records.items[i]).source == file)
      return true;
  return false;
}

static bool has_only_includes(const LoadedFile *loaded, const Source *file) {
  return !any_written_in(records_defs(loaded->records), file) &&
         !any_written_in(records_classes(loaded->records), file);
}

// Returns the main file, and those that it reaches through files of nothing but includes.
static PointerMap find_own_files(Arena *arena, const LoadedFile *loaded) {
  PointerMap own = {0};
  PointerMap gatherers = {0};
  for (size_t i = 0; i < loaded->index.files.count; i++) {
    const TdFile *file = &loaded->index.files.items[i];
    if (i && !pointer_map_get(&gatherers, file->included_at.source))
      continue;
    pointer_map_set(arena, &own, file->source, file);
    if (has_only_includes(loaded, file->source))
      pointer_map_set(arena, &gatherers, file->source, file);
  }
  return own;
}

PointerMap find_own_dialects(Arena *arena, const LoadedFile *loaded) {
  const Ods *ods = loaded->ods;
  PointerMap files = find_own_files(arena, loaded);
  bool is_root = has_only_includes(loaded, loaded->index.files.items[0].source);
  PointerMap own = {0};
  for (size_t i = 0; i < ods->dialects.count; i++)
    if (pointer_map_get(&files, record_written_span(ods->dialects.items[i]->record).source))
      pointer_map_set(arena, &own, ods->dialects.items[i], ods);
  for (size_t i = 0; i < ods->defs.count; i++)
    if (pointer_map_get(&files, record_written_span(ods->defs.items[i]->record).source))
      pointer_map_set(arena, &own, ods->defs.items[i]->dialect, ods);
  // Files include the types of other dialects, but seldom their ops.
  for (size_t i = 0; i < ods->ops.count; i++)
    if (is_root || pointer_map_get(&files, record_written_span(ods->ops.items[i]->record).source))
      pointer_map_set(arena, &own, ods->ops.items[i]->dialect, ods);
  return own;
}

bool analysis_warns_of(const Analysis *analysis, const af_dialect_schema *dialect) {
  const LoadedFile *loaded = analysis->loaded;
  if (loaded->subject.dialect)
    return strcmp(loaded->subject.dialect, dialect->name) == 0;
  return pointer_map_get(&analysis->own_dialects,
                         loaded->ods->dialects.items[dialect - loaded->schemas]);
}
