// What the switches of cf, llvm and spirv share. Successor 0 is the default, and takes
// `defaultOperands`. Each of the others takes one group of a variadic of variadics.
#ifndef ASMFORM_DIALECTS_COMMON_SWITCHES_H
#define ASMFORM_DIALECTS_COMMON_SWITCHES_H

#include "asmform/verifier.h"

// Answers getSuccessorOperands(), given its arguments and the name of the operand with the groups.
af_datum switch_operands(const af_datum *arguments, size_t count, const char *groups);
// Checks that there is a group for each case.
bool verify_case_groups(af_context *context, const af_op *op);

#endif
