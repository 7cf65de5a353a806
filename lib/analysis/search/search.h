// The search for formats that cannot round-trip.
#ifndef ASMFORM_ANALYSIS_SEARCH_SEARCH_H
#define ASMFORM_ANALYSIS_SEARCH_SEARCH_H

#include "analysis/instances/samples.h"
#include "analysis/report/kinds.h"

typedef struct Fault {
  Warning warning;
  const char *symptom; // Such as "prints text that its parser rejects".
  const char *account; // The text that it prints, and what reading that back does.
  const char *repair;
  const char *caveat; // What might rule the witness out, or NULL.
  // The element at fault. If there is none, `variable` may name what the format lacks.
  const af_step *culprit;
  const char *variable;
  const af_step *victim; // The element that it collides with, or NULL.
  const char *victim_note;
  // A file that shows the fault in MLIR's own tools. It is empty for a value of an attribute or
  // type that only C++ can build, since no text is read as that value.
  String witness;
  bool needs_locations; // The witness fails only if it is printed with its locations.
} Fault;

typedef struct Verdict {
  const Fault *faults; // The gravest first.
  size_t fault_count;
  // NULL if the search was complete. Otherwise there may be faults that it could not find or prove.
  const char *why_not_searched;
  bool was_exercised; // Some instances were tried, so it was searched at least in part.
} Verdict;

// Lets the search read `FooTypes.td` if the file includes `FooDialect.td` but none of its types.
// The options are those that the file was loaded with, and must outlive the analysis.
void analysis_allow_companions(Analysis *analysis, const TdOptions *options);

// Each definition is searched only once, and the result is the same on every run.
const Verdict *analysis_search(Analysis *analysis, const SummarySubject *subject);

#endif
