// A C file about one dialect, while it is written: its text, and the names that it has given out.
#ifndef ASMFORM_GEN_API_SOURCE_H
#define ASMFORM_GEN_API_SOURCE_H

#include "gen/subjects.h"

typedef struct CSource {
  Arena *arena;
  Buffer *out;
  const LoadedFile *loaded;
  const af_dialect_schema *dialect;
  GenSubjects subjects;
  const char *stem;   // Of STEM_schema, STEM_register and STEM_hooks.
  const char *prefix; // Of every other name.
  StringMap names;    // To how often each was asked for.
} CSource;

CSource source_begin(Buffer *out, const LoadedFile *loaded, const af_dialect_schema *dialect);

// Returns a new name: the prefix, and the words of the text in snake case. If that is taken, it
// ends in `_2`, `_3` and so on.
const char *source_name(CSource *source, const char *format, ...) AF_PRINTF(2);
// The same in upper case.
const char *source_constant(CSource *source, const char *format, ...) AF_PRINTF(2);

// Returns the text as a string literal.
const char *source_literal(CSource *source, const char *text);

// Writes a comment, filling lines that start with `mark`. The text may hold anything.
void source_comment(CSource *source, const char *mark, const char *format, ...) AF_PRINTF(3);

// Writes `result name(parameters)`, on two lines if one is too short.
void source_signature(CSource *source, const char *result, const char *name,
                      const char *parameters);

#endif
