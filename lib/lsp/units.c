// Loading units, and keeping their last good dialects.
#include "lsp/units.h"

#include "asmform/hooks.h"
#include "gen/subjects.h"
#include "lsp/paths.h"

typedef struct Reader {
  Files *files;
  Dependencies *dependencies;
  const Document *altered; // Or NULL.
  String altered_text;
} Reader;

static bool read_file(void *user, const char *written, Arena *arena, String *text) {
  Reader *reader = user;
  const char *path = path_canonical(reader->files->scratch, written);
  dependencies_add(reader->files, reader->dependencies, path);
  Document *document = files_find_path(reader->files, path);
  if (!document || !document->is_td)
    return td_read_file(NULL, path, arena, text);
  *text = document == reader->altered ? reader->altered_text : buffer_string(&document->text);
  text->data = string_copy(arena, *text);
  return true;
}

static Load *run_load(const Unit *unit, Reader reader) {
  Heap *server_heap = reader.files->heap;
  Arena *schema_arena = arena_create(server_heap);
  Arena *holder = arena_create(server_heap);
  Load *load = NEW(holder, Load);
  load->holder = holder;
  // With a heap of its own, a load leaves nothing behind, however it ends.
  heap_init(&load->heap, NULL);
  load->heap.recovery = server_heap->recovery;
  load->arena = load->findings.arena = arena_create(&load->heap);
  load->configuration = unit->configuration;
  load->dialects = NEW(schema_arena, Dialects);
  load->dialects->arena = schema_arena;

  Diagnostics *sink = NEW(load->arena, Diagnostics);
  diagnostics_init(sink, load->arena, findings_handler(&load->findings));
  load->options = unit->options;
  load->options.reader = (TdReader){read_file, arena_copy(load->arena, &reader, sizeof(reader))};
  load->options.track_references = true;
  LoadOptions options = {.td = load->options, .schema_arena = schema_arena};
  String text;
  if (read_file(&reader, unit->path, load->arena, &text))
    load->dialects->is_whole = load_dialects(
        load->arena, sink, &options, (af_source){unit->path, text.data, text.size}, &load->file);
  else
    report_error(sink, (Span){0}, "cannot open input file '%s'", unit->path);
  return load;
}

Load *unit_try_text(Files *files, const Unit *unit, const Document *document, String text) {
  Dependencies *ignored = NEW(files->scratch, Dependencies);
  ignored->arena = files->scratch;
  return run_load(unit, (Reader){files, ignored, document, text});
}

void load_destroy(Load *load) {
  if (load->dialects)
    arena_destroy(load->dialects->arena);
  heap_release(&load->heap);
  arena_destroy(load->holder);
}

static void add_place(Files *files, Dialects *dialects, const OdsDialect *dialect,
                      const Record *record) {
  Span span = record_written_span(record);
  if (!span.source)
    return;
  Arena *arena = dialects->arena;
  const View *view = files_view(files, span.source);
  DefPlace *place = NEW(arena, DefPlace);
  *place = (DefPlace){string_copy(arena, string_from(view->path)),
                      lines_range(view->lines, span_text(span))};
  const char *key = string_format(arena, "%s.%s", dialect->name, record_name(record).data);
  string_map_set(arena, &dialects->places, string_from(key), place);
}

static void adopt_dialects(Files *files, Unit *unit) {
  const LoadedFile *file = &unit->load->file;
  Dialects *dialects = unit->load->dialects;
  for (size_t i = 0; i < file->schema_count; i++)
    if (loaded_defines_dialect(file, i))
      VECTOR_PUSH(dialects->arena, &dialects->schemas, &file->schemas[i]);
  for (size_t i = 0; i < file->ods->ops.count; i++)
    add_place(files, dialects, file->ods->ops.items[i]->dialect, file->ods->ops.items[i]->record);
  for (size_t i = 0; i < file->ods->defs.count; i++)
    add_place(files, dialects, file->ods->defs.items[i]->dialect, file->ods->defs.items[i]->record);
  if (unit->dialects)
    arena_destroy(unit->dialects->arena);
  unit->dialects = dialects;
  unit->load->dialects = NULL;
  files->views = (PointerMap){0}; // The sources may be freed before the step ends.
}

