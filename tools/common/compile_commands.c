// Taking include folders from the files that --compile-commands names.
#include "common/compile_commands.h"

#include "common/input.h"
#include "support/table.h"

bool compile_commands_read(Tool *tool, const char *database, CompileCommands *commands) {
  Source *source = input_read_text(tool, database);
  return source && compile_commands_parse(tool->arena, &tool->diagnostics, source, commands);
}

void compile_commands_merge_folders(Arena *arena, const CompileCommand *commands, size_t count,
                                    StringList *folders) {
  StringMap seen = {0};
  for (size_t i = 0; i < count; i++)
    for (size_t j = 0; j < commands[i].folders.count; j++) {
      const char *folder = commands[i].folders.items[j];
      if (string_map_get(&seen, string_from(folder)))
        continue;
      string_map_set(arena, &seen, string_from(folder), folder);
      VECTOR_PUSH(arena, folders, folder);
    }
}

bool compile_commands_add_folders(Tool *tool, const char *database, const char *path,
                                  StringList *folders) {
  CompileCommands commands = {0};
  if (!compile_commands_read(tool, database, &commands))
    return false;
  for (size_t i = 0; i < commands.count; i++)
    if (path_is_same_file(commands.items[i].file, path))
      commands = (CompileCommands){.items = &commands.items[i], .count = 1};
  compile_commands_merge_folders(tool->arena, commands.items, commands.count, folders);
  return true;
}
