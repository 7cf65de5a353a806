// Opening the projects that --project names.
#include "common/projects.h"

#include "common/compile_commands.h"
#include "common/includes.h"

static bool open_projects(Tool *tool) {
  StringList folders = {0};
  for (size_t i = 0; i < tool->include_flags.count; i++)
    VECTOR_PUSH(tool->arena, &folders, tool->include_flags.items[i]);
  for (size_t i = 0; i < tool->compile_commands.count; i++)
    if (!compile_commands_add_folders(tool, tool->compile_commands.items[i], "", &folders))
      return false;
  ProjectOptions options = {.discovery = {.folders = PATHS_OF(tool->project_folders),
                                          .include_folders = PATHS_OF(folders),
                                          .macros = PATHS_OF(tool->macros),
                                          .mlir_folder = tool_mlir_folder(tool->arena)},
                            .handler = tool->diagnostics.handler};
  tool->projects = projects_open(tool->arena, &options);
  return tool->projects;
}

bool tool_open_projects(Tool *tool) {
  if (tool->project_folders.count && !tool->projects && !tool->lacks_projects)
    tool->lacks_projects = !open_projects(tool);
  return !tool->lacks_projects;
}
