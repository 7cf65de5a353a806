// Checking that each value is defined where its uses can see it.
#ifndef ASMFORM_IR_OPS_DOMINANCE_H
#define ASMFORM_IR_OPS_DOMINANCE_H

#include "ir/ops/operation.h"

// A quick test that most uses pass: whether the value is defined earlier in the user's block or one
// around it, or in the entry block of such a block's region, with no isolated op in between.
bool operand_is_plain(const af_value *value, const af_op *user);

// Both report the first fault in MLIR's order, and leave out ops that are isolated from above.
bool verify_dominance(Arena *scratch, const af_op *op);
bool verify_isolation(Arena *scratch, const af_op *op);

// If only C++ knows whether a region is a graph, the verifier accepts what either kind allows.
RegionKind region_kind(const af_region *region);

#endif
