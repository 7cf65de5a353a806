// Finds the functions and methods that a user's rules call, though nothing defines them.
#ifndef ASMFORM_ANALYSIS_REPORT_UNKNOWN_CALLS_H
#define ASMFORM_ANALYSIS_REPORT_UNKNOWN_CALLS_H

#include "asmform/context.h"
#include "format/load.h"

typedef struct UnknownCall {
  const char *function;
  const char *dialect; // Of the first rule that calls it.
} UnknownCall;

typedef VECTOR(UnknownCall) UnknownCalls;

// Lists each function once. Those that the hooks of `context` supply are known.
UnknownCalls find_unknown_calls(Arena *arena, const LoadedFile *loaded, af_context *context);

#endif
