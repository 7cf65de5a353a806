// Where MLIR's own .td files are, for a project that brings none.
#ifndef ASMFORM_PROJECT_MLIR_FOLDER_H
#define ASMFORM_PROJECT_MLIR_FOLDER_H

#include "support/arena.h"

// Returns the include folder of the MLIR in reach, or NULL.
const char *default_mlir_folder(Arena *arena);

#endif
