// Finding the name that a misspelt word was meant to be.
#ifndef ASMFORM_SUPPORT_SPELLING_H
#define ASMFORM_SUPPORT_SPELLING_H

#include "support/text.h"

// Start one as `(Spelling){.word = word}`, and offer it each candidate.
typedef struct Spelling {
  String word;
  String nearest; // Empty until a candidate is near enough. The first of equals wins.
  size_t distance;
} Spelling;

void spelling_offer(Spelling *spelling, String candidate);

#endif
