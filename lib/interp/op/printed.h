// Remembers how an op was written, so that one that is alike is a copy with other operands.
#ifndef ASMFORM_INTERP_OP_PRINTED_H
#define ASMFORM_INTERP_OP_PRINTED_H

#include "asm/print/op_printer.h"
#include "interp/op/likeness.h"
#include "interp/rules/rules.h"

typedef struct PrintedOp PrintedOp;

typedef struct PrintedKey {
  bool may_store; // False if this op is not to be remembered, or its key is taken.
  size_t outside_reads;
  Likeness likeness;
} PrintedKey;

// Returns the text of an op that was alike. Or else returns NULL, and fills in `key`.
const PrintedOp *printed_recall(const af_printer *printer, const af_op *op, PrintedKey *key);
void printed_write(af_printer *printer, const af_op *op, const PrintedOp *printed);
// Call these right before and after writing the op. The first returns the `start`.
size_t printed_begin(af_printer *printer, const PrintedKey *key);
void printed_store(af_printer *printer, const af_op *op, const PrintedKey *key, size_t start,
                   const RulePlan *whole);

#endif
