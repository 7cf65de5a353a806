// Gathering include folders from flags, from CMake's record of a build, and from the installation.
#include "common/includes.h"

#include "common/compile_commands.h"
#include "common/input.h"
#include "common/projects.h"
#include "project/mlir_folder.h"
#include "tablegen/version.h"

static bool read_and_record(void *files, const char *path, Arena *arena, String *text) {
  FileRead file = {.path = path};
  if (stat(path, &file.status) != 0 || !td_read_file(NULL, path, arena, text))
    return false;
  files_read_add(files, file);
  return true;
}

static void add_folders(Tool *tool, Paths added, StringList *folders) {
  for (size_t i = 0; i < added.count; i++)
    VECTOR_PUSH(tool->arena, folders, added.items[i]);
}

bool tool_td_options(Tool *tool, const char *path, TdOptions *options) {
  StringList folders = {0};
  add_folders(tool, PATHS_OF(tool->include_flags), &folders);
  for (size_t i = 0; i < tool->compile_commands.count; i++)
    if (!compile_commands_add_folders(tool, tool->compile_commands.items[i], path, &folders))
      return false;
  if (!tool_open_projects(tool))
    return false;
  const ProjectFile *file = tool->projects ? projects_find_file(tool->projects, path) : NULL;
  if (tool->projects)
    add_folders(tool,
                file ? file->include_folders : projects_index(tool->projects)->include_folders,
                &folders);
  const char *mlir = default_mlir_folder(tool->arena);
  if (mlir)
    VECTOR_PUSH(tool->arena, &folders, mlir);
  *options = (TdOptions){.include_folders = folders.items,
                         .include_folder_count = folders.count,
                         .macros = tool->macros.items,
                         .macro_count = tool->macros.count,
                         .reader = {read_and_record, tool->files_read},
                         .mlir_version = (unsigned)tool->mlir_version,
                         .is_in_project = file != NULL};
  return true;
}

bool tool_load_options(Tool *tool, const char *path, LoadOptions *options) {
  if (!tool_open_projects(tool))
    return false;
  *options = tool->projects ? projects_load_options(tool->projects, (Paths){0})
                            : (LoadOptions){.syntax_files = tool->syntax_files.items,
                                            .syntax_file_count = tool->syntax_files.count};
  return tool_td_options(tool, path, &options->td);
}

unsigned tool_known_mlir_version(Tool *tool, const TdOptions *options) {
  if (options->mlir_version)
    return options->mlir_version;
  MlirIncludes found = td_find_mlir(tool->arena, options);
  const char *ours = default_mlir_folder(tool->arena);
  bool is_assumed = !found.folder || (ours && strcmp(found.folder, ours) == 0);
  return is_assumed && found.version == OLDEST_MLIR ? 0 : found.version;
}

const char *tool_describe_mlir(Tool *tool, const TdOptions *options) {
  MlirIncludes found = td_find_mlir(tool->arena, options);
  if (options->mlir_version)
    return string_format(tool->arena, "MLIR %u, by --mlir-version", options->mlir_version);
  return found.folder ? string_format(tool->arena, "MLIR %u, as in %s", found.version, found.folder)
                      : string_format(tool->arena, "MLIR %u, with no includes", found.version);
}
