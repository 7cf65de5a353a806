// Reads an example, which is a fragment of IR: it may use values, blocks, aliases and ops that it
// does not define, and its statements need not belong together.
#ifndef ASMFORM_ANALYSIS_EXAMPLES_FRAGMENT_H
#define ASMFORM_ANALYSIS_EXAMPLES_FRAGMENT_H

#include "analysis/analysis.h"

typedef struct FragmentError {
  size_t begin, end; // Offsets in the fragment.
  const char *message;
} FragmentError;

typedef struct FragmentResult {
  bool is_checked;              // At least one statement was.
  VECTOR(FragmentError) errors; // At most one for each statement.
} FragmentResult;

// Whether a comment or a heading says that an example shows what not to write.
bool announces_counterexample(Arena *arena, String prose);

// `own_op` is the name of the op that it is an example of, or NULL.
FragmentResult check_fragment(Analysis *analysis, String text, const char *own_op);

#endif
