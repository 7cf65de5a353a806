// Will old IR still be read? Tries the search's samples of each old definition by the new syntax.
#ifndef ASMFORM_REWRITE_COMPARE_COMPATIBILITY_H
#define ASMFORM_REWRITE_COMPARE_COMPATIBILITY_H

#include "analysis/instances/samples.h"
#include "rewrite/compare/eras.h"

// What becomes of old text, from the best to the worst.
typedef enum Fate {
  FATE_SAME,
  FATE_UNKNOWN, // There are no samples.
  FATE_REFUSED,
  FATE_MISREAD,
} Fate;

typedef struct Answer {
  const char *name; // As in IR, such as "arith.addi" or "!d.box".
  const Record *old_record;
  const char *new_def_name; // NULL if the definition is gone.
  Fate fate;
  const char *witness; // Old text that is refused or misread.
  const char *detail;  // The error, or what the witness now means, or why the fate is unknown.
  const char *meaning; // What a witness that is misread used to mean.
} Answer;

typedef VECTOR(Answer) Answers;

// Returns an answer for each definition whose format has changed, or whose text fares badly for
// another reason. `old` is an analysis of a file of the old definitions.
Answers compare_versions(Arena *arena, Analysis *old, Eras eras);

#endif
