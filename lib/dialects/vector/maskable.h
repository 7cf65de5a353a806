// The masks that the ops in a vector.mask need, where that takes more than one type to tell.
#ifndef ASMFORM_DIALECTS_VECTOR_MASKABLE_H
#define ASMFORM_DIALECTS_VECTOR_MASKABLE_H

#include "asmform/hooks.h"

// A mask is verified before the op in it, so these return NULL for an op too broken to tell.
const af_type *contraction_mask(af_context *context, const af_op *op);
const af_type *transfer_mask(af_context *context, const af_op *op);

#endif
