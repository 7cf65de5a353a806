// The files that a run has read: its output must not replace them, and its depfile lists them.
#ifndef ASMFORM_TOOLS_FILES_READ_H
#define ASMFORM_TOOLS_FILES_READ_H

#include "support/table.h"
#include "support/vector.h"

#include <sys/stat.h>

typedef struct FileRead {
  const char *path;   // NULL for standard input.
  struct stat status; // Just before it was read.
  bool is_editable;   // The run writes a new version of it, which may take its place.
} FileRead;

typedef struct FilesRead {
  Arena *arena;
  VECTOR(FileRead *) in_order;
  Table by_inode;
} FilesRead;

// Copies `file`, unless it is known under any name. `files` may be NULL, to keep no record.
void files_read_add(FilesRead *files, FileRead file);
// Returns the record of the file that has this status, or NULL.
const FileRead *files_read_find(const FilesRead *files, const struct stat *status);

bool is_same_inode(const struct stat *a, const struct stat *b);
// Whether the two are one file, with one size and time.
bool is_same_version(const struct stat *a, const struct stat *b);
// Whether `path` still names `file`, as it was when it was read.
bool file_is_unchanged(const FileRead *file, const char *path);

#endif
