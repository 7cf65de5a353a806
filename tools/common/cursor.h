// The place that --complete-at names.
#ifndef ASMFORM_TOOLS_CURSOR_H
#define ASMFORM_TOOLS_CURSOR_H

#include "common/tool.h"

// Returns the byte of `file` at `place`, which is LINE:COL, or reports why there is none.
const char *find_cursor(Tool *tool, Source *file, const char *place);

#endif
