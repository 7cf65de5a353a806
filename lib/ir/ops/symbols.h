// Symbol tables.
#ifndef ASMFORM_IR_OPS_SYMBOLS_H
#define ASMFORM_IR_OPS_SYMBOLS_H

#include "ir/ops/operation.h"

// Checks that the op has one block, in which no name is defined twice.
bool verify_symbol_table(const af_op *table);
// Lets the ops in such a table check their uses.
bool verify_symbol_uses(Arena *scratch, const af_op *table);

#endif
