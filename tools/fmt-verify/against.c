// Loads both versions, and reports an answer for each definition that has changed.
#include "fmt-verify/against.h"

#include "common/includes.h"
#include "common/input.h"
#include "common/old_dialects.h"
#include "project/roots.h"
#include "rewrite/compare/compatibility.h"

#include <stdio.h>

// A .td file or a checkout.
typedef struct Version {
  const char *path;
  bool is_folder;
  DialectSet dialects;
} Version;

typedef struct Comparer {
  Tool *tool;
  Version versions[NEW_DEFINITIONS + 1];
  af_severity refusal_severity;
  size_t counts[FATE_MISREAD + 1];
} Comparer;

static af_context *create_context(void *user, Era era) {
  const Comparer *comparer = user;
  return dialects_create_context(&comparer->versions[era].dialects,
                                 comparer->tool->diagnostics.handler,
                                 AF_ALLOW_UNREGISTERED | AF_NO_WARNINGS);
}

static bool is_own_dialect(const ProjectDialect *dialect) {
  return !dialect->project &&
         !(dialect->flags & (PROJECT_DIALECT_VENDORED | PROJECT_DIALECT_SHADOWED));
}

// Loads a file, or a checkout's dialect of this name, with its records. Its faults are reported
// where its schemas are loaded.
static LoadedFiles load_records(Tool *tool, Arena *arena, const Version *version,
                                const char *dialect) {
  Diagnostics silent;
  diagnostics_init(&silent, arena, (af_diagnostic_handler){0});
  LoadOptions options = {0};
  bool is_whole;
  if (!version->is_folder) {
    af_source source;
    LoadedFile file = {0};
    LoadedFiles files = {0};
    if (tool_load_options(tool, version->path, &options) &&
        input_read(tool, dialects_find_file(tool, version->path, &options.td), &source))
      load_dialects(arena, &silent, &options, source, &file);
    if (file.records)
      VECTOR_PUSH(arena, &files, file);
    return files;
  }
  const ProjectIndex *index = projects_index(version->dialects.projects);
  for (size_t i = 0; i < index->dialect_count; i++) {
    const ProjectDialect *found = &index->dialects[i];
    if (!is_own_dialect(found) || (dialect && strcmp(found->name, dialect) != 0))
      continue;
    options = projects_dialect_options(version->dialects.projects, found);
    return load_roots(arena, &silent, &options, found->roots, &is_whole);
  }
  return (LoadedFiles){0};
}

static Span place_of(const Answer *answer, LoadedFiles current) {
  for (size_t i = 0; answer->new_def_name && i < current.count; i++) {
    const Record *record =
        records_find_def(current.items[i].records, string_from(answer->new_def_name));
    if (record)
      return record_written_span(record);
  }
  return record_written_span(answer->old_record);
}

static void say(Diagnostics *sink, af_severity severity, Span span, const char *format, ...)
    AF_PRINTF(4);

static void say(Diagnostics *sink, af_severity severity, Span span, const char *format, ...) {
  va_list arguments;
  va_start(arguments, format);
  report_list(sink, severity, span, format, arguments);
  va_end(arguments);
}

static void report_answer(Comparer *comparer, const Answer *answer, Span span) {
  Diagnostics *sink = &comparer->tool->diagnostics;
  const Span nowhere = {0};
  comparer->counts[answer->fate]++;
  switch (answer->fate) {
  case FATE_SAME:
    say(sink, AF_REMARK, span, "old text of '%s' still reads the same", answer->name);
    break;
  case FATE_UNKNOWN:
    say(sink, AF_WARNING, span, "old text of '%s' could not be tried: %s", answer->name,
        answer->detail);
    break;
  case FATE_REFUSED:
    say(sink, comparer->refusal_severity, span, "old text of '%s' is refused", answer->name);
    report_note(sink, nowhere, "reading `%s` now gives: %s", answer->witness,
                answer->detail ? answer->detail : "an error");
    break;
  case FATE_MISREAD:
    say(sink, AF_ERROR, span, "old text of '%s' now means something else", answer->name);
    if (answer->meaning && answer->detail) {
      report_note(sink, nowhere, "`%s` meant `%s`", answer->witness, answer->meaning);
      report_note(sink, nowhere, "it now means `%s`", answer->detail);
    } else {
      report_note(sink, nowhere, "`%s` is still read, but %s", answer->witness,
                  answer->detail ? answer->detail : "as something else");
    }
    break;
  }
}

