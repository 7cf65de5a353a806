#include "dialects/common/slices.h"

#include <inttypes.h>

af_datum slice_ranks(af_context *context, size_t offset_count, size_t rank) {
  int64_t *ranks = af_new_integers(context, 3);
  ranks[0] = (int64_t)offset_count;
  ranks[1] = ranks[2] = (int64_t)rank;
  return af_datum_integers((af_integers){ranks, 3});
}

bool read_slice(const af_op *op, Slice *slice) {
  *slice = (Slice){af_op_integers(op, "static_offsets"), af_op_integers(op, "static_sizes"),
                   af_op_integers(op, "static_strides")};
  int64_t lengths[] = {(int64_t)slice->offsets.count, (int64_t)slice->sizes.count,
                       (int64_t)slice->strides.count};
  return af_integers_equal((af_integers){lengths, 3},
                           af_op_call(op, "getArrayAttrMaxRanks").integers) ||
         af_op_error(op, "has the wrong number of offsets, sizes or strides");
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
