// Which parameters the builtin types take. The parser and the public builders share these.
#ifndef ASMFORM_IR_NODES_TYPE_CHECKS_H
#define ASMFORM_IR_NODES_TYPE_CHECKS_H

#include "ir/nodes/attribute.h"

bool complex_element_is_valid(const af_type *element);
// `kind` is that of the vector, tensor or memref type.
bool shaped_element_is_valid(af_type_kind kind, const af_type *element);
// Whether it is a MemRefLayoutAttrInterface, and so not a memory space.
bool attribute_is_layout(const af_attribute *attribute);

// These return the message of MLIR's verifier, or NULL if all is well.
const char *type_shaped_fault(af_context *context, const ShapedType *parts);
const char *dialect_name_fault(af_context *context, String dialect);

#endif
