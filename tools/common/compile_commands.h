// Taking include folders from the files that --compile-commands names.
#ifndef ASMFORM_TOOLS_COMPILE_COMMANDS_H
#define ASMFORM_TOOLS_COMPILE_COMMANDS_H

#include "common/tool.h"
#include "project/compile_commands.h"

// Appends the entries of the file at `database`.
bool compile_commands_read(Tool *tool, const char *database, CompileCommands *commands);

// Appends the folders of these entries, each once.
void compile_commands_merge_folders(Arena *arena, const CompileCommand *commands, size_t count,
                                    StringList *folders);

// Appends the include folders that `database` gives the file at `path`. A file that it does not
// list is one that others include, so it gets the folders of all entries.
bool compile_commands_add_folders(Tool *tool, const char *database, const char *path,
                                  StringList *folders);

#endif
