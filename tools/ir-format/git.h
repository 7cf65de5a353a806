// What --since asks of git: the old text of .td files, and which lines of a test have changed.
#ifndef ASMFORM_IR_FORMAT_GIT_H
#define ASMFORM_IR_FORMAT_GIT_H

#include "common/tool.h"
#include "rewrite/migrate/migrate.h"
#include "support/table.h"
#include "tablegen/load.h"

typedef struct Revision {
  Tool *tool;
  const char *root, *commit;
  StringMap old_texts; // From the real path of each .td file that has changed, to a String.
  StringMap
      old_names; // From the name in git of each .mlir file that has been renamed, to its old one.
} Revision;

// Finds `name` in the repository that holds `path`, which is a file or a folder. Reports a failure.
bool revision_open(Tool *tool, const char *path, const char *name, Revision *revision);

// Reads each file as it was at the revision. One that git does not track is read as it is.
TdReader revision_reader(Revision *revision);

// Lists the lines of a file that differ, by more than blanks, from those at the revision. Returns
// false if it was not there, or git cannot say.
bool revision_changed_lines(const Revision *revision, Arena *arena, const char *path,
                            LineRanges *lines);

#endif
