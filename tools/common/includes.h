// Where a .td file's includes are looked for.
#ifndef ASMFORM_TOOLS_INCLUDES_H
#define ASMFORM_TOOLS_INCLUDES_H

#include "common/tool.h"
#include "format/load.h"

// Sets the options for loading the file at `path`: the macros of -D, and as include folders those
// of -I, those of --compile-commands, those of --project, then MLIR's own.
bool tool_td_options(Tool *tool, const char *path, TdOptions *options);
// The same, with the syntax files of --project and then those of --syntax.
bool tool_load_options(Tool *tool, const char *path, LoadOptions *options);

#endif
