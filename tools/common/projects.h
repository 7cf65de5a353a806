// Opening the projects that --project names.
#ifndef ASMFORM_TOOLS_PROJECTS_H
#define ASMFORM_TOOLS_PROJECTS_H

#include "common/tool.h"
#include "project/project.h"

// Sets `tool->projects` from `tool->project_folders`, unless it is set or there are none. Returns
// false if they cannot be opened, which the first call reports.
bool tool_open_projects(Tool *tool);

// Adds the files that an entry was made from to `tool->files_read`.
void tool_note_files_read(Tool *tool, const CacheEntry *entry);
// Does so for all that the projects have read so far. Only a run that writes a file needs that.
void tool_note_project_files(Tool *tool);

// As newer_mlir_open(), with the include folders of `td`.
ProjectSet *tool_open_newer_mlir(Tool *tool, const TdOptions *td);

#endif
