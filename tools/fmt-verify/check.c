// Loads and searches one file at a time. Only copies of its warnings outlive a file.
#include "fmt-verify/check.h"

#include "common/includes.h"
#include "common/input.h"
#include "common/output.h"
#include "fmt-verify/report.h"

#include <unistd.h>

// Applies -w and -Werror to the warnings that have no name, such as TableGen's.
typedef struct WarningFilter {
  const Report *report;
  bool is_dropping; // The notes that now arrive belong to a dropped warning.
  bool has_promoted;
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
  Report report;
  Buffer summary;
  bool has_errors;   // Some file or format is not valid.
  bool has_promoted; // -Werror has made an error of a warning that has no name.
} Checker;

static void analyze(Checker *checker, Arena *arena, Diagnostics *sink, const TdOptions *td,
                    const LoadedFile *loaded) {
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
  if (checker->settings->summarizes)
    summary_write(&checker->summary, loaded, oracle);
  analysis_destroy(analysis);
}

static bool check_source(Checker *checker, Arena *arena, const char *path, af_source source) {
  const Settings *settings = checker->settings;
  LoadOptions load = {.checks_only = settings->warnings.are_off && !settings->summarizes,
                      .keeps_broken_cpp = true};
  if (!tool_td_options(checker->tool, path, &load.td))
    return false;
  WarningFilter filter = {.report = &checker->report};
  Diagnostics sink;
  diagnostics_init(&sink, arena, (af_diagnostic_handler){filter_diagnostic, &filter});

  LoadedFile loaded;
  bool valid = load_dialects(arena, &sink, &load, source, &loaded);
  if (loaded.records && !load.checks_only)
    analyze(checker, arena, &sink, &load.td, &loaded);
  checker->has_promoted |= filter.has_promoted;
  checker->report.is_partial |= !valid;
  return settings->format_errors_are_fatal ? valid : loaded.records && !loaded.ods->has_errors;
}

// `source` is NULL, unless the file has been read already.
static void check_file(Checker *checker, const char *path, const af_source *source) {
  Tool *tool = checker->tool;
  af_source text = source ? *source : (af_source){0};
  Arena *arena = arena_create(&tool->heap);
  if (!(source || input_read(tool, path, &text)) || !check_source(checker, arena, path, text))
    checker->has_errors = checker->report.is_partial = true;
  arena_destroy(arena);
}

// With no file named and nothing on standard input, the files of --dialect are the ones to check.
// A job that shares a flags file with the other tools would otherwise pass with nothing checked.
static bool check_stdin_or_dialects(Checker *checker) {
  Tool *tool = checker->tool;
  af_source source = {0};
  if (!isatty(STDIN_FILENO) && !input_read(tool, "-", &source))
    return false;
  if (string_trim((String){source.text, source.size}).size) {
    check_file(checker, "-", &source);
    return true;
  }
  StringList files = checker->settings->hooks.files;
  for (size_t i = 0; i < files.count; i++) {
    TdOptions td;
    if (!tool_td_options(tool, files.items[i], &td))
      return false;
    check_file(checker, dialects_find_file(tool, files.items[i], &td), NULL);
  }
  return true;
}

static bool check_and_report(Checker *checker) {
  Tool *tool = checker->tool;
  const Settings *settings = checker->settings;
  if (!report_prepare(&checker->report, tool, settings) ||
      !dialects_load(tool, &settings->hooks, &checker->hooks))
    return false;
  if (settings->hooks.files.count && tool->inputs.count == 1 &&
      strcmp(tool->inputs.items[0], "-") == 0) {
    if (!check_stdin_or_dialects(checker))
      return false;
  } else {
    for (size_t i = 0; i < tool->inputs.count; i++)
      check_file(checker, tool->inputs.items[i], NULL);
  }
  return report_finish(&checker->report) && !checker->has_errors && !checker->has_promoted;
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
