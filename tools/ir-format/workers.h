// Working on several files at a time. What the user sees comes in the order of the files.
#ifndef ASMFORM_IR_FORMAT_WORKERS_H
#define ASMFORM_IR_FORMAT_WORKERS_H

#include "common/tool.h"
#include "rewrite/migrate/migrate.h"

// Summed over all files.
typedef struct Totals {
  size_t failed_files, changed_files;
  MigrationCounts migrated;
} Totals;

typedef struct Work {
  StringList paths;
  // Deals with one file, with `arena` for its memory. It reports to the tool's diagnostics, adds to
  // `totals`, and returns the text for standard output.
  String (*process)(void *user, Arena *arena, const char *path, Totals *totals);
  void *user;
  bool shows_progress;
} Work;

// Returns false if it reported an error of its own.
bool work_run(Tool *tool, const Work *work, Totals *totals);

#endif
