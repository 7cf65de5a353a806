// --witness-dir: a file for each fault.
#ifndef ASMFORM_TOOLS_WITNESSES_H
#define ASMFORM_TOOLS_WITNESSES_H

#include "analysis/report/warnings.h"
#include "common/tool.h"

// Makes the folder, and those above it, and writes the witnesses into it. A def's warnings must
// come gravest first.
bool witnesses_write(Tool *tool, const char *folder, DefWarnings warnings);

#endif
