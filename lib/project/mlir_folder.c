// The environment comes first, then the MLIR of the build, then the files installed with the tools.
#include "project/mlir_folder.h"

#include "project/paths.h"

#include <stdlib.h>
#include <unistd.h>

static const char *installed_folder(Arena *arena) {
  const char *program = path_resolved(arena, "/proc/self/exe");
  return program ? path_in(arena, path_folder(arena, program), INSTALLED_MLIR_DIR) : "";
}

const char *default_mlir_folder(Arena *arena) {
  const char *folder = getenv("ASMFORM_MLIR_INCLUDE_DIR");
  if (folder)
    return *folder ? folder : NULL;
  if (access(CONFIGURED_MLIR_DIR, F_OK) == 0)
    return CONFIGURED_MLIR_DIR;
  folder = installed_folder(arena);
  return access(folder, F_OK) == 0 ? folder : NULL;
}
