// --verify-roundtrip: printing IR, reading that back, and comparing the two.
#ifndef ASMFORM_TOOLS_ROUNDTRIP_H
#define ASMFORM_TOOLS_ROUNDTRIP_H

#include "common/dialects.h"

// As in mlir-opt, it is an error if generic form does not read back the same. mlir-opt does not try
// custom form, so a fault there is a warning, which AF_NO_WARNINGS in `context_flags` silences.
// Diagnostics go to the handler of `root`'s context.
bool verify_roundtrip(const DialectSet *dialects, uint32_t context_flags, const af_op *root);

#endif
