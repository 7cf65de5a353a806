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

static const af_type *declared_type(const af_op *op, size_t index) {
  return af_op_operand_type(op, af_op_operand_range(op, index).first);
}

static Access load_of(const af_op *op) {
  return (Access){op, af_op_result_type(op, 0), "result", true};
}

static Access store_of(const af_op *op, size_t value) {
  return (Access){op, declared_type(op, value), "valueToStore", false};
}

// The indices are the declared operand after the base.
static bool verify_index_count(const af_op *op, size_t base) {
  size_t rank = af_type_rank(declared_type(op, base));
  return declared_operands(op, base + 1).count == rank ||
         af_op_error(op, "requires %zu indices", rank);
}

static bool has_unit_minor_stride(af_context *context, const af_type *memref) {
  af_strides layout = af_strides_of(context, memref);
  if (layout.kind != AF_STRIDED)
    return layout.kind == AF_STRIDES_UNKNOWN;
  return !layout.strides.count || layout.strides.items[layout.strides.count - 1] == 1;
}

static bool verify_contiguous(af_context *context, Access access, size_t base) {
  const af_op *op = access.op;
  const af_type *memref = declared_type(op, base), *element = af_type_element(memref);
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
  return verify_index_count(op, base);
}

bool verify_vector_load(af_context *context, const af_op *op) {
  return verify_contiguous(context, load_of(op), 0);
}

bool verify_vector_store(af_context *context, const af_op *op) {
  return verify_contiguous(context, store_of(op, 0), 1);
}

// Masked accesses. Each starts with its base and indices, and ends with its mask and then the value
// to store or pass through.

enum { MASK = 2, VALUE = 3 };
enum { LANE_INDICES = 2, LANE_MASK = 3, LANE_VALUE = 4 }; // A gather or scatter has one more.

static bool verify_base(Access access) {
  const af_type *base = af_op_operand_type(access.op, 0);
  if (!af_type_is_ranked(base))
    return af_op_error(access.op, "requires base to be a memref or ranked tensor type");
  if (af_type_element(base) != af_type_element(access.vector))
    return af_op_error(access.op, "base and %s element type should match", access.vector_name);
  return verify_index_count(access.op, 0);
}

static bool verify_match(Access access, bool matches, const char *other, const char *what) {
  return matches || af_op_error(access.op, "expected %s %s to match %s %s", access.vector_name,
                                what, other, what);
}

static bool verify_shape(Access access, size_t operand, const char *other, const char *what) {
  return verify_match(access, same_shape(access.vector, declared_type(access.op, operand)), other,
                      what);
}

static bool verify_pass_through(Access access, size_t value) {
  return declared_type(access.op, value) == access.vector ||
         af_op_error(access.op, "expected pass_thru of same type as result type");
}

bool verify_vector_masked(af_context *context, const af_op *op) {
  (void)context;
  Access access = af_op_is(op, "vector.maskedload") ? load_of(op) : store_of(op, VALUE);
  return verify_base(access) && verify_shape(access, MASK, "mask", "shape") &&
         verify_pass_through(access, VALUE);
}

bool verify_vector_scattered(af_context *context, const af_op *op) {
  (void)context;
  Access access = af_op_is(op, "vector.gather") ? load_of(op) : store_of(op, LANE_VALUE);
  return verify_base(access) && verify_shape(access, LANE_INDICES, "indices", "dim") &&
         verify_shape(access, LANE_MASK, "mask", "dim") && verify_pass_through(access, LANE_VALUE);
}

bool verify_vector_compressed(af_context *context, const af_op *op) {
  (void)context;
  Access access = af_op_is(op, "vector.expandload") ? load_of(op) : store_of(op, VALUE);
  bool mask_fits = size_at(access.vector, 0) == size_at(declared_type(op, MASK), 0);
  return verify_base(access) && verify_match(access, mask_fits, "mask", "dim") &&
         verify_pass_through(access, VALUE);
}
