// Valid instances of a definition, as IR text. Together they cover its format: each optional part
// on and off, lists of none, one and two, and each case of an enum.
#ifndef ASMFORM_ANALYSIS_INSTANCES_SAMPLES_H
#define ASMFORM_ANALYSIS_INSTANCES_SAMPLES_H

#include "asmform/context.h"
#include "format/summary.h"

// Runs the definitions of one loaded file, beside the built-in dialects.
typedef struct Analysis Analysis;

// All its memory, and all that it returns, belongs to the heap of `arena`, so there is nothing to
// free. Call this and all that takes an Analysis under heap_protect(). The file must have been
// loaded with schemas, and must outlive the analysis.
Analysis *analysis_create(Arena *arena, const LoadedFile *loaded);
// The context that it runs them in. Hooks may be registered there before anything else is asked.
af_context *analysis_context(const Analysis *analysis);
// Gives its working memory back before the heap goes. What it has returned lives on in `arena`.
void analysis_destroy(Analysis *analysis);

// Each text ends in a NUL. They need --allow-unregistered-dialect.
typedef struct Sample {
  // What sets it apart from the first sample, such as "with '$mask'". Empty for the first.
  String label;
  // The instance alone, in custom form: `%0 = d.op %arg0 : i32`, `#d.tag<1>` or `!d.box<f32>`.
  // An op with regions takes several lines.
  String text;
  // A whole file, as the printer writes it but for the `module` around it: the instance inside
  // what it needs (a parent, values, blocks, or an op that carries the attribute or type). It holds
  // `text`, indented, and reads back as itself unless there is a `fault`.
  String file;
  String generic_file; // The same in generic form, which always reads.
  // NULL if it round-trips. Otherwise why not, as a clause such as "it prints `...`; reading that
  // back, ...". If the printer would crash, `text` and `file` are empty.
  const char *fault;
  const char *warning; // The name of the fault's warning, such as "greedy-list", or NULL.
} Sample;

typedef struct SampleSet {
  const Sample *items; // The simplest first. No two have the same `generic_file`.
  size_t count;
  // NULL unless there are none. Then why, such as "it needs a hook for custom<Shape>".
  const char *why_none;
  bool is_unverified; // C++ that cannot be run here may rule some of them out.
} SampleSet;

// The result is the same on every run.
SampleSet analysis_samples(Analysis *analysis, const SummarySubject *subject);

#endif
