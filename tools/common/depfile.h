// Depfiles: the files that a run has read, as a rule for Make or Ninja.
#ifndef ASMFORM_TOOLS_DEPFILE_H
#define ASMFORM_TOOLS_DEPFILE_H

#include "common/tool.h"

// Makes the rule for `target`, or reports why it cannot. `reader` is "make" or "ninja". NULL means
// Make if that is running the tool. The two differ only for paths that hold unusual characters.
bool depfile_make_rule(Tool *tool, const char *reader, const char *target, Buffer *rule);

#endif
