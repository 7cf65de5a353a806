// Loads and searches one file or dialect at a time, while other threads load the next dialects.
// Only copies of its warnings outlive a file.
#include "fmt-verify/check.h"

#include "common/includes.h"
#include "common/input.h"
#include "common/output.h"
#include "common/projects.h"
#include "common/unmatched_hooks.h"
#include "fmt-verify/overview.h"
#include "fmt-verify/report.h"
#include "project/discover/td_outline.h"
#include "project/roots.h"
#include "support/crew.h"

#include <unistd.h>

// Applies -w and -Werror to the warnings that have no name, such as TableGen's.
typedef struct WarningFilter {
  const Report *report;
  bool is_dropping;  // The notes that now arrive belong to a dropped warning.
  bool has_promoted; // -Werror has made an error of one.
} WarningFilter;

static void filter_diagnostic(void *user, const af_diagnostic *original) {
  WarningFilter *filter = user;
  af_diagnostic diagnostic = *original;
  if (diagnostic.severity != AF_NOTE)
    filter->is_dropping =
        diagnostic.severity == AF_WARNING && filter->report->settings->warnings.are_off;
  if (filter->is_dropping)
    return;
  if (diagnostic.severity == AF_WARNING && filter->report->promotes_unnamed) {
    diagnostic.severity = AF_ERROR;
    filter->has_promoted = true;
  }
  report_diagnostic(&filter->report->tool->diagnostics, diagnostic);
}

// What all the files of a run share.
typedef struct Checker {
  Tool *tool;
  const Settings *settings;
  DialectSet hooks;
  HookNames *hook_names;
  Report report;
  WarningFilter filter;
  StringMap seen_faults; // Several dialects of a project may include one faulty file.
  Buffer summary;
  unsigned mlir_version; // The newest that a file was read as.
  Tally *tally;          // Set if the summary is an overview of all the files.
  StringList tests;      // The .mlir files among the inputs.
  bool has_errors;       // Some file or format is not valid.
} Checker;

// `is_whole` is false for one file of a project, whose syntax files are about whole dialects.
static void analyze(Checker *checker, Arena *arena, Diagnostics *sink, const TdOptions *td,
                    const LoadedFile *loaded, bool is_whole) {
  Analysis *analysis = analysis_create(arena, loaded);
  analysis_allow_companions(analysis, td);
  dialects_register(&checker->hooks, analysis_context(analysis));
  // The newest definition wins, and the flags may name an older one of the same dialect.
  bool has_rivals = checker->hooks.plugins.count || checker->hooks.schemas.count;
  for (size_t i = 0; has_rivals && i < loaded->schema_count; i++)
    af_register_dialect(analysis_context(analysis), &loaded->schemas[i]);
  SummaryOracle oracle = analysis_oracle(analysis);
  if (checker->settings->warnings.are_off)
    oracle.why_not_searched = NULL;
  else
    report_add_file(&checker->report, analysis, loaded, sink);
  if (checker->mlir_version < records_mlir_version(loaded->records))
    checker->mlir_version = records_mlir_version(loaded->records);
  if (checker->tally)
    summary_tally(checker->tally, loaded, oracle);
  else if (checker->settings->summarizes)
    summary_write(&checker->summary, loaded, oracle);
  hook_names_look_in(checker->hook_names, analysis_context(analysis));
  if (!checker->settings->warnings.are_off && is_whole)
    record_names_look_in(&checker->report.record_names, loaded, analysis_context(analysis));
  analysis_destroy(analysis);
}

static bool checks_only(const Settings *settings) {
  return settings->warnings.are_off && !settings->summarizes;
}

static LoadOptions options_for_check(const Settings *settings, LoadOptions load) {
  load.checks_only = checks_only(settings);
  load.keeps_broken_cpp = true;
  return load;
}

// A file, or the roots of a dialect.
typedef struct Loaded {
  Arena *arena;
  LoadOptions options;
  LoadedFiles files;
  bool is_read, is_valid;
  bool is_dialect;
  HeldMessages messages; // Of a dialect.
} Loaded;

