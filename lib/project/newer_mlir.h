// MLIR's own dialects, when the includes are newer than the tables that are built in.
#ifndef ASMFORM_PROJECT_NEWER_MLIR_H
#define ASMFORM_PROJECT_NEWER_MLIR_H

#include "project/project.h"

// Returns a set that loads them from the first MLIR among `folders`, or NULL if the tables serve.
ProjectSet *newer_mlir_open(Arena *arena, const ProjectOptions *options, Paths folders);

#endif
