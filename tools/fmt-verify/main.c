// fmt-verify: checks the assembly formats of .td files.
#include "common/includes.h"
#include "common/input.h"
#include "common/output.h"
#include "fmt-verify/against.h"
#include "fmt-verify/check.h"
#include "fmt-verify/complete.h"
#include "tablegen/json.h"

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

static bool run(Tool *tool, void *data) {
  Settings *settings = data;
  settings->summarizes |= settings->summarizes_in_full;
  if (settings->dumps_json)
    return dump_json(tool, tool_single_input(tool), settings->output);
  if (settings->cursor)
    return complete_format(tool, settings->cursor, settings->output);
  if (settings->old_path)
    return check_against(tool, settings);
  return check_inputs(tool, settings);
}

int main(int argc, char **argv) {
  static const ToolInfo info = {
      .name = "fmt-verify",
      .usage = "[options] (FILE.td | DIR)... [TEST.mlir]...",
      .summary = "Checks the assembly formats of the ops, attributes and types in .td files "
                 "and projects.",
      .options = fmt_verify_flags,
      .run = run,
  };
  Settings settings = {.format_errors_are_fatal = true, .diagnostics_format = "text"};
  return tool_main(&info, &settings, argc, argv);
}
