// What a summary finds about syntax, as data, so that a report can span many files.
#ifndef ASMFORM_FORMAT_TALLY_H
#define ASMFORM_FORMAT_TALLY_H

#include "support/table.h"
#include "support/vector.h"

// Each op, attribute or type has the worst status that any part of its syntax has.
typedef enum Status { STATUS_DECLARATIVE, STATUS_HOOKED, STATUS_INCOMPLETE, STATUS_COUNT } Status;

static inline size_t tally_total(const size_t counts[STATUS_COUNT]) {
  return counts[STATUS_DECLARATIVE] + counts[STATUS_HOOKED] + counts[STATUS_INCOMPLETE];
}

// Something that stops an op, attribute or type from being read.
typedef struct Gap {
  const char *dialect;
  const char *subject; // As IR names it, such as "hw.module" or "!hw.array".
  const char *missing; // Such as "custom<PortList>".
  bool is_shared;      // One rule or hook would close it for all the dialect's subjects.
} Gap;

// Start one as `(Tally){.arena = arena}`. It keeps nothing of the files.
typedef struct Tally {
  Arena *arena;
  size_t ops[STATUS_COUNT], attributes[STATUS_COUNT], types[STATUS_COUNT];
  VECTOR(Gap) gaps;
  StringMap counted; // Several files may include one definition.
} Tally;

#endif
