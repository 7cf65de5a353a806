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

// Returns the version of MLIR that the options lead to, or 0 if the oldest is only assumed.
unsigned tool_known_mlir_version(Tool *tool, const TdOptions *options);
// Says which version that is, and why.
const char *tool_describe_mlir(Tool *tool, const TdOptions *options);

#endif
