// `prop-dict` as MLIR 24 spells it.
#ifndef ASMFORM_INTERP_OP_KEYED_PROPERTIES_H
#define ASMFORM_INTERP_OP_KEYED_PROPERTIES_H

#include "interp/op/format.h"

// `is_open` says that a `<` has been read. Without one, it only checks that no entry is required.
bool op_parse_keyed_properties(const OpParse *parse, bool is_open);
// Writes one entry.
void op_print_keyed_property(af_printer *printer, const af_op *op, size_t slot);

#endif
