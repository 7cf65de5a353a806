// Writing a dialect's round-trip lit test: `fmt-gen --gen-tests`.
#ifndef ASMFORM_GEN_TESTS_H
#define ASMFORM_GEN_TESTS_H

#include "analysis/instances/samples.h"

typedef struct TestOptions {
  const char *command; // The shell command of the tool under test. It must be one line.
  bool verified_only;  // Leave out what C++ that cannot be run here may reject.
} TestOptions;

void gen_tests(Buffer *out, const LoadedFile *loaded, const af_dialect_schema *dialect,
               Analysis *analysis, TestOptions options);

#endif
