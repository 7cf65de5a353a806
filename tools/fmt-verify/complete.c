// Writes candidates as `kind text`.
#include "fmt-verify/complete.h"

#include "common/cursor.h"
#include "common/includes.h"
#include "common/input.h"
#include "common/output.h"
#include "format/complete.h"

bool complete_format(Tool *tool, const char *place, const char *output) {
  const char *path = tool_single_input(tool);
  af_source file;
  TdOptions options;
  if (!path || !input_read(tool, path, &file) || !tool_td_options(tool, path, &options))
    return false;
  TdIndex index = {0};
  const Records *records = td_load(tool->arena, &tool->diagnostics, &options, file, &index);
  const char *at = records ? find_cursor(tool, index.files.items[0].source, place) : NULL;
  if (!at)
    return false;
  Diagnostics silent;
  diagnostics_init(&silent, tool->arena, (af_diagnostic_handler){0});
  const Ods *ods = ods_read(tool->arena, &silent, records, (OdsVisitor){0});
  FormatCompletion completion = format_complete(tool->arena, ods, format_cursor_at(ods, at));
  Buffer out = {.arena = tool->arena};
  for (size_t i = 0; i < completion.candidates.count; i++)
    buffer_format(&out, "%s %s\n", completion.candidates.items[i].noun,
                  completion.candidates.items[i].text);
  return output_write_file(tool, output, buffer_string(&out));
}
