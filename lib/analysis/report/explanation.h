// What the files that put a fault into words share.
#ifndef ASMFORM_ANALYSIS_REPORT_EXPLANATION_H
#define ASMFORM_ANALYSIS_REPORT_EXPLANATION_H

#include "analysis/search/blame.h"

typedef struct Explanation {
  Arena *arena;
  const Model *model;
  const Choice *instance;
  const Trial *trial;
  Blame blame;
  const char *culprit, *victim; // As a message names them.
  const char *cause, *repair;
} Explanation;

#define PHRASE(e, ...) string_format((e)->arena, __VA_ARGS__)

// explain.c

// Returns the token of the trial's text at which things go wrong.
const char *blamed_token(const Explanation *e);
// Names what was lost or changed.
const char *lost_part(const Explanation *e);

// explain_rule.c

// Names a step of the model's rule, as it was written.
const char *rule_step_name(const Explanation *e, const af_step *step);
// Sets the cause and the repair. Returns false if those for a format serve as well.
bool explain_rule_fault(Explanation *e);

#endif
