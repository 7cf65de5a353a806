// Running a shell command on some text.
#ifndef ASMFORM_TOOLS_SUBPROCESS_H
#define ASMFORM_TOOLS_SUBPROCESS_H

#include "support/text.h"

enum { SUBPROCESS_SECONDS = 60 };

typedef enum Exit { EXIT_OK, EXIT_FAILED, EXIT_CRASHED, EXIT_TIMED_OUT, EXIT_NOT_STARTED } Exit;

typedef struct Subprocess {
  Exit exit;
  String output, errors; // If it was not started, `errors` says why.
} Subprocess;

// Runs `command` with /bin/sh, with `input` on its standard input. After SUBPROCESS_SECONDS, ends
// it and all that it started.
Subprocess subprocess_run(Arena *arena, const char *command, String input);

#endif
