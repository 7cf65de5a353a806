// --complete-at: listing what may come at a place in a format.
#ifndef ASMFORM_TOOLS_FORMAT_COMPLETE_H
#define ASMFORM_TOOLS_FORMAT_COMPLETE_H

#include "common/tool.h"

// `place` is LINE:COL in the tool's input.
bool complete_format(Tool *tool, const char *place, const char *output);

#endif
