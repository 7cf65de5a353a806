#include "dialects/common/slices.h"

#include <inttypes.h>

Slice slice_of(const af_op *op) {
  return (Slice){af_op_integers(op, "static_offsets"), af_op_integers(op, "static_sizes"),
                 af_op_integers(op, "static_strides")};
}

static bool verify_value_count(const af_op *op, const char *name, af_integers list,
                               size_t operand) {
  size_t values = af_op_operand_range(op, operand).count;
  return values == af_count_dynamic(list) ||
         af_op_plain_error(op,
                           "expected the number of '%s' to match the number of dynamic entries in "
                           "'static_%s' (%zu vs %zu)",
                           name, name, values, af_count_dynamic(list));
}

static bool verify_same_length(const af_op *op, const char *a_name, af_integers a,
                               const char *b_name, af_integers b) {
  return a.count == b.count ||
         af_op_plain_error(op,
                           "expected mixed %s rank to match mixed %s rank (%zu vs %zu) so the rank "
                           "of the result type is well-formed.",
                           a_name, b_name, a.count, b.count);
}

static bool verify_length(const af_op *op, const char *name, af_integers list, size_t expected) {
  return list.count == expected ||
         af_op_plain_error(op, "expected %zu %s values, got %zu", expected, name, list.count);
}

static bool verify_non_negative(const af_op *op, const char *name, af_integers list) {
  for (size_t i = 0; i < list.count; i++)
    if (list.items[i] < 0 && list.items[i] != AF_DYNAMIC)
      return af_op_plain_error(op, "expected %s to be non-negative, but got %" PRId64, name,
                               list.items[i]);
  return true;
}

bool verify_slice(const af_op *op, Slice slice, size_t first, size_t offset_count, size_t rank) {
  bool has_one_offset = offset_count == 1 && slice.offsets.count == 1;
  return verify_value_count(op, "sizes", slice.sizes, first + 1) &&
         verify_value_count(op, "strides", slice.strides, first + 2) &&
         verify_value_count(op, "offsets", slice.offsets, first) &&
         (has_one_offset ||
          verify_same_length(op, "offsets", slice.offsets, "sizes", slice.sizes)) &&
         verify_same_length(op, "sizes", slice.sizes, "strides", slice.strides) &&
         verify_length(op, "offset", slice.offsets, offset_count) &&
         verify_length(op, "size", slice.sizes, rank) &&
         verify_non_negative(op, "offsets", slice.offsets) &&
         verify_non_negative(op, "sizes", slice.sizes);
}

bool verify_slice_bounds(const af_op *op, Slice slice, const af_type *whole) {
  af_integers shape = af_shape_of(whole);
  for (size_t i = 0; i < shape.count; i++) {
    int64_t offset = slice.offsets.items[i], size = slice.sizes.items[i];
    int64_t stride = slice.strides.items[i], end = shape.items[i];
    if (end == AF_DYNAMIC || offset == AF_DYNAMIC)
      continue;
    if (offset >= end)
      return af_op_plain_error(op, "offset %zu is out-of-bounds: %" PRId64 " >= %" PRId64, i,
                               offset, end);
    if (size == AF_DYNAMIC || stride == AF_DYNAMIC)
      continue;
    int64_t last = af_add_extents(offset, af_multiply_extents(size - 1, stride));
    if (last >= end)
      return af_op_plain_error(
          op, "slice along dimension %zu runs out-of-bounds: %" PRId64 " >= %" PRId64, i, last,
          end);
  }
  return true;
}

SliceFault compare_rank_reduced(const af_type *full, const af_type *part) {
  af_integers all = af_shape_of(full), kept = af_shape_of(part);
  if (kept.count > all.count)
    return SLICE_RANK_TOO_LARGE;
  size_t matched = 0;
  for (size_t i = 0; i < all.count; i++) {
    if (matched < kept.count && all.items[i] == kept.items[matched])
      matched++;
    else if (all.items[i] != 1)
      return SLICE_OTHER_SIZES;
  }
  if (matched != kept.count)
    return SLICE_OTHER_SIZES;
  return af_type_element(full) == af_type_element(part) ? SLICE_FITS : SLICE_OTHER_ELEMENT;
}
