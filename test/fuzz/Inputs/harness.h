// What the fuzz targets share.
#ifndef ASMFORM_FUZZ_HARNESS_H
#define ASMFORM_FUZZ_HARNESS_H

#include "format/load.h"

// libFuzzer's entry points. The harness defines the first, which loads each --dialect=FILE.td,
// searching each --include=DIR that precedes it. libFuzzer ignores flags with two dashes.
int LLVMFuzzerInitialize(int *argc, char ***argv);
int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size);

typedef struct Run {
  Arena *arena; // Lasts for this input.
  Diagnostics sink;
  af_source input; // In a block of just its size, so that reading past the NUL is caught.
  const LoadedFile *files;
  size_t file_count;
} Run;

// Each target defines this. It returns whether the input was valid.
bool fuzz_one(Run *run);

// How many inputs were valid so far.
size_t fuzz_valid_count(void);

// Reads every byte that it is given, for the sanitizers' sake, and keeps none.
af_writer fuzz_writer(void);

#endif
