// The loads and stores of vectors, with a mask or without.
#include "asmform/shapes.h"
#include "dialects/vector/ops.h"
#include "dialects/vector/shapes.h"

// A load or a store, in the words of its messages.
typedef struct Access {
  const af_op *op;
  const af_type *vector;
  const char *vector_name;
  bool is_load;
} Access;

static Access access_of(const af_op *op) {
  const af_type *stored = af_part_type(op, "valueToStore");
  return stored ? (Access){op, stored, "valueToStore", false}
                : (Access){op, af_op_result_type(op, 0), "result", true};
}

static bool verify_index_count(const af_op *op, const char *indices) {
  size_t rank = af_type_rank(af_part_type(op, "base"));
  return af_part_values(op, indices).count == rank || af_op_error(op, "requires %zu indices", rank);
}

static bool has_unit_minor_stride(af_context *context, const af_type *memref) {
  af_strides layout = af_strides_of(context, memref);
  if (layout.kind != AF_STRIDED)
    return layout.kind == AF_STRIDES_UNKNOWN;
  return !layout.strides.count || layout.strides.items[layout.strides.count - 1] == 1;
}

bool verify_vector_contiguous(af_context *context, const af_op *op) {
  Access access = access_of(op);
  const af_type *memref = af_part_type(op, "base"), *element = af_type_element(memref);
  bool is_one_element = af_type_element_count(access.vector) == 1 && !scalable_count(access.vector);
  if (!is_one_element && af_type_layout(memref) && !has_unit_minor_stride(context, memref))
    return af_op_error(op, "most minor memref dim must have unit stride");
  if (af_type_rank(memref) < af_type_rank(access.vector))
    return af_op_error(op, "%s",
                       access.is_load ? "destination memref has lower rank than the result vector"
                                      : "source memref has lower rank than the vector to store");
  if (is_vector(element) && element != access.vector)
    return af_op_error(op, "base memref and %s vector types should match", access.vector_name);
  if (scalar_of(element) != af_type_element(access.vector))
    return af_op_error(op, "base and %s element type%s should match", access.vector_name,
                       access.is_load ? "s" : "");
  return verify_index_count(op, "indices");
}

// Masked accesses.

// `indices` names the operands that index the base.
static bool verify_base(Access access, const char *indices) {
  const af_type *base = af_part_type(access.op, "base");
  if (!af_type_is_ranked(base))
    return af_op_error(access.op, "requires base to be a memref or ranked tensor type");
  if (af_type_element(base) != af_type_element(access.vector))
    return af_op_error(access.op, "base and %s element type should match", access.vector_name);
  return verify_index_count(access.op, indices);
}

static bool verify_match(Access access, bool matches, const char *other, const char *what) {
  return matches || af_op_error(access.op, "expected %s %s to match %s %s", access.vector_name,
                                what, other, what);
}

static bool verify_shape(Access access, const char *operand, const char *what) {
  return verify_match(access, same_shape(access.vector, af_part_type(access.op, operand)), operand,
                      what);
}

static bool verify_pass_through(Access access) {
  return !access.is_load || af_part_type(access.op, "pass_thru") == access.vector ||
         af_op_error(access.op, "expected pass_thru of same type as result type");
}

bool verify_vector_masked(af_context *context, const af_op *op) {
  (void)context;
  Access access = access_of(op);
  return verify_base(access, "indices") && verify_shape(access, "mask", "shape") &&
         verify_pass_through(access);
}

bool verify_vector_scattered(af_context *context, const af_op *op) {
  (void)context;
  Access access = access_of(op);
  return verify_base(access, "offsets") && verify_shape(access, "indices", "dim") &&
         verify_shape(access, "mask", "dim") && verify_pass_through(access);
}

bool verify_vector_compressed(af_context *context, const af_op *op) {
  (void)context;
  Access access = access_of(op);
  bool mask_fits = size_at(access.vector, 0) == size_at(af_part_type(op, "mask"), 0);
  return verify_base(access, "indices") && verify_match(access, mask_fits, "mask", "dim") &&
         verify_pass_through(access);
}
