// Warnings about a loaded file's definitions. They are first found, as values, and then reported,
// so that a tool can filter, merge and sort those of many files in between.
#ifndef ASMFORM_ANALYSIS_REPORT_WARNINGS_H
#define ASMFORM_ANALYSIS_REPORT_WARNINGS_H

#include "analysis/search/search.h"

typedef struct WarningNote {
  Span span;
  const char *text;
} WarningNote;

// One fault of one dialect, op, attribute or type.
typedef struct DefWarning {
  Warning kind;
  const char *dialect;
  const char *def_name; // In TableGen, such as "Arith_AddIOp".
  const char *ir_name;  // Such as "arith.addi" or "#arith.fastmath".
  Span span;
  // "FILE:LINE:COLUMN" if the fault lies in a rule that asmform ships, and so not at `span`.
  const char *shipped_place;
  const char *message; // The first line, without the caveat and the flag.
  VECTOR(WarningNote) notes;
  const char *caveat;   // The C++ that might rule the fault out, as a sentence, or NULL.
  String witness;       // Empty if there is none.
  bool needs_locations; // The witness fails only if it is printed with its locations.
} DefWarning;

typedef VECTOR(DefWarning) DefWarnings;

static inline Certainty warning_certainty(const DefWarning *warning) {
  return warning->caveat ? UNCERTAIN : CERTAIN;
}

// Whether the dialect is the file's own, and so is searched. See own_dialects.c.
bool analysis_warns_of(const Analysis *analysis, const af_dialect_schema *dialect);

// Returns the warnings about the file's own dialects, in source order. It leaves out the kinds that
// are not enabled, and those that an `// asmform: allow(NAME)` comment silences. Mistakes in such
// comments go to `sink`.
DefWarnings analysis_find_warnings(Analysis *analysis, Diagnostics *sink,
                                   const WarningOptions *options);

// Returns a copy that needs neither the analysis nor the loaded file.
DefWarning warning_copy(Arena *arena, const DefWarning *warning);
void warning_report(Diagnostics *sink, af_severity severity, const DefWarning *warning);

// Finds the warnings, and reports those that the options show.
void analysis_warn(Analysis *analysis, Diagnostics *sink, const WarningOptions *options);

// Returns the oracle for summary_write() that says what is supplied and what was searched.
SummaryOracle analysis_oracle(Analysis *analysis);

#endif
