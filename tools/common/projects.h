// Opening the projects that --project names.
#ifndef ASMFORM_TOOLS_PROJECTS_H
#define ASMFORM_TOOLS_PROJECTS_H

#include "common/tool.h"
#include "project/project.h"

// Sets `tool->projects` from `tool->project_folders`, unless it is set or there are none. Returns
// false if they cannot be opened, which the first call reports.
bool tool_open_projects(Tool *tool);

#endif
