// The branches of the llvm dialect that may have any number of successors.
#ifndef ASMFORM_DIALECTS_LLVM_BRANCHES_H
#define ASMFORM_DIALECTS_LLVM_BRANCHES_H

#include "asmform/hooks.h"

af_function llvm_switch_operands, llvm_indirect_operands;
bool llvm_verify_indirect_branch(af_context *context, const af_op *op);
// Gives the values of a switch's cases as signed integers. Unknown if one needs more than 64 bits.
af_function llvm_case_values;

#endif
