// fmt-verify: checks the assembly formats of .td files.
#include "common/includes.h"
#include "common/input.h"
#include "common/output.h"
#include "format/load.h"
#include "tablegen/json.h"

typedef struct Settings {
  bool no_warnings;
  bool warnings_are_errors;
  bool format_errors_are_fatal;
  bool dumps_json;
} Settings;

static const Option options[] = {
    {"w", OPTION_FLAG, offsetof(Settings, no_warnings), NULL, "report errors only"},
    {"Werror", OPTION_FLAG, offsetof(Settings, warnings_are_errors), NULL,
     "treat warnings as errors"},
    {"asmformat-error-is-fatal", OPTION_FLAG, offsetof(Settings, format_errors_are_fatal), NULL,
     "with =false, report bad formats but exit with 0"},
    {"dump-json", OPTION_FLAG, offsetof(Settings, dumps_json), NULL,
     "print the records as llvm-tblgen does, and check no formats"},
    {0},
};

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
    filter->is_dropping = diagnostic.severity == AF_WARNING && filter->settings->no_warnings;
  if (filter->is_dropping)
    return;
  if (diagnostic.severity == AF_WARNING && filter->settings->warnings_are_errors) {
    diagnostic.severity = AF_ERROR;
    filter->has_promoted = true;
  }
  report_diagnostic(&filter->tool->diagnostics, diagnostic);
}

static bool dump_json(Tool *tool, const char *path) {
  af_source source;
  TdOptions td;
  if (!path || !input_read(tool, path, &source) || !tool_td_options(tool, path, &td))
    return false;
  const Records *records = td_load(tool->arena, &tool->diagnostics, &td, source, NULL);
  Output *output = records ? output_open(tool, NULL) : NULL;
  if (!output)
    return false;
  bool written = records_write_json(records, output_writer(output));
  return output_commit(output) && written;
}

static bool verify_file(Tool *tool, const Settings *settings, Arena *arena, const char *path) {
  af_source source;
  LoadOptions load = {.checks_only = settings->no_warnings};
  if (!input_read(tool, path, &source) || !tool_td_options(tool, path, &load.td))
    return false;
  WarningFilter filter = {.tool = tool, .settings = settings};
  Diagnostics sink;
  diagnostics_init(&sink, arena, (af_diagnostic_handler){filter_diagnostic, &filter});

  LoadedFile loaded;
  bool valid = load_dialects(arena, &sink, &load, source, &loaded);
  if (!settings->format_errors_are_fatal)
    valid = loaded.records && !loaded.ods->has_errors;
  return valid && !filter.has_promoted;
}

static bool run(Tool *tool, void *data) {
  const Settings *settings = data;
  if (settings->dumps_json)
    return dump_json(tool, tool_single_input(tool));
  bool valid = true;
  for (size_t i = 0; i < tool->inputs.count; i++) {
    Arena *arena = arena_create(&tool->heap);
    valid &= verify_file(tool, settings, arena, tool->inputs.items[i]);
    arena_destroy(arena);
  }
  return valid;
}

int main(int argc, char **argv) {
  static const ToolInfo info = {
      .name = "fmt-verify",
      .usage = "[options] FILE.td...",
      .summary = "Checks the assembly formats of the ops, attributes and types in .td files.",
      .options = options,
      .run = run,
  };
  Settings settings = {.format_errors_are_fatal = true};
  return tool_main(&info, &settings, argc, argv);
}
