// The ops that read or write some of a tensor: an element, a slice, or slices at given indices.
#include "dialects/common/slices.h"
#include "dialects/tensor/tensor.h"

bool tensor_verify_extract(af_context *context, const af_op *op) {
  (void)context;
  return is_fully_indexed(op, "tensor") ||
         af_op_error(op, "incorrect number of indices for extract_element");
}

bool tensor_verify_insert(af_context *context, const af_op *op) {
  (void)context;
  return is_fully_indexed(op, "dest") || af_op_error(op, "incorrect number of indices");
}

// Checks that `part` is the type of the op's slice of `whole`.
static bool verify_part(af_context *context, const af_op *op, const af_type *whole,
                        const af_type *part) {
  Slice slice;
  if (!read_slice(op, &slice))
    return false;
  const af_type *expected = tensor_with_shape(op, whole, slice.sizes, af_type_encoding(whole));
  switch (compare_rank_reduced(expected, part)) {
  case SLICE_RANK_TOO_LARGE:
    return af_op_plain_error(op, "expected rank to be smaller or equal to the other rank. ");
  case SLICE_OTHER_SIZES:
    return af_op_plain_error(op,
                             "expected type to be '%s' or a rank-reduced version. (size mismatch) ",
                             af_type_text(context, expected));
  case SLICE_OTHER_ELEMENT:
    return af_op_plain_error(op, "expected element type to be '%s'",
                             af_type_text(context, af_type_element(whole)));
  case SLICE_FITS:
    break;
  }
  return verify_slice_bounds(op, slice, whole);
}

bool tensor_verify_extract_slice(af_context *context, const af_op *op) {
  return verify_part(context, op, af_part_type(op, "source"), af_op_result_type(op, 0));
}

bool tensor_verify_insert_slice(af_context *context, const af_op *op) {
  return verify_part(context, op, af_part_type(op, "dest"), af_part_type(op, "source"));
}

// MLIR's message goes on to print the whole parent.
bool tensor_verify_parallel_insert_slice(af_context *context, const af_op *op) {
  const af_op *parent = af_op_parent(op);
  if (!af_op_has_trait(parent, "InParallelOpInterface"))
    return af_op_plain_error(op, "expected InParallelOpInterface parent, got: %s",
                             parent ? af_op_name(parent).data : "none");
  return tensor_verify_insert_slice(context, op);
}

// What tells gather from scatter.
typedef struct Transfer {
  const char *attribute;  // Lists the dimensions that the indices are for.
  const char *whole_name; // The operand that they index.
  const char *part_name;
} Transfer;

static const Transfer gather = {"gather_dims", "source", "result"};
static const Transfer scatter = {"scatter_dims", "dest", "source"};

static bool verify_dimensions(const af_op *op, const Transfer *transfer) {
  const char *name = transfer->attribute;
  af_integers dimensions = af_op_integers(op, name);
  af_integers indices = af_shape_of(af_part_type(op, "indices"));
  size_t rank = af_type_rank(af_part_type(op, transfer->whole_name));
  if (!dimensions.count)
    return af_op_error(op, "%s must be non-empty", name);
  if (dimensions.count > rank)
    return af_op_error(op, "%s overflow %s rank", name, transfer->whole_name);
  if (!indices.count || indices.items[indices.count - 1] != (int64_t)dimensions.count)
    return af_op_error(op, "%s length must match the size of last dimension of indices", name);
  for (size_t i = 0; i < dimensions.count; i++) {
    if (dimensions.items[i] < 0)
      return af_op_error(op, "%s value must be non-negative", name);
    if ((size_t)dimensions.items[i] >= rank)
      return af_op_error(op, "%s value must be smaller than %s rank", name, transfer->whole_name);
  }
  for (size_t i = 1; i < dimensions.count; i++)
    if (dimensions.items[i - 1] >= dimensions.items[i])
      return af_op_error(op, "%s values must be strictly increasing", name);
  return true;
}

// The slices have the shape of the indices but for the last dimension, and then that of the whole,
// in which each indexed dimension is 1 or, if `is_reduced`, left out.
static const af_type *transferred_type(const af_op *op, const Transfer *transfer, bool is_reduced) {
  const af_type *whole = af_part_type(op, transfer->whole_name);
  af_integers shape = af_shape_of(whole), indices = af_shape_of(af_part_type(op, "indices"));
  af_integers dimensions = af_op_integers(op, transfer->attribute);
  int64_t *sizes = af_new_integers(af_op_context(op), indices.count + shape.count);
  size_t count = 0, next = 0;
  for (size_t i = 0; i + 1 < indices.count; i++)
    sizes[count++] = indices.items[i];
  for (size_t i = 0; i < shape.count; i++) {
    bool is_indexed = next < dimensions.count && dimensions.items[next] == (int64_t)i;
    next += is_indexed;
    if (!is_indexed || !is_reduced)
      sizes[count++] = is_indexed ? 1 : shape.items[i];
  }
  return tensor_with_shape(op, whole, (af_integers){sizes, count}, af_type_encoding(whole));
}

static bool verify_transferred(af_context *context, const af_op *op, const Transfer *transfer,
                               const af_type *part) {
  const af_type *full = transferred_type(op, transfer, false);
  const af_type *reduced = transferred_type(op, transfer, true);
  return part == full || part == reduced ||
         af_op_error(op,
                     "%s type mismatch: expected '%s' or its rank-reduced variant '%s' (got: '%s')",
                     transfer->part_name, af_type_text(context, full),
                     af_type_text(context, reduced), af_type_text(context, part));
}

bool tensor_verify_gather(af_context *context, const af_op *op) {
  return verify_dimensions(op, &gather) &&
         verify_transferred(context, op, &gather, af_op_result_type(op, 0));
}

bool tensor_verify_scatter(af_context *context, const af_op *op) {
  if (!verify_dimensions(op, &scatter))
    return false;
  if (!af_op_attribute(op, "unique"))
    return af_op_error(op, "requires 'unique' attribute to be set");
  return verify_transferred(context, op, &scatter, af_part_type(op, "source"));
}
