// The ops that have met their ODS constraints, so that others like them need not be checked.
//
// Ops are alike if they have the same kind, the same types of operands and results, and the same
// properties and attributes. That is all that most constraints look at.
#ifndef ASMFORM_INTERP_VERIFY_ACCEPTED_H
#define ASMFORM_INTERP_VERIFY_ACCEPTED_H

#include "ir/ops/operation.h"

bool is_like_accepted(const Table *accepted, const af_op *op);

// Does nothing if the table is full, or a part of the op may yet change.
void accept_alike(Arena *arena, Table *accepted, const af_op *op);

#endif
