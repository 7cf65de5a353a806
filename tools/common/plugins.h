// Opening the shared libraries that --load-dialect-plugin names.
#ifndef ASMFORM_TOOLS_PLUGINS_H
#define ASMFORM_TOOLS_PLUGINS_H

#include "asmform/hooks.h"
#include "common/tool.h"

typedef VECTOR(const af_plugin *) PluginList;

// Appends what the library at `path` exports: a schema, hooks, or both. Reports a file that is no
// plugin, or is one for another ABI version. The library stays open until the tool exits.
bool plugin_open(Tool *tool, const char *path, PluginList *plugins);

#endif
