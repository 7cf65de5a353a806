// A file's `{-# ... #-}` section, which holds resources.
#ifndef ASMFORM_ASM_METADATA_H
#define ASMFORM_ASM_METADATA_H

#include "asmform/op_parser.h"
#include "asmform/op_printer.h"

// Gives dialect resources their blobs, and keeps external ones in the module.
bool parse_metadata(af_parser *p, af_module *module);

// Writes the resources that the printer has met, and the module's external ones. Leaves out those
// whose text is longer than `size_limit`.
void print_metadata(af_printer *p, const af_module *module, uint64_t size_limit);

#endif
