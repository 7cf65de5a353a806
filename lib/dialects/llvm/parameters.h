// The attributes named `llvm.*` on the arguments and results of a function.
#ifndef DIALECTS_LLVM_PARAMETERS_H
#define DIALECTS_LLVM_PARAMETERS_H

#include "asmform/hooks.h"

bool llvm_verify_argument_attribute(af_context *context, const af_op *function, size_t index,
                                    af_named_attribute attribute);
bool llvm_verify_result_attribute(af_context *context, const af_op *function, size_t index,
                                  af_named_attribute attribute);

#endif
