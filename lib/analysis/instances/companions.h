// A file of ops often names its types in C++ alone, and does not include the file that defines
// them. By convention that is `FooTypes.td`, beside `FooDialect.td`.
#ifndef ASMFORM_ANALYSIS_INSTANCES_COMPANIONS_H
#define ASMFORM_ANALYSIS_INSTANCES_COMPANIONS_H

#include "analysis/analysis.h"

// Returns an analysis of the same file with those files included, and the op as it is there.
// Returns NULL if there are none, or if they do not load.
Analysis *analysis_with_companions(Analysis *analysis, const SummarySubject *op,
                                   SummarySubject *same_op);

#endif