// `dialect` is NULL for all those of a file.
static void compare_dialect(Comparer *comparer, const char *dialect) {
  Tool *tool = comparer->tool;
  Arena *arena = arena_create(&tool->heap);
  const Version *version = &comparer->versions[OLD_DEFINITIONS];
  LoadedFiles old = load_records(tool, arena, version, dialect), current = {0};
  for (size_t i = 0; i < old.count; i++) {
    Analysis *analysis = analysis_create(arena, &old.items[i]);
    dialects_register(&version->dialects, analysis_context(analysis));
    // The analysis must run the very schemas that it was made with.
    for (size_t k = 0; k < old.items[i].schema_count; k++)
      af_register_dialect(analysis_context(analysis), &old.items[i].schemas[k]);
    Answers answers = compare_versions(arena, analysis, (Eras){create_context, comparer});
    if (answers.count && !current.count)
      current = load_records(tool, arena, &comparer->versions[NEW_DEFINITIONS], dialect);
    for (size_t k = 0; k < answers.count; k++)
      report_answer(comparer, &answers.items[k], place_of(&answers.items[k], current));
    analysis_destroy(analysis);
  }
  arena_destroy(arena);
}

static Version version_at(const char *path) {
  struct stat status;
  return (Version){path, .is_folder = stat(path, &status) == 0 && S_ISDIR(status.st_mode)};
}

static StringList with_first(Arena *arena, const char *first, StringList rest) {
  StringList list = {0};
  VECTOR_PUSH(arena, &list, first);
  for (size_t i = 0; i < rest.count; i++)
    VECTOR_PUSH(arena, &list, rest.items[i]);
  return list;
}

static bool load_versions(Comparer *comparer, DialectFlags flags) {
  Tool *tool = comparer->tool;
  Version *old = &comparer->versions[OLD_DEFINITIONS];
  Version *current = &comparer->versions[NEW_DEFINITIONS];
  if (current->is_folder)
    tool->project_folders = with_first(tool->arena, current->path, tool->project_folders);
  else
    VECTOR_PUSH(tool->arena, &flags.files, current->path);
  return dialects_load(tool, &flags, &current->dialects) &&
         old_dialects_load(tool, &flags, with_first(tool->arena, old->path, (StringList){0}),
                           (StringList){0}, &old->dialects);
}

static void show_counts(const size_t *counts) {
  fprintf(stderr, "old text: %zu read the same, %zu refused, %zu read as something else",
          counts[FATE_SAME], counts[FATE_REFUSED], counts[FATE_MISREAD]);
  if (counts[FATE_UNKNOWN])
    fprintf(stderr, ", %zu not tried", counts[FATE_UNKNOWN]);
  fputc('\n', stderr);
}

bool check_against(Tool *tool, const Settings *settings) {
  const char *path = tool_single_input(tool);
  WarningOptions warnings = {0};
  if (!path || !warning_flags_read(tool, &settings->warnings, &warnings))
    return false;
  if (strcmp(path, "-") == 0)
    return tool_error(tool, "--against needs the new .td file or folder to be named");
  struct stat status;
  if (!string_ends_with(string_from(settings->old_path), ".td") &&
      stat(settings->old_path, &status) != 0)
    return tool_error(tool,
                      "--against takes a .td file or a folder, and cannot find '%s'; for a git "
                      "revision, make a checkout with 'git worktree add'",
                      settings->old_path);
  Comparer comparer = {tool,
                       {version_at(settings->old_path), version_at(path)},
                       .refusal_severity = warnings.are_errors ? AF_ERROR : AF_WARNING};
  if (!load_versions(&comparer, settings->hooks))
    return false;
  const Version *old = &comparer.versions[OLD_DEFINITIONS];
  const ProjectIndex *index = old->is_folder ? projects_index(old->dialects.projects) : NULL;
  if (!index)
    compare_dialect(&comparer, NULL);
  for (size_t i = 0; index && i < index->dialect_count; i++)
    if (is_own_dialect(&index->dialects[i]))
      compare_dialect(&comparer, index->dialects[i].name);
  show_counts(comparer.counts);
  return !tool->diagnostics.error_count;
}
