// Opening the projects that --project names.
#include "common/projects.h"

#include "common/compile_commands.h"
#include "project/mlir_folder.h"
#include "project/newer_mlir.h"

// All but the folders.
static ProjectOptions project_options(Tool *tool) {
  return (ProjectOptions){.discovery = {.macros = PATHS_OF(tool->macros),
                                        .mlir_folder = default_mlir_folder(tool->arena),
                                        .mlir_version = (unsigned)tool->mlir_version},
                          .handler = tool->diagnostics.handler,
                          .reader = tool->td_reader,
                          .cache = cache_of_user(tool->arena),
                          .syntax_files = PATHS_OF(tool->syntax_files)};
}

ProjectSet *tool_open_newer_mlir(Tool *tool, const TdOptions *td) {
  ProjectOptions options = project_options(tool);
  return newer_mlir_open(tool->arena, &options,
                         (Paths){td->include_folders, td->include_folder_count});
}

static bool open_projects(Tool *tool) {
  StringList folders = {0};
  for (size_t i = 0; i < tool->include_flags.count; i++)
    VECTOR_PUSH(tool->arena, &folders, tool->include_flags.items[i]);
  for (size_t i = 0; i < tool->compile_commands.count; i++)
    if (!compile_commands_add_folders(tool, tool->compile_commands.items[i], "", &folders))
      return false;
  ProjectOptions options = project_options(tool);
  options.discovery.folders = PATHS_OF(tool->project_folders);
  options.discovery.include_folders = PATHS_OF(folders);
  tool->projects = projects_open(tool->arena, &options);
  return tool->projects;
}

void tool_note_files_read(Tool *tool, const CacheEntry *entry) {
  for (size_t i = 0; i < entry->observation_count; i++) {
    const Observation *seen = &entry->observations[i];
    FileRead file = {.path = seen->path};
    if (seen->question == ASK_TEXT && seen->answer && stat(seen->path, &file.status) == 0)
      files_read_add(tool->files_read, file);
  }
}

void tool_note_project_files(Tool *tool) {
  const CacheEntry *entry;
  for (size_t i = 0; tool->projects && (entry = projects_entry_at(tool->projects, i)); i++)
    tool_note_files_read(tool, entry);
}

bool tool_open_projects(Tool *tool) {
  if (tool->project_folders.count && !tool->projects && !tool->lacks_projects)
    tool->lacks_projects = !open_projects(tool);
  return !tool->lacks_projects;
}
