// The method `getExpectedMaskType` of the ops that a vector.mask can hold.
#ifndef ASMFORM_DIALECTS_VECTOR_MASKABLE_H
#define ASMFORM_DIALECTS_VECTOR_MASKABLE_H

#include "asmform/hooks.h"

// A mask is verified before the op in it, so these give null for an op too broken to tell.
af_function contraction_mask, gather_mask, result_mask, source_mask, transfer_mask, vector_mask;

#endif
