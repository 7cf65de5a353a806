// Paths, and lists of them.
#ifndef ASMFORM_PROJECT_PATHS_H
#define ASMFORM_PROJECT_PATHS_H

#include "support/text.h"
#include "support/vector.h"

typedef struct Paths {
  const char *const *items;
  size_t count;
} Paths;

typedef VECTOR(const char *) PathList;

// A view of any vector of strings.
#define PATHS_OF(vector) ((Paths){(vector).items, (vector).count})

// Appends those that `list` lacks.
void path_list_merge(Arena *arena, PathList *list, Paths paths);
// Copies the list and its texts.
Paths paths_copy(Arena *arena, Paths paths);

// Returns `folder/name`, with no "./" in front.
const char *path_in(Arena *arena, const char *folder, const char *name);
// Returns the folder that holds `path`, which is "." for a bare name.
const char *path_folder(Arena *arena, const char *path);
// Returns what follows the last slash.
const char *path_name(const char *path);
// As realpath(). Returns NULL if there is no such file.
const char *path_resolved(Arena *arena, const char *path);
bool path_is_same_file(const char *a, const char *b);

#endif
