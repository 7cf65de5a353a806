// Regions that a rule does not write, since it knows what they hold.
#ifndef ASMFORM_INTERP_RULES_IMPLIED_H
#define ASMFORM_INTERP_RULES_IMPLIED_H

#include "ir/ops/operation.h"

// Returns the region whose inside is `text`, or else NULL and why. Each text is parsed once.
const af_region *implied_model(af_context *context, String text, const char **fault);

typedef enum ImpliedMatch {
  MATCH_EXACTLY,
  MATCH_WITH_DEFAULTS // An absent attribute is the same as its default.
} ImpliedMatch;

// Whether the region has the same ops on the same values. Locations do not count.
bool implied_matches(Arena *scratch, const af_region *model, const af_region *region,
                     ImpliedMatch match);

#endif
