// Finds the element at fault in a failed trial: the first that reads other text than it wrote.
#ifndef ASMFORM_ANALYSIS_SEARCH_BLAME_H
#define ASMFORM_ANALYSIS_SEARCH_BLAME_H

#include "analysis/search/search.h"
#include "analysis/search/trial.h"

typedef struct Blame {
  Warning warning;
  const af_step *culprit; // NULL if no element stands for what is wrong.
  const af_step *victim;  // The element whose text the culprit takes or runs into, or NULL.
  const Factor *factor;   // What was lost or changed, or NULL.
  size_t offset;          // Where in the text things go wrong.
  bool is_overlooked;     // The culprit is optional, and does not see that it is there.
} Blame;

// The trial is of this instance, and neither sound nor invalid.
Blame blame_trial(const Model *model, const Choice *instance, const Trial *trial);

// In explain.c. Puts the blame into words, in the analysis's `results`. It sets no witness.
Fault explain_blame(const Model *model, const Choice *instance, const Trial *trial, Blame blame);
// Returns the text on one line, and cut short if it is long.
const char *one_line(Arena *arena, String text);
// Returns a phrase such as "with two of '$xs'".
const char *describe_choice(Arena *arena, const Model *model, size_t index, Choice choice);

#endif
