// The diagnostics of a .mlir document.
#ifndef ASMFORM_LSP_CHECKS_IR_CHECK_H
#define ASMFORM_LSP_CHECKS_IR_CHECK_H

#include "lsp/workspace/ir_file.h"

// Parses and verifies each chunk. Returns an array of Diagnostics.
json_t *ir_check(const IrFile *file);

#endif
