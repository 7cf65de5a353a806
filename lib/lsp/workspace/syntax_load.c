// Loading the dialects that a syntax file describes, with that file.
#include "lsp/workspace/syntax_load.h"

#include "format/rules/syntax.h"
#include "lsp/protocol/paths.h"

// A file with no SyntaxFor is for any dialect, but loading all of them would be slow.
static bool describes(const Load *load, const char *dialect) {
  RecordList named = records_derived_from(load->file.records, "SyntaxFor", load->arena);
  for (size_t i = 0; i < named.count; i++)
    if (string_is(record_string(named.items[i], "name"), dialect))
      return true;
  const char *prefix = string_format(load->arena, "%s.", dialect);
  RecordList rules = records_derived_from(load->file.records, "SyntaxRecord", load->arena);
  for (size_t i = 0; i < rules.count && !named.count; i++)
    if (string_starts_with(record_string(rules.items[i], "subject"), prefix))
      return true;
  return false;
}

// The file may be new, or named by no flag.
static void put_last(Arena *arena, LoadOptions *options, const char *path) {
  PathList paths = {0};
  for (size_t i = 0; i < options->syntax_file_count; i++)
    if (strcmp(path_canonical(arena, options->syntax_files[i]), path) != 0)
      VECTOR_PUSH(arena, &paths, options->syntax_files[i]);
  VECTOR_PUSH(arena, &paths, path);
  options->syntax_files = paths.items;
  options->syntax_file_count = paths.count;
}

static bool is_known(const Problems *problems, LocatedText text) {
  for (size_t i = 0; i < problems->all.count; i++) {
    LocatedText known = problems->all.items[i].main;
    if (known.span.begin == text.span.begin && string_equal(known.message, text.message))
      return true;
  }
  return false;
}

// Each load has its own copy of the file. Returns false if the span is not in that.
static bool move_to_copy(Span *span, Source *own) {
  if (!span->source || strcmp(span->source->name, own->name) != 0)
    return false;
  // The source of a warning may hold only its line.
  const char *start = span->begin;
  while (start != span->source->begin && start[-1] != '\n')
    start--;
  const char *line = source_line(own, source_place(span->source, span->begin).line).data;
  *span = (Span){own, line + (span->begin - start), line + (span->end - start)};
  return true;
}

void load_adopt_problems(Load *load, Problems found) {
  Source *own = load->file.index.files.items[0].source;
  for (size_t i = 0; i < found.all.count; i++) {
    Problem problem = found.all.items[i];
    bool is_here = move_to_copy(&problem.main.span, own);
    for (size_t k = 0; k < problem.notes.count; k++)
      is_here |= move_to_copy(&problem.notes.items[k].span, own);
    if (is_here && !is_known(&load->problems, problem.main))
      VECTOR_PUSH(load->arena, &load->problems.all, problem);
  }
}

static void load_beside(Load *load, LoadOptions options, Paths roots) {
  Source *own = load->file.index.files.items[0].source;
  Problems found = {.arena = load->arena};
  Diagnostics sink;
  diagnostics_init(&sink, load->arena, problems_handler(&found));
  options.td.reader = load->options.reader;
  put_last(load->arena, &options, own->name);
  LoadedFiles files = load_roots(load->arena, &sink, &options, roots, &(bool){false});
  for (size_t i = 0; i < files.count; i++)
    VECTOR_PUSH(load->arena, &load->described, files.items[i]);
  load->lacks_definitions |= sink.error_count != 0;
  load_adopt_problems(load, found);
}

void load_described_dialects(const Unit *unit, Load *load) {
  if (!load->file.records || !syntax_is_file(load->file.records))
    return;
  const Checkout *checkout = unit->checkout;
  for (size_t i = 0; i < checkout->dialects.count; i++) {
    const ProjectDialect *dialect = checkout->dialects.items[i]->found;
    if (dialect && describes(load, dialect->name))
      load_beside(load, projects_dialect_options(checkout->set, dialect), dialect->roots);
  }
  const Configuration *configuration = unit->configuration;
  for (size_t i = 0; i < configuration->inputs.count; i++) {
    const TdInput *input = &configuration->inputs.items[i];
    if (input->is_dialect)
      load_beside(load, unit_load_options(load->arena, unit, input->path),
                  (Paths){&input->path, 1});
  }
}
