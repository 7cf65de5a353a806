// Finding out which MLIR some include folders hold.
#ifndef ASMFORM_TABLEGEN_VERSION_H
#define ASMFORM_TABLEGEN_VERSION_H

#include "support/mlir_version.h"
#include "tablegen/load.h"

typedef struct MlirIncludes {
  const char *folder; // The first that holds MLIR's files, or NULL.
  unsigned version;   // At least OLDEST_MLIR.
} MlirIncludes;

// These read the disk, whatever reader the options have.
bool td_is_mlir_folder(Arena *arena, const char *folder);
MlirIncludes td_find_mlir(Arena *arena, const TdOptions *options);
// Returns the version that the options give, or else that of their includes.
unsigned td_mlir_version(Arena *arena, const TdOptions *options);

#endif
