// Verifying a chunk of which some ops could not be read.
#ifndef ASMFORM_LSP_CHECKS_IR_VERIFY_H
#define ASMFORM_LSP_CHECKS_IR_VERIFY_H

#include "source/index.h"

// Reports to the context's handler, each error where its op is written, whatever its `loc(...)`.
// Checks that could fail only for want of a skipped op are left out.
void ir_verify(af_context *context, const IrIndex *index);

#endif
