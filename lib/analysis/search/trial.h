// One round trip: print an instance, read the text back, and compare.
#ifndef ASMFORM_ANALYSIS_SEARCH_TRIAL_H
#define ASMFORM_ANALYSIS_SEARCH_TRIAL_H

#include "analysis/instances/test_module.h"

typedef enum Outcome {
  OUTCOME_INVALID, // There is no such instance.
  OUTCOME_SOUND,
  OUTCOME_CRASHES, // The generated printer would.
  OUTCOME_REJECTED,
  OUTCOME_CHANGED,
} Outcome;

// The part of the text that one step wrote or read. It has no blanks at either end.
typedef struct StepRange {
  const af_step *step;
  size_t begin, end;
  bool has_failed;
} StepRange;

typedef struct Trace {
  VECTOR(StepRange) ranges; // In the order in which they ended. Groups and oilists have none.
  bool is_started;
  size_t begin, end; // Of all that follows the name or mnemonic.
} Trace;

// It is valid until the next trial.
typedef struct Trial {
  Outcome outcome;
  String text;  // The whole file, in custom form.
  String error; // Of the printer or the parser.
  size_t error_offset;
  Trace printed, parsed;
  const af_op *before, *after; // The instance or its carrier. `after` may be NULL.
} Trial;

const Trial *trial_run(const Model *model, const Choice *instance);
// The same for a file in generic form, judged only by what MLIR's own tools would show.
const Trial *trial_run_witness(const Model *model, const Placement *placement, String witness);

// Whether the file round-trips once the op itself is written in generic form.
bool trial_clears_surroundings(const Model *model, const Choice *instance);

bool is_same_region(const af_region *a, const af_region *b);

// Returns the op as text, in `arena`. Its `data` is NULL if the printer fails.
String write_text(Arena *arena, const af_op *op, unsigned print_flags);

#endif
