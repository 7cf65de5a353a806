// Keeps track of the faults reported so far, and writes their witnesses.
#ifndef ASMFORM_TOOLS_WITNESSES_H
#define ASMFORM_TOOLS_WITNESSES_H

#include "analysis/search/search.h"
#include "common/tool.h"

typedef struct Witnesses {
  Tool *tool;
  const char *folder; // NULL writes none.
  StringMap reported;
  bool has_failed;
} Witnesses;

// Makes the folder, and those above it, if they are not there.
bool witnesses_prepare(const Witnesses *witnesses);

// The `accept` of WarningOptions. It refuses a fault that an earlier file has already included.
bool witnesses_accept(void *user, const Record *def, size_t ordinal, const Fault *fault);

#endif