// Searches what was loaded, and returns whether it passes.
static bool check_loaded(Checker *checker, const Loaded *loaded, Diagnostics *sink) {
  bool is_read = loaded->is_read;
  for (size_t i = 0; i < loaded->files.count; i++) {
    is_read &= !loaded->files.items[i].ods->has_errors;
    if (!loaded->options.checks_only)
      analyze(checker, loaded->arena, sink, &loaded->options.td, &loaded->files.items[i],
              loaded->is_dialect || !loaded->options.td.is_in_project);
  }
  checker->report.is_partial |= !loaded->is_valid;
  return checker->settings->format_errors_are_fatal ? loaded->is_valid : is_read;
}

static bool check_source(Checker *checker, Arena *arena, const char *path, af_source source) {
  LoadOptions load = {0};
  if (!tool_load_options(checker->tool, path, &load))
    return false;
  Diagnostics sink;
  diagnostics_init(&sink, arena, (af_diagnostic_handler){filter_diagnostic, &checker->filter});
  LoadedFile file;
  Loaded loaded = {arena, options_for_check(checker->settings, load), .files = {.items = &file}};
  load_dialects(arena, &sink, &loaded.options, source, &file);
  loaded.files.count = loaded.is_read = file.records != NULL;
  loaded.is_valid = !sink.error_count;
  bool passes = check_loaded(checker, &loaded, &sink);
  if (loaded.is_valid && loaded.is_read && !file.ods->has_errors && syntax_is_file(file.records)) {
    report_warning(&sink, (Span){0}, "only the grammar of the syntax file '%s' is checked",
                   source.name);
    report_note(&sink, (Span){0},
                "to check it against its dialect, run: fmt-verify DIALECT.td --syntax %s",
                source.name);
  }
  return passes;
}

// `source` is NULL, unless the file has been read already.
static void check_file(Checker *checker, const char *path, const af_source *source) {
  Tool *tool = checker->tool;
  const ProjectFile *known = tool->projects ? projects_find_file(tool->projects, path) : NULL;
  if (known && known->kind == PROJECT_FILE_FRAGMENT)
    path = known->root;
  af_source text = source ? *source : (af_source){0};
  Arena *arena = arena_create(&tool->heap);
  if (!(source || input_read(tool, path, &text)) || !check_source(checker, arena, path, text))
    checker->has_errors = checker->report.is_partial = true;
  arena_destroy(arena);
}

// The dialects of one project. They may share a name, as its examples do, and each is checked.
typedef struct Dialects {
  Checker *checker;
  VECTOR(const ProjectDialect *) all;
} Dialects;

// It reports nothing, and so may run on any thread.
static void *load_dialect(void *user, size_t member, size_t index, Arena *arena) {
  (void)member;
  const Dialects *dialects = user;
  const Checker *checker = dialects->checker;
  const ProjectDialect *dialect = dialects->all.items[index];
  LoadOptions load = projects_dialect_options(checker->tool->projects, dialect);
  Loaded *loaded = NEW(arena, Loaded);
  *loaded = (Loaded){arena,
                     options_for_check(checker->settings, load),
                     .is_read = true,
                     .is_valid = true,
                     .is_dialect = true,
                     .messages = {.arena = arena}};
  if ((dialect->flags & PROJECT_DIALECT_DOUBTFUL) && !roots_are_valid(arena, &load, dialect->roots))
    return loaded;
  Diagnostics *holder = NEW(arena, Diagnostics);
  diagnostics_init(holder, arena, messages_handler(&loaded->messages));
  loaded->files = load_roots(arena, holder, &loaded->options, dialect->roots, &loaded->is_read);
  loaded->is_valid = !holder->error_count;
  return loaded;
}

static bool check_dialect(void *user, size_t index, void *result) {
  Checker *checker = ((const Dialects *)user)->checker;
  Tool *tool = checker->tool;
  Arena *arena = arena_create(&tool->heap);
  const Loaded *loaded = result ? result : load_dialect(user, 0, index, arena);
  Diagnostics sink;
  diagnostics_init(&sink, arena, (af_diagnostic_handler){filter_diagnostic, &checker->filter});
  messages_report_unseen(tool->arena, &sink, &loaded->messages, &checker->seen_faults);
  checker->has_errors |= !check_loaded(checker, loaded, &sink);
  arena_destroy(arena);
  return true;
}

