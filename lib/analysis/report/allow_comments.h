// The `// asmform: allow(NAME, ...)` comments that silence warnings about one def.
#ifndef ASMFORM_ANALYSIS_REPORT_ALLOW_COMMENTS_H
#define ASMFORM_ANALYSIS_REPORT_ALLOW_COMMENTS_H

#include "analysis/report/kinds.h"
#include "tablegen/records.h"

// Turns off in `options` what the comments above the def, and above each `defm` that made it, name.
// Reports unknown names to `sink`.
void read_allow_comments(Diagnostics *sink, const Record *def, WarningOptions *options);

#endif
