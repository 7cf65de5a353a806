// Finds the records of a user's syntax files that describe nothing, as after an op is renamed.
//
// A dialect may be spread over several loads, so a name is unmatched only if it is in all of them.
#ifndef ASMFORM_ANALYSIS_REPORT_UNMATCHED_H
#define ASMFORM_ANALYSIS_REPORT_UNMATCHED_H

#include "analysis/report/warnings.h"

// Start one as `(RecordNames){.arena = arena}`. It keeps nothing of the files.
typedef struct RecordNames {
  Arena *arena;
  StringMap by_place;
  VECTOR(struct RecordName *) list;
} RecordNames;

// `context` has the hooks that may supply the functions which the records call. With NULL,
// calls are not checked.
void record_names_look_in(RecordNames *names, const LoadedFile *loaded, af_context *context);

// Returns a warning for each name that no load has matched, unless an `allow` comment silences it.
DefWarnings record_names_unmatched(const RecordNames *names);

#endif
