// Where values of the builtin `token` type may be made and used.
#ifndef ASMFORM_IR_OPS_TOKENS_H
#define ASMFORM_IR_OPS_TOKENS_H

#include "ir/ops/operation.h"

// Checks the op's operands and results, and the arguments of its regions' blocks.
bool verify_tokens(const af_op *op);

#endif
