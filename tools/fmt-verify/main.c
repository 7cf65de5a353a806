// fmt-verify: checks the assembly formats of .td files.
#include "common/includes.h"
#include "common/input.h"
#include "common/output.h"
#include "tablegen/json.h"

typedef struct Settings {
  bool dumps_json;
} Settings;

static const Option options[] = {
    {"dump-json", OPTION_FLAG, offsetof(Settings, dumps_json), NULL,
     "print the records as llvm-tblgen does, and check no formats"},
    {0},
};

static bool dump_json(Tool *tool, const Records *records) {
  Output *output = output_open(tool, NULL);
  if (!output)
    return false;
  bool written = records_write_json(records, output_writer(output));
  return output_commit(output) && written;
}

static bool run(Tool *tool, void *data) {
  const Settings *settings = data;
  const char *path = tool_single_input(tool);
  af_source source;
  TdOptions td_options;
  if (!path || !input_read(tool, path, &source) || !tool_td_options(tool, path, &td_options))
    return false;
  const Records *records = td_load(tool->arena, &tool->diagnostics, &td_options, source, NULL);
  return records && (!settings->dumps_json || dump_json(tool, records));
}

int main(int argc, char **argv) {
  static const ToolInfo info = {
      .name = "fmt-verify",
      .usage = "[options] FILE.td...",
      .summary = "Checks the assembly formats of the ops, attributes and types in .td files.",
      .options = options,
      .run = run,
  };
  Settings settings = {0};
  return tool_main(&info, &settings, argc, argv);
}
