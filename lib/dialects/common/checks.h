// What MLIR's op interfaces verify, and what the core dialects' verifiers share.
#ifndef ASMFORM_DIALECTS_COMMON_CHECKS_H
#define ASMFORM_DIALECTS_COMMON_CHECKS_H

#include "asmform/shapes.h"

// Values.

// Returns the values of the op's `index`th declared operand.
af_values declared_operands(const af_op *op, size_t index);
// Returns the arguments of a region's entry block.
af_values entry_arguments(const af_op *op, size_t region);
// Returns the last op of a region's entry block.
const af_op *entry_terminator(const af_op *op, size_t region);
// Interfaces.

// CastOpInterface, given whether the op's types are compatible.
bool verify_cast(const af_op *op, bool is_compatible);

// The op itself, as the target of an edge.
#define TO_PARENT (-1)

// RegionBranchOpInterface, for one edge, which passes `operands` to `inputs`. It leads from the
// terminator `from` (or from `op`, if that is NULL) to the region `to`.
bool verify_edge(const af_op *op, const af_op *from, int to, af_values operands, af_values inputs);

// The same for the edges that leave a region: one from each terminator that returns to its parent.
bool verify_region_exits(const af_op *op, size_t region, int to, af_values inputs);

// LoopLikeOpInterface. `yielded` and `results` are NULL if the loop does not declare them.
bool verify_loop(const af_op *op, af_values inits, af_values arguments, const af_values *yielded,
                 const af_values *results);

#endif
