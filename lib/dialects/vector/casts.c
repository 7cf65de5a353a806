// The ops that give the same elements another type: broadcast, transpose and the casts.
#include "asmform/elements.h"
#include "asmform/shapes.h"
#include "dialects/vector/ops.h"
#include "dialects/vector/shapes.h"

#include <inttypes.h>

// A fixed 1 stretches to any dimension.
static bool stretches(const af_type *source, size_t from, const af_type *result, size_t to) {
  if (size_at(source, from) == 1 && !is_scalable_at(source, from))
    return true;
  return size_at(source, from) == size_at(result, to) &&
         is_scalable_at(source, from) == is_scalable_at(result, to);
}

bool verify_vector_broadcast(af_context *context, const af_op *op) {
  (void)context;
  const af_type *source = af_part_type(op, "source"), *result = af_op_result_type(op, 0);
  if (source == af_type_element(result))
    return true;
  if (!is_vector(source))
    return af_op_error(op, "source type is not a vector");
  if (af_type_rank(source) > af_type_rank(result))
    return af_op_error(op, "source rank higher than destination rank");
  for (size_t from = 0; from < af_type_rank(source); from++) {
    size_t to = from + af_type_rank(result) - af_type_rank(source);
    bool a = is_scalable_at(source, from), b = is_scalable_at(result, to);
    if (!stretches(source, from, result, to))
      return af_op_error(op, "dimension mismatch (%s%" PRId64 "%s vs. %s%" PRId64 "%s)",
                         a ? "[" : "", size_at(source, from), a ? "]" : "", b ? "[" : "",
                         size_at(result, to), b ? "]" : "");
  }
  return true;
}

bool verify_vector_transpose(af_context *context, const af_op *op) {
  const af_type *source = af_part_type(op, "vector"), *result = af_op_result_type(op, 0);
  const af_attribute *permutation = af_op_attribute(op, "permutation");
  size_t rank = af_type_rank(result);
  if (af_type_rank(source) != rank)
    return af_op_error(op, "vector result rank mismatch: %zu", rank);
  if (af_elements_count(permutation) != rank)
    return af_op_error(op, "transposition length mismatch: %zu", af_elements_count(permutation));
  bool *seen = af_verifier_allocate(context, rank, sizeof *seen);
  for (size_t to = 0; to < rank; to++) {
    int64_t from = af_elements_integer(permutation, to);
    if ((uint64_t)from >= rank)
      return af_op_error(op, "transposition index out of range: %" PRId64, from);
    if (seen[from])
      return af_op_error(op, "duplicate position index: %" PRId64, from);
    seen[from] = true;
    if (size_at(result, to) != size_at(source, (size_t)from))
      return af_op_error(op, "dimension size mismatch at: %" PRId64, from);
  }
  return true;
}

bool verify_vector_shape_cast(af_context *context, const af_op *op) {
  (void)context;
  const af_type *source = af_part_type(op, "source"), *result = af_op_result_type(op, 0);
  if (af_type_element(source) != af_type_element(result))
    return af_op_error(op, "has different source and result element types");
  if (af_type_element_count(source) != af_type_element_count(result))
    return af_op_error(
        op, "has different number of elements at source (%" PRId64 ") and result (%" PRId64 ")",
        af_type_element_count(source), af_type_element_count(result));
  return scalable_count(source) == scalable_count(result) ||
         af_op_error(op, "has different number of scalable dims at source (%zu) and result (%zu)",
                     scalable_count(source), scalable_count(result));
}

bool verify_vector_bitcast(af_context *context, const af_op *op) {
  (void)context;
  const af_type *source = af_part_type(op, "source"), *result = af_op_result_type(op, 0);
  for (size_t i = 0; i + 1 < af_type_rank(source); i++)
    if (size_at(source, i) != size_at(result, i))
      return af_op_error(op, "dimension size mismatch at: %zu", i);
  uint64_t source_bits = element_bits(op, af_type_element(source)) * (uint64_t)minor_size(source);
  uint64_t result_bits = element_bits(op, af_type_element(result)) * (uint64_t)minor_size(result);
  return !source_bits || !result_bits || source_bits == result_bits ||
         af_op_error(op, "source/result bitwidth of the %s must be equal",
                     af_type_rank(source) ? "minor 1-D vectors" : "0-D vector element types");
}

// The dimensions of a memref go on into those of its element type.
static size_t joined_rank(const af_type *memref) {
  return af_type_rank(memref) + vector_rank(af_type_element(memref));
}

static int64_t joined_size(const af_type *memref, size_t dimension) {
  size_t rank = af_type_rank(memref);
  return dimension < rank ? size_at(memref, dimension)
                          : size_at(af_type_element(memref), dimension - rank);
}

// Whether a memref's layout, however it is written, is row-major with no offset.
static bool is_contiguous(af_context *context, const af_type *memref) {
  af_strides layout = af_strides_of(context, memref);
  if (layout.kind != AF_STRIDED)
    return layout.kind == AF_STRIDES_UNKNOWN;
  af_strides row_major =
      af_strides_of(context, af_make_memref_like(context, memref, af_shape_of(memref), NULL));
  return !layout.offset && af_integers_equal(layout.strides, row_major.strides);
}

bool verify_vector_type_cast(af_context *context, const af_op *op) {
  const af_type *source = af_part_type(op, "memref"), *result = af_op_result_type(op, 0);
  if (af_type_layout(source) && !is_contiguous(context, source))
    return af_op_error(op, "expects operand to be a memref with identity layout");
  if (!af_may_have_identity_layout(context, result))
    return af_op_error(op, "expects result to be a memref with identity layout");
  if (af_type_memory_space(source) != af_type_memory_space(result))
    return af_op_error(op, "expects result in same memory space");
  if (scalar_of(af_type_element(source)) != scalar_of(af_type_element(result)))
    return af_op_error(op, "expects result and operand with same underlying scalar type: '%s'",
                       af_type_text(context, result));
  bool same = joined_rank(source) == joined_rank(result);
  for (size_t i = 0; same && i < joined_rank(source); i++)
    same = joined_size(source, i) == joined_size(result, i);
  return same || af_op_error(op, "expects concatenated result and operand shapes to be equal: '%s'",
                             af_type_text(context, result));
}