static const char *first_error(Arena *arena, const Findings *findings) {
  for (size_t i = 0; i < findings->all.count; i++)
    if (findings->all.items[i].severity == AF_ERROR)
      return finding_text(arena, &findings->all.items[i], NULL);
  return NULL;
}

void unit_refresh(Files *files, Unit *unit, bool needs_load) {
  if (unit->revision && (unit->load || !needs_load) &&
      !dependencies_have_changed(files, &unit->dependencies))
    return;
  unit_drop_load(unit);
  arena_destroy(unit->dependencies.arena);
  unit->dependencies = (Dependencies){.arena = arena_create(files->heap)};
  Load *load = run_load(unit, (Reader){files, .dependencies = &unit->dependencies});
  unit->load = load;
  unit->revision = ++files->last_revision;
  unit->error = first_error(unit->dependencies.arena, &load->findings);
  unit->stands_alone |= load->file.records != NULL;
  if (load->file.records &&
      (load->dialects->is_whole || !unit->dialects || !unit->dialects->is_whole))
    adopt_dialects(files, unit);
}

void unit_drop_load(Unit *unit) {
  if (unit->load)
    load_destroy(unit->load);
  unit->load = NULL;
}

Unit *unit_create(Files *files, const Configuration *configuration, const char *path) {
  Arena *arena = arena_create(files->heap);
  Unit *unit = NEW(arena, Unit);
  *unit = (Unit){.arena = arena,
                 .path = string_copy(arena, string_from(path)),
                 .configuration = configuration,
                 .options = configuration->td_options,
                 .dependencies.arena = arena_create(files->heap)};
  for (size_t i = 0; i < configuration->inputs.count; i++)
    if (strcmp(configuration->inputs.items[i].path, path) == 0)
      unit->options = configuration->inputs.items[i].options;
  return unit;
}

void unit_destroy(Unit *unit) {
  unit_drop_load(unit);
  if (unit->dialects)
    arena_destroy(unit->dialects->arena);
  arena_destroy(unit->dependencies.arena);
  arena_destroy(unit->arena);
}

Source *load_source(Files *files, const Load *load, const char *path) {
  for (size_t i = 0; i < load->file.index.files.count; i++) {
    Source *source = load->file.index.files.items[i].source;
    if (strcmp(path_canonical(files->scratch, source->name), path) == 0)
      return source;
  }
  return NULL;
}

Analysis *load_create_analysis(const Load *load, Arena *arena) {
  Analysis *analysis = analysis_create(arena, &load->file);
  analysis_allow_companions(analysis, &load->options);
  af_context *context = analysis_context(analysis);
  load->configuration->add_hooks(load->configuration->hooks, context);
  // The newest definition wins, and a plugin may hold an older one of the same dialect.
  for (size_t i = 0; i < load->file.schema_count; i++)
    af_register_dialect(context, &load->file.schemas[i]);
  return analysis;
}

static void begin_search(Load *load) {
  load->search = SEARCH_OVER;
  if (!load->file.records || load->configuration->hides_warnings)
    return;
  load->search = SEARCH_BEGUN;
  load->analysis = load_create_analysis(load, load->arena);
  for (size_t i = 0; i < load->file.schema_count; i++) {
    if (!analysis_warns_of(load->analysis, &load->file.schemas[i]))
      continue;
    GenSubjects subjects = gen_subjects(load->arena, &load->file, &load->file.schemas[i]);
    for (size_t k = 0; k < subjects.count; k++)
      VECTOR_PUSH(load->arena, &load->unsearched, &subjects.items[k].definition);
  }
}

void load_search(Load *load) {
  if (load->search == SEARCH_AHEAD) {
    begin_search(load);
  } else if (load->unsearched.count) {
    analysis_search(load->analysis, load->unsearched.items[--load->unsearched.count]);
  } else if (load->search == SEARCH_BEGUN) {
    Diagnostics sink;
    diagnostics_init(&sink, load->arena, findings_handler(&load->findings));
    analysis_warn(load->analysis, &sink, &load->configuration->warnings);
    analysis_destroy(load->analysis);
    load->search = SEARCH_OVER;
  }
}
