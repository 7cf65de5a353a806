// What the files of the linalg dialect share.
#ifndef ASMFORM_DIALECTS_LINALG_LINALG_H
#define ASMFORM_DIALECTS_LINALG_LINALG_H

#include "asmform/shapes.h"

// MLIR's verifier leaves the maps that it derives in this attribute, and trusts it if it is there.
#define MEMOIZED_MAPS "linalg.memoized_indexing_maps"

// What a named op stands for. named_ops.c explains the notation.
typedef struct NamedOp {
  const char *name; // Without `linalg.`.
  size_t operand_count;
  const char *body;
  const char *loops, *subscripts;
} NamedOp;

// Returns the row of an op, given its full name, or NULL.
const NamedOp *linalg_named_op(af_string name);
// Returns the row of the op that `linalg.elementwise` is with this `kind`, or NULL.
const NamedOp *linalg_elementwise_op(const af_attribute *kind);
// Returns the array of maps that the row's subscripts stand for, with the op's strides.
const af_attribute *linalg_named_maps(af_context *context, const NamedOp *row, const af_op *op);

// bodies.c: custom<ImpliedBody>($region, ref(input types), ref(output types)), and for
// `linalg.elementwise` also ref($kind).
af_match linalg_parse_implied_body(af_parser *parser, af_directive *directive);

// structured.c
typedef struct Maps {
  const af_attribute *const *items;
  size_t count;
} Maps;
// Returns no maps for the ops that only rearrange or reduce, whose own verifiers compare shapes.
Maps linalg_indexing_maps(af_context *context, const af_op *op);
size_t linalg_loop_count(const af_op *op);
bool linalg_verify_structured(af_context *context, const af_op *op, const af_trait *trait);
bool linalg_verify_index(af_context *context, const af_op *op);
bool linalg_verify_yield(af_context *context, const af_op *op);

// contractions.c
bool linalg_verify_contraction(af_context *context, const af_op *op, const af_trait *trait);
bool linalg_verify_convolution(af_context *context, const af_op *op, const af_trait *trait);
bool linalg_verify_contract(af_context *context, const af_op *op);
bool linalg_verify_matmul(af_context *context, const af_op *op);
bool linalg_verify_batch_matmul(af_context *context, const af_op *op);

// shapes.c
bool linalg_verify_broadcast(af_context *context, const af_op *op);
bool linalg_verify_map(af_context *context, const af_op *op);
bool linalg_verify_pack(af_context *context, const af_op *op);
bool linalg_verify_reduce(af_context *context, const af_op *op);
bool linalg_verify_softmax(af_context *context, const af_op *op);
bool linalg_verify_transpose(af_context *context, const af_op *op);
bool linalg_verify_unpack(af_context *context, const af_op *op);

// winograd.c
bool linalg_verify_winograd_filter(af_context *context, const af_op *op);
bool linalg_verify_winograd_input(af_context *context, const af_op *op);
bool linalg_verify_winograd_output(af_context *context, const af_op *op);

// The type that an operand gives the body: the element of a ranked tensor or memref, or itself.
static inline const af_type *linalg_element_of(const af_type *type) {
  af_type_kind kind = af_type_kind_of(type);
  return kind == AF_TYPE_TENSOR || kind == AF_TYPE_MEMREF ? af_type_element(type) : type;
}

#endif
