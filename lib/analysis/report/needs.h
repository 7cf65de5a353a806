// Whether a context has a hook for what a .td file leaves to C++.
#ifndef ASMFORM_ANALYSIS_REPORT_NEEDS_H
#define ASMFORM_ANALYSIS_REPORT_NEEDS_H

#include "asmform/context.h"
#include "format/summary.h"

// Built-in, stock and plugin hooks all count. Call it under the context's heap_protect().
bool need_is_supplied(af_context *context, const SummarySubject *subject, Need need);

#endif
