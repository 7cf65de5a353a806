// --against: whether IR that was written for old definitions is still read by the new ones.
#ifndef ASMFORM_TOOLS_FMT_VERIFY_AGAINST_H
#define ASMFORM_TOOLS_FMT_VERIFY_AGAINST_H

#include "fmt-verify/settings.h"

// Compares the tool's one input, a .td file or a folder, with `settings->old_path`. Returns false
// if some old text now means something else, or with -Werror, is refused.
bool check_against(Tool *tool, const Settings *settings);

#endif
