// A baseline: the warnings that a project already knows of. docs/ci.md has its format.
#ifndef ASMFORM_TOOLS_BASELINE_H
#define ASMFORM_TOOLS_BASELINE_H

#include "analysis/report/warnings.h"
#include "common/tool.h"

typedef struct BaselineEntry {
  String name, kind;     // As they are written in the file.
  Buffer comments_above; // The user's own text, which an update keeps.
  String after;          // The same, at the end of the line.
  Span span;             // Nowhere, if the entry is new.
  bool is_found;         // This run has found the fault.
} BaselineEntry;

typedef struct Baseline {
  Tool *tool;
  const char *path;
  String preamble, after_signature, closing_comments;
  VECTOR(BaselineEntry *) entries;
  StringMap by_key;
  // What this run looked for. Entries about anything else are never stale.
  StringMap checked_dialects;
  bool is_checked[WARNING_COUNT];
} Baseline;

// Fills a zeroed baseline. With `may_be_new`, a file that is not there counts as empty.
bool baseline_read(Tool *tool, const char *path, bool may_be_new, Baseline *baseline);
void baseline_add_checked_dialect(Baseline *baseline, const char *dialect);

// Returns whether the warning is known, and if so marks its entry as found.
bool baseline_find(Baseline *baseline, const DefWarning *warning);
// The warning must not be known.
void baseline_add(Baseline *baseline, const DefWarning *warning);

// Reports each entry that the run looked for and did not find. Returns their number.
size_t baseline_report_stale(const Baseline *baseline);
// Replaces the file, without the stale entries. Sets `dropped` to their number.
bool baseline_write(Baseline *baseline, size_t *dropped);

#endif
