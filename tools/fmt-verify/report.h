// The warnings of a whole run. They are gathered from each file while it is loaded. At the end they
// are confirmed, compared with the baseline, merged, sorted, reported and counted.
#ifndef ASMFORM_TOOLS_REPORT_H
#define ASMFORM_TOOLS_REPORT_H

#include "analysis/report/unmatched.h"
#include "fmt-verify/baseline.h"
#include "fmt-verify/confirm.h"
#include "fmt-verify/log.h"
#include "fmt-verify/settings.h"

typedef struct Report {
  Tool *tool;
  const Settings *settings;
  WarningOptions options;
  Baseline baseline;
  Confirmer confirmer;
  Log *log;              // NULL if diagnostics are plain text.
  bool promotes_unnamed; // Whether warnings that have no name are errors.
  bool is_partial;       // Some file had errors, so its defs may not all have been searched.

  DefWarnings warnings;
  RecordNames record_names;
  StringMap seen; // Two files may include the same def.

  // For the last line.
  size_t confirmations[CONFIRMATION_COUNT];
  size_t known_count, stale_count;
  size_t checked_example_count, skipped_example_count;
} Report;

// Reads the flags and the baseline.
bool report_prepare(Report *report, Tool *tool, const Settings *settings);

// Adds the warnings about one file. It keeps nothing of the analysis or of the file.
void report_add_file(Report *report, Analysis *analysis, const LoadedFile *loaded,
                     Diagnostics *sink);

// Returns false if a warning was an error, or if a file could not be written.
bool report_finish(Report *report);

#endif
