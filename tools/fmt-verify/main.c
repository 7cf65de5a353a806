// fmt-verify: checks the assembly formats of .td files.
#include "common/includes.h"
#include "common/input.h"
#include "common/output.h"
#include "fmt-verify/complete.h"
#include "fmt-verify/settings.h"
#include "fmt-verify/witnesses.h"
#include "format/load.h"
#include "tablegen/json.h"

// Applies -w and -Werror to diagnostics on their way to standard error.
typedef struct WarningFilter {
  Tool *tool;
  const Settings *settings;
  bool is_dropping; // The notes that now arrive belong to a dropped warning.
  bool has_promoted;
} WarningFilter;

static void filter_diagnostic(void *user, const af_diagnostic *original) {
  WarningFilter *filter = user;
  af_diagnostic diagnostic = *original;
  if (diagnostic.severity != AF_NOTE)
    filter->is_dropping = diagnostic.severity == AF_WARNING && filter->settings->warnings.are_off;
  if (filter->is_dropping)
    return;
  if (diagnostic.severity == AF_WARNING && filter->settings->warnings.are_errors) {
    diagnostic.severity = AF_ERROR;
    filter->has_promoted = true;
  }
  report_diagnostic(&filter->tool->diagnostics, diagnostic);
}

static bool dump_json(Tool *tool, const char *path, const char *output_path) {
  af_source source;
  TdOptions td;
  if (!path || !input_read(tool, path, &source) || !tool_td_options(tool, path, &td))
    return false;
  const Records *records = td_load(tool->arena, &tool->diagnostics, &td, source, NULL);
  Output *output = records ? output_open(tool, output_path) : NULL;
  if (!output)
    return false;
  bool written = records_write_json(records, output_writer(output));
  return output_commit(output) && written;
}

// What all the files of a run share.
typedef struct Job {
  Tool *tool;
  const Settings *settings;
  DialectSet hooks;
  WarningOptions warnings;
  Witnesses witnesses;
  Buffer summary;
} Job;

static void analyze(Job *job, Arena *arena, Diagnostics *sink, const TdOptions *td,
                    const LoadedFile *loaded) {
  Analysis *analysis = analysis_create(arena, loaded);
  analysis_allow_companions(analysis, td);
  dialects_register(&job->hooks, analysis_context(analysis));
  // The newest definition wins, and the flags may name an older one of the same dialect.
  bool has_rivals = job->hooks.plugins.count || job->hooks.schemas.count;
  for (size_t i = 0; has_rivals && i < loaded->schema_count; i++)
    af_register_dialect(analysis_context(analysis), &loaded->schemas[i]);
  SummaryOracle oracle = analysis_oracle(analysis);
  if (job->settings->warnings.are_off)
    oracle.why_not_searched = NULL;
  else
    analysis_warn(analysis, sink, &job->warnings);
  if (job->settings->summarizes)
    summary_write(&job->summary, loaded, oracle);
  analysis_destroy(analysis);
}

static bool verify_file(Job *job, Arena *arena, const char *path) {
  Tool *tool = job->tool;
  const Settings *settings = job->settings;
  af_source source;
  LoadOptions load = {.checks_only = settings->warnings.are_off && !settings->summarizes};
  if (!input_read(tool, path, &source) || !tool_td_options(tool, path, &load.td))
    return false;
  WarningFilter filter = {.tool = tool, .settings = settings};
  Diagnostics sink;
  diagnostics_init(&sink, arena, (af_diagnostic_handler){filter_diagnostic, &filter});

  LoadedFile loaded;
  bool valid = load_dialects(arena, &sink, &load, source, &loaded);
  if (loaded.records && !load.checks_only)
    analyze(job, arena, &sink, &load.td, &loaded);
  if (!settings->format_errors_are_fatal)
    valid = loaded.records && !loaded.ods->has_errors;
  return valid && !filter.has_promoted;
}

static bool write_stamp(Tool *tool, const char *path) {
  Output *output = output_open(tool, path);
  return output && output_touch(output);
}

static bool run(Tool *tool, void *data) {
  const Settings *settings = data;
  if (settings->dumps_json)
    return dump_json(tool, tool_single_input(tool), settings->output);
  if (settings->cursor)
    return complete_format(tool, settings->cursor, settings->output);
  Job job = {tool, settings, .warnings = {.accept = witnesses_accept, .user = &job.witnesses},
             .witnesses = {.tool = tool, .folder = settings->witness_folder},
             .summary.arena = tool->arena};
  if (!warning_flags_read(tool, &settings->warnings, &job.warnings) ||
      !dialects_load(tool, &settings->hooks, &job.hooks) || !witnesses_prepare(&job.witnesses))
    return false;
  bool valid = true;
  for (size_t i = 0; i < tool->inputs.count; i++) {
    Arena *arena = arena_create(&tool->heap);
    valid &= verify_file(&job, arena, tool->inputs.items[i]);
    arena_destroy(arena);
  }
  valid &= !job.witnesses.has_failed;
  if (settings->output && !settings->summarizes)
    return valid && write_stamp(tool, settings->output);
  if (settings->output ? valid : job.summary.size != 0)
    valid &= output_write_file(tool, settings->output, buffer_string(&job.summary));
  return valid;
}

int main(int argc, char **argv) {
  static const ToolInfo info = {
      .name = "fmt-verify",
      .usage = "[options] FILE.td...",
      .summary = "Checks the assembly formats of the ops, attributes and types in .td files.",
      .options = fmt_verify_flags,
      .run = run,
  };
  Settings settings = {.format_errors_are_fatal = true};
  return tool_main(&info, &settings, argc, argv);
}
