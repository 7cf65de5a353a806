// The verifiers of the tensor dialect, by the file that holds them. tensor.c binds them to ops.
#ifndef ASMFORM_DIALECTS_TENSOR_TENSOR_H
#define ASMFORM_DIALECTS_TENSOR_TENSOR_H

#include "dialects/common/shapes.h"

// Returns a tensor type with the element type of `like`. `encoding` may be NULL.
const af_type *tensor_with_shape(const af_op *op, const af_type *like, af_integers shape,
                                 const af_attribute *encoding);

// reshapes.c: ops that put all elements in another shape.
bool tensor_verify_reshape(af_context *context, const af_op *op);
bool tensor_verify_expand_shape(af_context *context, const af_op *op);
bool tensor_verify_collapse_shape(af_context *context, const af_op *op);
bool tensor_verify_concat(af_context *context, const af_op *op);
bool tensor_verify_pad(af_context *context, const af_op *op);

// parts.c: ops that read or write some of a tensor.
bool tensor_verify_extract(af_context *context, const af_op *op);
bool tensor_verify_insert(af_context *context, const af_op *op);
bool tensor_verify_extract_slice(af_context *context, const af_op *op);
bool tensor_verify_insert_slice(af_context *context, const af_op *op);
bool tensor_verify_parallel_insert_slice(af_context *context, const af_op *op);
bool tensor_verify_gather(af_context *context, const af_op *op);
bool tensor_verify_scatter(af_context *context, const af_op *op);

#endif
