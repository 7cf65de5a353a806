// The verifier of subview, whose result may leave out dimensions of size 1.
#include "asmform/shapes.h"
#include "dialects/common/slices.h"
#include "dialects/memref/memref.h"

#include <stdlib.h>

// How many more dimensions have this stride in the full type than in the result.
typedef struct Surplus {
  int64_t stride;
  int64_t count;
} Surplus;

static int compare_strides(const void *left, const void *right) {
  int64_t a = ((const Surplus *)left)->stride, b = ((const Surplus *)right)->stride;
  return (a > b) - (a < b);
}

// Returns one row for each stride, in order, and sets `count`.
static Surplus *count_surplus(af_context *context, af_integers full, af_integers kept,
                              size_t *count) {
  size_t total = full.count + kept.count;
  Surplus *rows = af_verifier_allocate(context, total, sizeof *rows);
  for (size_t i = 0; i < total; i++)
    rows[i] =
        i < full.count ? (Surplus){full.items[i], 1} : (Surplus){kept.items[i - full.count], -1};
  qsort(rows, total, sizeof *rows, compare_strides);
  *count = 0;
  for (size_t i = 0; i < total; i++) {
    if (*count && rows[*count - 1].stride == rows[i].stride)
      rows[*count - 1].count += rows[i].count;
    else
      rows[(*count)++] = rows[i];
  }
  return rows;
}

// Whether `kept` is `full` without some dimensions of size 1. Those left out are the first whose
// strides the result has too few of.
static bool keeps_strides(af_context *context, af_integers sizes, af_integers full,
                          af_integers kept) {
  if (full.count == kept.count)
    return af_integers_equal(full, kept);
  size_t row_count, count = 0;
  Surplus *rows = count_surplus(context, full, kept, &row_count);
  int64_t *remaining = af_new_integers(context, full.count);
  for (size_t i = 0; i < full.count; i++) {
    Surplus *row = bsearch(&(Surplus){.stride = full.items[i]}, rows, row_count, sizeof *rows,
                           compare_strides);
    if (sizes.items[i] == 1 && row->count > 0)
      row->count--;
    else
      remaining[count++] = full.items[i];
  }
  return af_integers_equal((af_integers){remaining, count}, kept);
}

static af_strides slice_layout(af_context *context, af_strides base, Slice slice) {
  int64_t offset = base.offset, *strides = af_new_integers(context, base.strides.count);
  for (size_t i = 0; i < base.strides.count; i++) {
    offset =
        af_add_extents(offset, af_multiply_extents(slice.offsets.items[i], base.strides.items[i]));
    strides[i] = af_multiply_extents(slice.strides.items[i], base.strides.items[i]);
  }
  return (af_strides){base.kind, offset, {strides, base.strides.count}};
}

static bool report_mismatch(const af_op *op, const af_type *expected, const char *what) {
  af_context *context = af_op_context(op);
  return af_op_plain_error(
      op,
      "expected result type to be '%s' or a rank-reduced version. (mismatch of "
      "result %s), but got '%s'",
      af_type_text(context, expected), what, af_type_text(context, af_op_result_type(op, 0)));
}

static bool verify_result(af_context *context, const af_op *op, af_integers sizes,
                          af_strides full) {
  const af_type *base = af_part_type(op, "source"), *result = af_op_result_type(op, 0);
  const af_type *expected =
      af_make_memref_like(context, base, sizes, full.kind == AF_STRIDED ? &full : NULL);
  switch (compare_rank_reduced(expected, result)) {
  case SLICE_RANK_TOO_LARGE:
    return af_op_plain_error(
        op, "expected result rank to be smaller or equal to the source rank, but got '%s'",
        af_type_text(context, result));
  case SLICE_OTHER_SIZES:
    return report_mismatch(op, expected, "sizes");
  case SLICE_OTHER_ELEMENT:
    return af_op_plain_error(op, "expected result element type to be '%s', but got '%s'",
                             af_type_text(context, af_type_element(base)),
                             af_type_text(context, result));
  case SLICE_FITS:
    break;
  }
  af_strides kept = af_strides_of(context, result);
  return full.kind == AF_STRIDES_UNKNOWN || kept.kind == AF_STRIDES_UNKNOWN ||
         (kept.kind == AF_STRIDED && kept.offset == full.offset &&
          keeps_strides(context, sizes, full.strides, kept.strides)) ||
         report_mismatch(op, expected, "layout");
}

bool memref_verify_subview(af_context *context, const af_op *op) {
  const af_type *base = af_part_type(op, "source");
  Slice slice;
  if (!read_slice(op, &slice) || !memref_verify_same_space(op, "base memref", "subview"))
    return false;
  af_strides layout = af_strides_of(context, base);
  if (layout.kind == AF_NOT_STRIDED)
    return af_op_plain_error(op, "base type '%s' is not strided", af_type_text(context, base));
  return verify_result(context, op, slice.sizes, slice_layout(context, layout, slice)) &&
         verify_slice_bounds(op, slice, base);
}
