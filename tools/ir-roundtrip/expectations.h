// --verify-diagnostics: matching diagnostics against a file's `expected-*` comments.
#ifndef ASMFORM_TOOLS_EXPECTATIONS_H
#define ASMFORM_TOOLS_EXPECTATIONS_H

#include "asmform/operations.h"
#include "common/tool.h"

typedef struct Expectations Expectations;

// With `only_expected`, other diagnostics are ignored rather than reported.
Expectations *expectations_read(Tool *tool, Source *file, bool only_expected);

// Returns a handler that ticks off what is expected and reports the rest.
af_diagnostic_handler expectations_handler(Expectations *expectations);

// Remembers which errors are expected of ops that have a C++ verifier, which asmform cannot run.
// `root` was parsed from `chunk`, a part of the file.
void expectations_note_unchecked(Expectations *expectations, const af_op *root, String chunk);

// Reports what was expected and not produced. Returns whether all went as the file says.
bool expectations_finish(Expectations *expectations, bool allow_unchecked);

#endif
