// Parsing, verifying and printing a file, or each of its chunks.
#ifndef ASMFORM_TOOLS_JOB_H
#define ASMFORM_TOOLS_JOB_H

#include "common/output.h"
#include "common/unmatched_hooks.h"
#include "ir-roundtrip/chunks.h"
#include "ir-roundtrip/expectations.h"
#include "ir-roundtrip/mapped_input.h"
#include "ir-roundtrip/settings.h"

typedef struct Job {
  Tool *tool;
  const Settings *settings;
  DialectSet dialects;
  HookNames *hook_names;
  Source *file;
  MappedInput *mapped; // NULL if the file was copied.
  Output *output;
  uint64_t written_size;
  Expectations *expectations; // NULL without --verify-diagnostics.
  bool is_hiding;             // The notes that now arrive belong to a diagnostic that is not shown.
  bool has_given_up;
  size_t printed_chunks, failed_chunks;
} Job;

// Returns the chunks that --split-input-file makes of the file.
Chunks job_chunks(const Job *job);

// Returns false if any chunk failed. One that does so does not stop the others.
bool job_run(Job *job);

#endif
