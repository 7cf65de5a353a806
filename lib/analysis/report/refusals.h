// Ops that their own generated code refuses, although they meet every rule that they state. The
// search cannot find these, since it tries only instances that pass the verifier.
#ifndef ASMFORM_ANALYSIS_REPORT_REFUSALS_H
#define ASMFORM_ANALYSIS_REPORT_REFUSALS_H

#include "analysis/report/definitions.h"

// The definition is an op.
void add_refusal_warnings(Analysis *analysis, const Definition *definition,
                          const WarningOptions *options, DefWarnings *warnings);

#endif
