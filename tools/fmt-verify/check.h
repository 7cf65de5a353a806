// Checking .td files: loading each, searching it, and writing what the run has found.
#ifndef ASMFORM_TOOLS_CHECK_H
#define ASMFORM_TOOLS_CHECK_H

#include "fmt-verify/settings.h"

// Checks the tool's inputs. Returns whether they pass.
bool check_inputs(Tool *tool, const Settings *settings);

#endif
