// The search for formats that cannot round-trip, and the warnings about them.
#ifndef ASMFORM_ANALYSIS_SEARCH_SEARCH_H
#define ASMFORM_ANALYSIS_SEARCH_SEARCH_H

#include "analysis/instances/samples.h"

// The gravest come first. docs/warnings.md describes each.
typedef enum Warning {
  WARNING_PRINTER_CRASH,
  WARNING_EMPTY_LIST,
  WARNING_GLUED_TOKENS,
  WARNING_GREEDY_LIST,
  WARNING_AMBIGUOUS_OPTIONAL,
  WARNING_UNREADABLE_VALUE,
  WARNING_DROPPED_DATA,
  WARNING_AMBIGUOUS_END,
  WARNING_GREEDY_VALUE,
  WARNING_LOST_TYPE,
  WARNING_DROPPED_DEFAULT,
  WARNING_EMPTY_REGION,
  WARNING_COMPATIBLE_SHAPES,
  WARNING_TYPED_STRING,
  WARNING_COUNT
} Warning;

// Users' flags and comments hold these names, so they never change.
const char *warning_name(Warning warning);
// Returns WARNING_COUNT if there is none of that name. Then `nearest`, which may be empty, is what
// was likely meant.
Warning warning_named(String name, String *nearest);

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
  // A file that shows the fault in MLIR's own tools. It is empty only for an attribute or type of
  // which no instance at all can be read.
  String witness;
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

typedef struct WarningOptions {
  bool is_silenced[WARNING_COUNT];
  // May be NULL. Sees each fault before it is reported, and returns false to prevent that.
  // `ordinal` counts the def's faults from 1.
  bool (*accept)(void *user, const Record *def, size_t ordinal, const Fault *fault);
  void *user;
} WarningOptions;

// Whether analysis_warn() searches this dialect.
bool analysis_warns_of(const Analysis *analysis, const af_dialect_schema *dialect);

// Searches the file's own dialects, and reports each fault that no `// asmform: allow(NAME)`
// comment silences, in source order.
void analysis_warn(Analysis *analysis, Diagnostics *sink, const WarningOptions *options);

// Returns the oracle for summary_write() that says what is supplied and what was searched.
SummaryOracle analysis_oracle(Analysis *analysis);

#endif
