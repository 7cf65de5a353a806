// The summary of a project, which fits a screen: its totals, and what is missing most.
#ifndef ASMFORM_TOOLS_OVERVIEW_H
#define ASMFORM_TOOLS_OVERVIEW_H

#include "common/tool.h"
#include "format/tally.h"

// Appends the summary. With .mlir files in `tests`, it ranks what is missing by how many of those
// use it. Returns false after reporting one that cannot be read.
bool overview_write(Tool *tool, const Tally *tally, StringList tests, Buffer *out);

#endif
