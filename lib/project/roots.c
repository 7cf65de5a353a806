// Loading the roots of one dialect of a project.
#include "project/roots.h"

#include "project/messages.h"

#include <errno.h>

static bool load_together(Arena *arena, Diagnostics *sink, const LoadOptions *options, Paths roots,
                          LoadedFile *loaded) {
  Buffer text = {.arena = arena};
  for (size_t i = 0; i < roots.count; i++)
    buffer_format(&text, "include \"%s\"\n", roots.items[i]);
  HeldMessages held = {.arena = arena};
  Diagnostics holder;
  diagnostics_init(&holder, arena, messages_handler(&held));
  load_dialects(arena, &holder, options,
                (af_source){"<roots>", buffer_string(&text).data, text.size}, loaded);
  if (loaded->records)
    messages_report(arena, sink, held.list.items, held.list.count, AF_ERROR);
  return loaded->records;
}

static bool load_alone(Arena *arena, Diagnostics *sink, const LoadOptions *options,
                       const char *path, LoadedFile *loaded) {
  String text;
  if (!options->td.reader.read(options->td.reader.user, path, arena, &text))
    return report_error(sink, (Span){0}, "cannot open input file '%s': %s", path, strerror(errno));
  load_dialects(arena, sink, options, (af_source){path, text.data, text.size}, loaded);
  return loaded->records;
}

LoadedFiles load_roots(Arena *arena, Diagnostics *sink, const LoadOptions *options, Paths roots,
                       bool *is_whole) {
  LoadedFiles files = {0};
  LoadedFile loaded;
  if (roots.count > 1 && load_together(arena, sink, options, roots, &loaded)) {
    VECTOR_PUSH(arena, &files, loaded);
    *is_whole = true;
    return files;
  }
  for (size_t i = 0; i < roots.count; i++)
    if (load_alone(arena, sink, options, roots.items[i], &loaded))
      VECTOR_PUSH(arena, &files, loaded);
  *is_whole = files.count == roots.count;
  return files;
}

bool roots_are_valid(Arena *arena, const LoadOptions *options, Paths roots) {
  Diagnostics silent;
  diagnostics_init(&silent, arena, (af_diagnostic_handler){0});
  load_roots(arena, &silent, options, roots, &(bool){false});
  return !silent.error_count;
}
