// Running another program on some text.
#ifndef ASMFORM_TOOLS_SUBPROCESS_H
#define ASMFORM_TOOLS_SUBPROCESS_H

#include "support/text.h"

enum { NO_TIME_LIMIT = 0 };

typedef enum Exit { EXIT_OK, EXIT_FAILED, EXIT_CRASHED, EXIT_TIMED_OUT, EXIT_NOT_STARTED } Exit;

typedef struct Subprocess {
  Exit exit;
  String output, errors; // If it was not started, `errors` says why.
} Subprocess;

// `arguments` ends in NULL, and its first is looked for in PATH. `input` is the program's standard
// input. After `seconds`, ends the program and all that it started.
Subprocess subprocess_run(Arena *arena, const char *const *arguments, String input, int seconds);

#endif
