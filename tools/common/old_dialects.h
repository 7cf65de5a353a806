// Loading an earlier version of the dialects that flags name.
#ifndef ASMFORM_TOOLS_OLD_DIALECTS_H
#define ASMFORM_TOOLS_OLD_DIALECTS_H

#include "common/dialects.h"

// Each of these fills a zeroed `old`, and reports what is wrong.

// Each of `paths` is an old .td file, which is laid over the dialects of `flags`, or an old
// checkout, which takes the place of one --project folder, in order. If there are `syntax_files`,
// they take the place of those of --syntax.
bool old_dialects_load(Tool *tool, const DialectFlags *flags, StringList paths,
                       StringList syntax_files, DialectSet *old);

// Loads the same files as the flags do, but takes their text from `reader`.
bool old_dialects_load_through(Tool *tool, const DialectFlags *flags, TdReader reader,
                               DialectSet *old);

#endif
