// Printing the ops of a block, on several threads if it is long.
#ifndef ASMFORM_ASM_PRINT_BATCH_PRINTER_H
#define ASMFORM_ASM_PRINT_BATCH_PRINTER_H

#include "asm/print/op_printer.h"

// Writes each op before `end` on a line of its own, or collects their aliases.
void print_block_ops(af_printer *p, const af_block *block, const af_op *end);

#endif
