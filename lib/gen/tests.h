// Writing a dialect's round-trip lit test: `fmt-gen --gen-tests`.
#ifndef ASMFORM_GEN_TESTS_H
#define ASMFORM_GEN_TESTS_H

#include "analysis/samples.h"

// `command` is the shell command of the tool under test. It must be one line.
void gen_tests(Buffer *out, const LoadedFile *loaded, const af_dialect_schema *dialect,
               Analysis *analysis, const char *command);

#endif
