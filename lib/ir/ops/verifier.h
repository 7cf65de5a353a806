// The verifier: what holds for all ops, and the calls to each op's own checks.
#ifndef ASMFORM_IR_OPS_VERIFIER_H
#define ASMFORM_IR_OPS_VERIFIER_H

#include "ir/ops/operation.h"

// Appends an op's text to a message. The printer is in a later layer.
typedef void OpDescriber(const af_op *op, Buffer *message);

// Verifies the op and all in it, in MLIR's order. It leaves `scratch` as it was.
bool verify_op_tree(Arena *scratch, const af_op *op, OpDescriber *describe);

#endif
