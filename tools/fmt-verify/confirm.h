// --confirm-with: trying witnesses in the user's own opt tool, which has the C++ that we lack.
#ifndef ASMFORM_TOOLS_CONFIRM_H
#define ASMFORM_TOOLS_CONFIRM_H

#include "analysis/report/warnings.h"
#include "common/tool.h"

typedef struct Confirmer {
  Tool *tool;
  const char *command; // For the shell. Flags are added at its end.
  StringMap dialects;  // From a name to whether the tool has that dialect.
} Confirmer;

typedef enum Confirmation {
  CONFIRMED,
  REFUTED, // The tool refuses the witness as invalid, or takes it through a round trip unchanged.
  UNTRIED, // There is no witness, or the tool cannot judge it.
  CONFIRMATION_COUNT
} Confirmation;

// Reports an error unless the command behaves like an opt tool.
bool confirmer_check(const Confirmer *confirmer);

// A warning that is confirmed loses its caveat. One that is not tried gets a note that says why.
Confirmation confirm_warning(Confirmer *confirmer, DefWarning *warning);

#endif
