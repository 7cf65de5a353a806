// Loading the roots of one dialect of a project.
#ifndef ASMFORM_PROJECT_ROOTS_H
#define ASMFORM_PROJECT_ROOTS_H

#include "format/load.h"
#include "project/paths.h"

typedef VECTOR(LoadedFile) LoadedFiles;

// Loads the roots as one file that includes them all, so that each sees the others' types. If
// TableGen refuses that, it loads each alone, and a root that fails costs only itself. Returns
// what has records, and sets `*is_whole` unless a root failed. `options->td.reader` must be set.
LoadedFiles load_roots(Arena *arena, Diagnostics *sink, const LoadOptions *options, Paths roots,
                       bool *is_whole);

// Whether load_roots() would report no error.
bool roots_are_valid(Arena *arena, const LoadOptions *options, Paths roots);

#endif
