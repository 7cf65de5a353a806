// The checks of shapes that ops on tensors and memrefs share.
#ifndef ASMFORM_DIALECTS_COMMON_SHAPES_H
#define ASMFORM_DIALECTS_COMMON_SHAPES_H

#include "asmform/shapes.h"

// Whether the op has one of its `indices` for each dimension of the operand called `shaped`.
bool is_fully_indexed(const af_op *op, const char *shaped);

// Checks the operand that gives `reshape` the shape of its result, a "tensor" or "memref".
bool verify_shape_operand(const af_op *op, const char *kind);

// Checks the `output_shape` of `expand_shape`. Its static part is called "dims" or "bounds".
bool verify_output_shape(const af_op *op, const char *noun);

// Returns the op's `reassociation`, in a verifier's scratch memory.
typedef struct Groups {
  const af_integers *items;
  size_t count;
} Groups;
Groups reassociation_of(const af_op *op);

// Returns the product of the dimensions that a group names, which is dynamic if any of them is.
int64_t group_extent(af_integers group, af_integers shape);

#endif
