// Checking the IR that descriptions show as examples.
#ifndef ASMFORM_ANALYSIS_EXAMPLES_EXAMPLES_H
#define ASMFORM_ANALYSIS_EXAMPLES_EXAMPLES_H

#include "analysis/report/warnings.h"

// An example of an op, attribute, type or dialect.
typedef struct ExampleVisit {
  const char *owner; // Its `ir_name`.
  size_t ordinal;    // Among its owner's examples.
  bool is_checked;   // Otherwise it is pseudo-code, or nothing in it can be read here.
} ExampleVisit;

typedef struct ExampleResults {
  DefWarnings warnings;
  VECTOR(ExampleVisit) visits;
} ExampleResults;

// Checks those of the file's own dialects, unless an `allow` comment says not to.
ExampleResults analysis_check_examples(Analysis *analysis);

#endif
