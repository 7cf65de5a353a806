// Gathering include folders from flags, from CMake's record of a build, and from the installation.
#include "common/includes.h"

#include "common/compile_commands.h"
#include "common/input.h"

#include <limits.h>
#include <stdlib.h>
#include <unistd.h>

// Returns the folder of the .td files that were installed with the tools, if any were.
static const char *installed_mlir_folder(Arena *arena) {
  char program[PATH_MAX];
  return realpath("/proc/self/exe", program) ? path_beside(arena, program, INSTALLED_MLIR_DIR) : "";
}

// Returns the include folder of the MLIR in reach, or NULL.
static const char *mlir_folder(Arena *arena) {
  const char *folder = getenv("ASMFORM_MLIR_INCLUDE_DIR");
  if (folder)
    return *folder ? folder : NULL;
  folder =
      access(CONFIGURED_MLIR_DIR, F_OK) == 0 ? CONFIGURED_MLIR_DIR : installed_mlir_folder(arena);
  return access(folder, F_OK) == 0 ? folder : NULL;
}

static bool read_and_record(void *files, const char *path, Arena *arena, String *text) {
  FileRead file = {.path = path};
  if (stat(path, &file.status) != 0 || !td_read_file(NULL, path, arena, text))
    return false;
  files_read_add(files, file);
  return true;
}

bool tool_td_options(Tool *tool, const char *path, TdOptions *options) {
  StringList folders = {0};
  for (size_t i = 0; i < tool->include_flags.count; i++)
    VECTOR_PUSH(tool->arena, &folders, tool->include_flags.items[i]);
  for (size_t i = 0; i < tool->compile_commands.count; i++)
    if (!compile_commands_add_folders(tool, tool->compile_commands.items[i], path, &folders))
      return false;
  const char *mlir = mlir_folder(tool->arena);
  if (mlir)
    VECTOR_PUSH(tool->arena, &folders, mlir);
  *options = (TdOptions){.include_folders = folders.items,
                         .include_folder_count = folders.count,
                         .macros = tool->macros.items,
                         .macro_count = tool->macros.count,
                         .reader = {read_and_record, tool->files_read}};
  return true;
}
