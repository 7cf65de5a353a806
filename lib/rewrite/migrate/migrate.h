// Carrying a file over a change of format: its ops, types and attributes, and its CHECK lines.
// docs/ir-format.md says what is promised.
#ifndef ASMFORM_REWRITE_MIGRATE_MIGRATE_H
#define ASMFORM_REWRITE_MIGRATE_MIGRATE_H

#include "rewrite/compare/eras.h"
#include "rewrite/edits.h"
#include "support/diagnostic.h"

typedef struct LineRange {
  size_t first, count; // Lines count from 1.
} LineRange;

typedef VECTOR(LineRange) LineRanges;

typedef struct MigrationOptions {
  Eras eras;
  // Lists the lines that have changed since the old definitions held, in order, or returns false if
  // the file was not there. Text that both syntaxes read is taken to be old only on other lines. If
  // it is NULL, all such text is old. It is given `eras.user`.
  bool (*find_changed_lines)(void *user, LineRanges *lines);
  Diagnostics *diagnostics; // Is told what is left as it was, and why.
  af_severity severity;     // Of those reports.
} MigrationOptions;

typedef struct MigrationCounts {
  size_t ops, defs, check_lines; // Those rewritten.
  size_t left;                   // Those reported as left.
} MigrationCounts;

typedef struct Migration {
  Edits edits;
  MigrationCounts counts;
} Migration;

void migration_counts_add(MigrationCounts *sum, MigrationCounts more);

// Call it under heap_protect() of the arena's heap.
Migration migrate_file(Arena *arena, Source *file, const MigrationOptions *options);

#endif
