// The effects on memory that ODS lists for an op: in its traits, and on its arguments and results.
#ifndef ASMFORM_ODS_EFFECTS_H
#define ASMFORM_ODS_EFFECTS_H

#include "ods/definitions.h"

// Returns AF_OP_LISTS_EFFECTS and the flags of those effects, or 0 if ODS has no list.
uint32_t ods_op_effects(const OdsOp *op);

#endif
