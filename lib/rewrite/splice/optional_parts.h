// A CHECK line that hides part of an op may hide optional parts too, which its specimen lacks. If
// the new syntax prints those among what the line shows, the line needs a wildcard there. The
// printers' traces say where that is.
#ifndef ASMFORM_REWRITE_SPLICE_OPTIONAL_PARTS_H
#define ASMFORM_REWRITE_SPLICE_OPTIONAL_PARTS_H

#include "interp/step_trace.h"
#include "rewrite/compare/named_ir.h"

// The names of some parts of an op or def.
typedef VECTOR(String) PartNames;

// What one step of a format printed.
typedef struct StepSpan {
  const af_step *step;
  size_t begin, end; // Offsets in the printed text.
  PartNames parts;   // Those that it prints when they are there.
} StepSpan;

typedef struct PrintTrace {
  StepTracer tracer;
  Arena *arena;
  const NamedIr *ir;
  VECTOR(StepSpan) spans;
  VECTOR(size_t) open;
} PrintTrace;

// Traces the context's printer, which is about to print `ir`, until print_trace_stop().
void print_trace_start(PrintTrace *trace, Arena *arena, af_context *context, const NamedIr *ir);
void print_trace_stop(af_context *context);

typedef struct OffsetRange {
  size_t begin, end;
} OffsetRange;

typedef VECTOR(OffsetRange) OffsetRanges;
typedef VECTOR(size_t) Offsets;

// `hidden` holds the stretches of the old text, some of them empty, where the line may hide
// something. Returns the offsets in the new text at which that would be printed.
Offsets find_open_places(const PrintTrace *old, OffsetRanges hidden, const PrintTrace *current,
                         String new_text);

// Whether the new syntax prints in a place of its own what the old one left to a dictionary.
bool parts_leave_dictionary(const PrintTrace *old, const PrintTrace *current);

#endif