static void check_project(Checker *checker, const char *folder, size_t project) {
  enum { LEAD = 2 };
  Tool *tool = checker->tool;
  const ProjectIndex *index = projects_index(tool->projects);
  Dialects dialects = {.checker = checker};
  for (size_t i = 0; i < index->dialect_count; i++) {
    const ProjectDialect *dialect = &index->dialects[i];
    if (dialect->project == project && !(dialect->flags & PROJECT_DIALECT_VENDORED))
      VECTOR_PUSH(tool->arena, &dialects.all, dialect);
  }
  relay_run(&tool->heap, tool_jobs(tool),
            (Relay){dialects.all.count, LEAD, load_dialect, check_dialect, &dialects});
  // A load that makes no schemas reads no syntax files.
  bool checks_syntax = checks_only(checker->settings);
  for (size_t i = 0; i < index->file_count; i++) {
    const ProjectFile *file = &index->files[i];
    if (file->project == project &&
        (file->is_stray || (checks_syntax && file->kind == PROJECT_FILE_SYNTAX)))
      check_file(checker, file->path, NULL);
  }
  if (!dialects.all.count) {
    tool_error(tool, "found no dialect in '%s'", folder);
    checker->has_errors = checker->report.is_partial = true;
  }
}

// Checks the files of --dialect, or else the projects.
static bool check_dialects(Checker *checker) {
  Tool *tool = checker->tool;
  StringList files = checker->settings->hooks.files;
  for (size_t i = 0; !files.count && i < tool->project_folders.count; i++)
    check_project(checker, tool->project_folders.items[i], i);
  for (size_t i = 0; i < files.count; i++) {
    TdOptions td;
    if (!tool_td_options(tool, files.items[i], &td))
      return false;
    check_file(checker, dialects_find_file(tool, files.items[i], &td), NULL);
  }
  return true;
}

// With no file named and nothing on standard input, the dialects are the ones to check. A job that
// shares a flags file with the other tools would otherwise pass with nothing checked.
static bool check_stdin_or_dialects(Checker *checker) {
  af_source source = {0};
  if (!isatty(STDIN_FILENO) && !input_read(checker->tool, "-", &source))
    return false;
  if (!string_trim((String){source.text, source.size}).size)
    return check_dialects(checker);
  check_file(checker, "-", &source);
  return true;
}

// A pipe is not looked at, since it can be read only once.
static bool includes_syntax_header(Tool *tool, const char *path) {
  Arena *arena = arena_create(&tool->heap);
  struct stat status;
  String text;
  bool is_found = false;
  if (stat(path, &status) == 0 && S_ISREG(status.st_mode) &&
      td_read_file(NULL, path, arena, &text)) {
    TdOutline outline = td_outline_scan(arena, text);
    for (size_t i = 0; i < outline.includes.count; i++)
      is_found |= string_is(outline.includes.items[i], "asmform/Syntax.td");
  }
  arena_destroy(arena);
  return is_found;
}

// A syntax file among the inputs is as one of --syntax, if the run has a dialect to hold it
// against.
static void set_syntax_files_apart(Checker *checker) {
  Tool *tool = checker->tool;
  StringList inputs = {0}, syntax_files = {0};
  for (size_t i = 0; i < tool->inputs.count; i++) {
    StringList *list =
        includes_syntax_header(tool, tool->inputs.items[i]) ? &syntax_files : &inputs;
    VECTOR_PUSH(tool->arena, list, tool->inputs.items[i]);
  }
  if (!inputs.count && !tool->project_folders.count && !checker->settings->hooks.files.count)
    return;
  for (size_t i = 0; i < syntax_files.count; i++)
    VECTOR_PUSH(tool->arena, &tool->syntax_files, syntax_files.items[i]);
  tool->inputs = inputs;
}

