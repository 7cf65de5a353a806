// Remembers how an op was written, so that one that is alike is a copy with other operands.
#ifndef ASMFORM_INTERP_OP_PRINTED_H
#define ASMFORM_INTERP_OP_PRINTED_H

#include "asm/print/printer.h"
#include "interp/op/likeness.h"

typedef struct PrintedOp PrintedOp;

typedef struct PrintedKey {
  bool is_valid; // False if this op is not to be remembered.
  size_t uncacheable_reads;
  Likeness likeness;
} PrintedKey;

// Returns the text of an op that was alike. Or else returns NULL, and fills in `key`.
const PrintedOp *printed_recall(const af_printer *printer, const af_op *op, PrintedKey *key);
void printed_write(af_printer *printer, const af_op *op, const PrintedOp *printed);
// Call it right after writing the op. `start` is how much had been written before that.
void printed_store(af_printer *printer, const af_op *op, const PrintedKey *key, size_t start);

#endif
