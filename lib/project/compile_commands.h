// Reading the tablegen_compile_commands.yml that MLIR's CMake writes.
#ifndef ASMFORM_PROJECT_COMPILE_COMMANDS_H
#define ASMFORM_PROJECT_COMPILE_COMMANDS_H

#include "project/paths.h"
#include "support/diagnostic.h"

typedef struct CompileCommand {
  const char *file;
  PathList folders;
} CompileCommand;

typedef VECTOR(CompileCommand) CompileCommands;

// Appends the entries that are about .td files.
bool compile_commands_parse(Arena *arena, Diagnostics *sink, Source *source,
                            CompileCommands *commands);

#endif
