// Loading units, and keeping their last good dialects.
#include "lsp/workspace/units.h"

#include "analysis/report/unmatched.h"
#include "asmform/hooks.h"
#include "gen/subjects.h"
#include "lsp/protocol/paths.h"
#include "lsp/workspace/syntax_load.h"

LoadOptions unit_load_options(Arena *arena, const Unit *unit, const char *path) {
  const Configuration *configuration = unit->configuration;
  const ProjectSet *set = unit->checkout->set;
  if (set) {
    const ProjectFile *file = checkout_find_file(unit->checkout, path);
    Paths folders = file ? file->include_folders : projects_index(set)->include_folders;
    LoadOptions options = projects_load_options(set, paths_copy(arena, folders));
    options.td.is_in_project = file != NULL;
    return options;
  }
  LoadOptions options = {.td = configuration->td_options,
                         .syntax_files = configuration->syntax_files.items,
                         .syntax_file_count = configuration->syntax_files.count};
  for (size_t i = 0; i < configuration->inputs.count; i++)
    if (strcmp(configuration->inputs.items[i].path, path) == 0)
      options.td = configuration->inputs.items[i].options;
  return options;
}

static Load *run_load(const Unit *unit, FileReader reader) {
  Heap *server_heap = reader.files->heap;
  Arena *holder = arena_create(server_heap);
  Load *load = NEW(holder, Load);
  load->holder = holder;
  // With a heap of its own, a load leaves nothing behind, however it ends.
  heap_init(&load->heap, NULL);
  load->heap.recovery = server_heap->recovery;
  load->arena = load->problems.arena = arena_create(&load->heap);
  load->configuration = unit->configuration;
  load->dialects = dialects_create(server_heap);

  Diagnostics *sink = NEW(load->arena, Diagnostics);
  diagnostics_init(sink, load->arena, problems_handler(&load->problems));
  LoadOptions options = unit_load_options(load->arena, unit, unit->path);
  options.schema_arena = load->dialects->arena;
  options.td.reader = files_reader(arena_copy(load->arena, &reader, sizeof(reader)));
  options.td.track_references = true;
  load->options = options.td;
  String text;
  if (!options.td.reader.read(options.td.reader.user, unit->path, load->arena, &text))
    report_error(sink, (Span){0}, "cannot open input file '%s'", unit->path);
  else if (load_dialects(load->arena, sink, &options, (af_source){unit->path, text.data, text.size},
                         &load->file))
    load->dialects->health = HEALTH_WHOLE;
  else if (load->file.records)
    load->dialects->health = HEALTH_FAULTY;
  load_described_dialects(unit, load);
  return load;
}

Load *unit_try_text(Files *files, const Unit *unit, const Document *document, String text) {
  Dependencies *ignored = NEW(files->scratch, Dependencies);
  ignored->arena = files->scratch;
  return run_load(unit, (FileReader){files, ignored, document, text});
}

void load_destroy(Load *load) {
  if (load->dialects)
    arena_destroy(load->dialects->arena);
  heap_release(&load->heap);
  arena_destroy(load->holder);
}

static void adopt_dialects(Files *files, Unit *unit) {
  if (unit->dialects)
    arena_destroy(unit->dialects->arena);
  unit->dialects = unit->load->dialects;
  unit->load->dialects = NULL;
  dialects_add(files, unit->dialects, &unit->load->file, NULL);
}

void unit_refresh(Files *files, Unit *unit, bool needs_load) {
  if (unit->revision && (unit->load || !needs_load) &&
      !dependencies_have_changed(files, &unit->dependencies))
    return;
  unit_drop_load(unit);
  arena_destroy(unit->dependencies.arena);
  unit->dependencies = (Dependencies){.arena = arena_create(files->heap)};
  Load *load = run_load(unit, (FileReader){files, .dependencies = &unit->dependencies});
  unit->load = load;
  unit->revision = ++files->last_revision;
  unit->error = problems_first_error(unit->dependencies.arena, &load->problems);
  unit->stands_alone |= load->file.records != NULL;
  if (dialects_supersede(load->dialects, unit->dialects))
    adopt_dialects(files, unit);
}

void unit_drop_load(Unit *unit) {
  if (unit->load)
    load_destroy(unit->load);
  unit->load = NULL;
}

Unit *unit_create(Files *files, const Configuration *configuration, const Checkout *checkout,
                  const char *path) {
  Arena *arena = arena_create(files->heap);
  Unit *unit = NEW(arena, Unit);
  *unit = (Unit){.arena = arena,
                 .path = string_copy(arena, string_from(path)),
                 .configuration = configuration,
                 .checkout = checkout,
                 .dependencies.arena = arena_create(files->heap)};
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

Analysis *load_create_analysis(const Load *load, const LoadedFile *file, Arena *arena) {
  Analysis *analysis = analysis_create(arena, file);
  analysis_allow_companions(analysis, &load->options);
  af_context *context = analysis_context(analysis);
  load->configuration->add_hooks(load->configuration->hooks, context);
  // The newest definition wins, and a plugin may hold an older one of the same dialect.
  for (size_t i = 0; i < file->schema_count; i++)
    af_register_dialect(context, &file->schemas[i]);
  return analysis;
}

static void begin_search(Load *load) {
  load->search = SEARCH_OVER;
  if (!load->file.records || load->configuration->hides_warnings)
    return;
  load->search = SEARCH_BEGUN;
  // The rules of a syntax file are searched in each dialect that it describes, in turn.
  const LoadedFile *file =
      load->described.count ? &load->described.items[load->searched_count] : &load->file;
  load->analysis = load_create_analysis(load, file, load->arena);
  for (size_t i = 0; i < file->schema_count; i++) {
    if (!analysis_warns_of(load->analysis, &file->schemas[i]))
      continue;
    GenSubjects subjects = gen_subjects(load->arena, file, &file->schemas[i]);
    for (size_t k = 0; k < subjects.count; k++)
      VECTOR_PUSH(load->arena, &load->unsearched, &subjects.items[k].definition);
  }
}

static void warn_of_unmatched(const Load *load, Diagnostics *sink) {
  const WarningOptions *options = &load->configuration->warnings;
  if (load->lacks_definitions || options->hides[CERTAIN] ||
      !warning_is_enabled(options, WARNING_UNMATCHED_RECORD))
    return;
  RecordNames names = {.arena = load->arena};
  for (size_t i = 0; i < load->described.count; i++)
    record_names_look_in(&names, &load->described.items[i], NULL);
  DefWarnings warnings = record_names_unmatched(&names);
  for (size_t i = 0; i < warnings.count; i++)
    warning_report(sink, warning_severity(options, WARNING_UNMATCHED_RECORD, CERTAIN),
                   &warnings.items[i]);
}

static void end_search(Load *load) {
  Problems found = {.arena = load->arena};
  Diagnostics sink;
  diagnostics_init(&sink, load->arena,
                   problems_handler(load->described.count ? &found : &load->problems));
  analysis_warn(load->analysis, &sink, &load->configuration->warnings);
  analysis_destroy(load->analysis);
  load->search = ++load->searched_count < load->described.count ? SEARCH_AHEAD : SEARCH_OVER;
  if (load->search == SEARCH_OVER)
    warn_of_unmatched(load, &sink);
  load_adopt_problems(load, found);
}

void load_search(Load *load) {
  if (load->search == SEARCH_AHEAD)
    begin_search(load);
  else if (load->unsearched.count)
    analysis_search(load->analysis, load->unsearched.items[--load->unsearched.count]);
  else if (load->search == SEARCH_BEGUN)
    end_search(load);
}
