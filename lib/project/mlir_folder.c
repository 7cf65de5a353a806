// The environment comes first, then the files installed with the tools, then the MLIR of the build.
#include "project/mlir_folder.h"

#include "project/paths.h"

#include <limits.h>
#include <stdlib.h>
#include <unistd.h>

static const char *installed_folder(Arena *arena) {
  char program[PATH_MAX] = {0};
  bool is_known = readlink("/proc/self/exe", program, sizeof program - 1) > 0;
  return is_known ? path_in(arena, path_folder(arena, program), INSTALLED_MLIR_DIR) : "";
}

const char *default_mlir_folder(Arena *arena) {
  const char *folder = getenv("ASMFORM_MLIR_INCLUDE_DIR");
  if (folder)
    return *folder ? folder : NULL;
  folder = installed_folder(arena);
  if (access(folder, F_OK) == 0)
    return folder;
  return access(CONFIGURED_MLIR_DIR, F_OK) == 0 ? CONFIGURED_MLIR_DIR : NULL;
}
