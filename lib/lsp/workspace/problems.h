// Diagnostics, kept with their notes until they are published.
#ifndef ASMFORM_LSP_WORKSPACE_PROBLEMS_H
#define ASMFORM_LSP_WORKSPACE_PROBLEMS_H

#include "lsp/workspace/files.h"
#include "support/diagnostic.h"

typedef struct LocatedText {
  Span span;
  String message;
} LocatedText;

typedef struct Problem {
  af_severity severity;
  LocatedText main;
  VECTOR(LocatedText) notes;
} Problem;

// Start one as `(Problems){.arena = arena}`.
typedef struct Problems {
  Arena *arena;
  VECTOR(Problem) all;
} Problems;

// Returns a handler that adds to `problems`. The sources of the spans must outlive them.
af_diagnostic_handler problems_handler(Problems *problems);

// Returns `file:line:col: message`. With no place of its own it gets `origin`, which may be NULL.
const char *problem_text(Arena *arena, const Problem *problem, const char *origin);

// Returns the problem_text() of the first error, or NULL.
const char *problems_first_error(Arena *arena, const Problems *problems);

// Returns a Diagnostic that is shown at `span`, which need not be the problem's own.
json_t *problem_json(Files *files, const Problem *problem, Span span);

#endif
