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
} Revision;

// Finds `name` in the repository that holds `path`, which is a file or a folder. Reports a failure.
bool revision_open(Tool *tool, const char *path, const char *name, Revision *revision);

// Reads each file as it was at the revision. One that git does not track is read as it is.
TdReader revision_reader(Revision *revision);

// Returns the lines of a file that are not as they were at the revision. If it was not there, or
// git cannot say, that is all of them.
LineRanges revision_changed_lines(const Revision *revision, Arena *arena, const char *path);

#endif
