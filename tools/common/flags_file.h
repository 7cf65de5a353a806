// Flags files, which `@FILE` names: words split at white space, with quotes and `#` comments.
#ifndef ASMFORM_TOOLS_FLAGS_FILE_H
#define ASMFORM_TOOLS_FLAGS_FILE_H

#include "common/tool.h"

typedef struct Argument {
  const char *text;
  const char *file; // The flags file that holds it; NULL on the command line.
} Argument;

typedef VECTOR(Argument) ArgumentList;

// Appends `argument` to `list` or, if it is `@FILE`, the arguments in that file.
bool flags_expand(Tool *tool, const char *argument, ArgumentList *list);

#endif
