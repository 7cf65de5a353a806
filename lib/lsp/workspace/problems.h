// Diagnostics, kept with their notes until they are published.
#ifndef ASMFORM_LSP_WORKSPACE_PROBLEMS_H
#define ASMFORM_LSP_WORKSPACE_PROBLEMS_H

#include "lsp/workspace/files.h"
#include "support/diagnostic.h"

typedef struct Remark {
  Span span;
  String message;
} Remark;

typedef struct Finding {
  af_severity severity;
  Remark main;
  VECTOR(Remark) notes;
} Finding;

// Start one as `(Findings){.arena = arena}`.
typedef struct Findings {
  Arena *arena;
  VECTOR(Finding) all;
} Findings;

// Returns a handler that adds to `findings`. The sources of the spans must outlive them.
af_diagnostic_handler findings_handler(Findings *findings);

// Returns `file:line:col: message`. With no place of its own it gets `origin`, which may be NULL.
const char *finding_text(Arena *arena, const Finding *finding, const char *origin);

// Returns the finding_text() of the first error, or NULL.
const char *findings_first_error(Arena *arena, const Findings *findings);

// Returns a Diagnostic that is shown at `span`, which need not be the finding's own.
json_t *finding_json(Files *files, const Finding *finding, Span span);

#endif
