// Symbol tables.
#ifndef ASMFORM_IR_OPS_SYMBOLS_H
#define ASMFORM_IR_OPS_SYMBOLS_H

#include "ir/ops/operation.h"

// Checks that no name is defined twice in the op, and then lets the ops in it check their uses.
bool verify_symbol_table(Arena *scratch, const af_op *table);

#endif
