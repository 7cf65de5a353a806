// How an editor learns where names are defined and used. With no observer, it costs nothing.
#ifndef ASMFORM_ASM_OBSERVER_H
#define ASMFORM_ASM_OBSERVER_H

#include "support/text.h"

// Each notes what a sighting's `entity` is.
typedef enum SightingKind {
  SEEN_VALUE, // An af_value. A use before the definition gives a ForwardValue.
  SEEN_BLOCK, // An af_block.
  SEEN_ALIAS, // The af_attribute or af_type. NULL for a location alias that is not yet defined.
  SEEN_OP,    // An af_op, once it is complete. The text is its name.
} SightingKind;

typedef struct Sighting {
  SightingKind kind;
  bool is_definition;
  String text; // In the source, with its `%`, `^`, `#` or `!`.
  const void *entity;
} Sighting;

typedef struct Observer {
  void (*see)(struct Observer *observer, Sighting sighting);
} Observer;

static inline void observe(Observer *observer, Sighting sighting) {
  if (observer)
    observer->see(observer, sighting);
}

#endif