// Sets the .mlir files apart. Each folder is a project, and comes before those of --project.
static bool sort_inputs(Checker *checker) {
  Tool *tool = checker->tool;
  StringList inputs = {0}, folders = {0};
  for (size_t i = 0; i < tool->inputs.count; i++) {
    const char *input = tool->inputs.items[i];
    struct stat status;
    bool is_folder = stat(input, &status) == 0 && S_ISDIR(status.st_mode);
    if (is_folder)
      VECTOR_PUSH(tool->arena, &folders, input);
    StringList *list =
        !is_folder && string_ends_with(string_from(input), ".mlir") ? &checker->tests : &inputs;
    VECTOR_PUSH(tool->arena, list, input);
  }
  const Settings *settings = checker->settings;
  if (checker->tests.count &&
      (!settings->summarizes || settings->summarizes_in_full || !inputs.count))
    return tool_error(tool, "'%s' is IR, which needs --summary and a folder or .td file",
                      checker->tests.items[0]);
  if (settings->summarizes && !settings->summarizes_in_full &&
      (folders.count || checker->tests.count)) {
    checker->tally = NEW(tool->arena, Tally);
    checker->tally->arena = tool->arena;
  }
  for (size_t i = 0; i < tool->project_folders.count; i++)
    VECTOR_PUSH(tool->arena, &folders, tool->project_folders.items[i]);
  tool->project_folders = folders;
  tool->inputs = inputs;
  // A load that makes no schemas reads no syntax files.
  if (!checks_only(settings))
    set_syntax_files_apart(checker);
  return true;
}

static void check_files_and_projects(Checker *checker) {
  const Tool *tool = checker->tool;
  for (size_t i = 0, project = 0; i < tool->inputs.count; i++) {
    const char *input = tool->inputs.items[i];
    if (project < tool->project_folders.count && tool->project_folders.items[project] == input)
      check_project(checker, input, project++);
    else
      check_file(checker, input, NULL);
  }
}

static bool check_and_report(Checker *checker) {
  Tool *tool = checker->tool;
  const Settings *settings = checker->settings;
  if (!sort_inputs(checker) || !report_prepare(&checker->report, tool, settings) ||
      !dialects_load(tool, &settings->hooks, &checker->hooks))
    return false;
  checker->hook_names = hook_names_create(tool, &checker->hooks);
  if (tool->projects)
    projects_ignore_faults(tool->projects);
  if (!tool->inputs.count) {
    if (!check_dialects(checker))
      return false;
  } else if ((settings->hooks.files.count || tool->projects) && tool->inputs.count == 1 &&
             strcmp(tool->inputs.items[0], "-") == 0) {
    if (!check_stdin_or_dialects(checker))
      return false;
  } else {
    check_files_and_projects(checker);
  }
  if (checker->tally && !overview_write(tool, checker->tally, checker->tests, &checker->summary))
    checker->has_errors = true;
  if (checker->summary.size && checker->mlir_version)
    buffer_format(&checker->summary, "read as MLIR %u\n", checker->mlir_version);
  // A dialect that failed to load may be what they match.
  if (!settings->warnings.are_off && !checker->has_errors)
    hook_names_warn(checker->hook_names, &tool->diagnostics);
  return report_finish(&checker->report) && !checker->has_errors && !checker->filter.has_promoted;
}

// Without --summary, the file of -o is a stamp that tells a build that the check has passed.
static bool write_summary_or_stamp(Checker *checker, bool has_passed) {
  const char *path = checker->settings->output;
  if (path && !checker->settings->summarizes) {
    Output *output = has_passed ? output_open(checker->tool, path) : NULL;
    return output && output_touch(output);
  }
  if (path ? has_passed : checker->summary.size != 0)
    has_passed &= output_write_file(checker->tool, path, buffer_string(&checker->summary));
  return has_passed;
}

bool check_inputs(Tool *tool, const Settings *settings) {
  Checker checker = {tool, settings, .summary.arena = tool->arena};
  checker.filter.report = &checker.report;
  const LogFormat *format;
  if (!log_format_named(tool, settings->diagnostics_format, &format))
    return false;
  if (!format)
    return write_summary_or_stamp(&checker, check_and_report(&checker));
  if (settings->summarizes)
    return tool_error(tool, "--summary cannot be combined with --diagnostics-format=%s",
                      format->name);
  Log *log = checker.report.log = log_start(tool, format);
  bool has_passed = check_and_report(&checker);
  return log_write(log, settings->output) && has_passed;
}
