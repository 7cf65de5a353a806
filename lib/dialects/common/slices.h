// Ops that take a part of a tensor or memref by offsets, sizes and strides.
#ifndef ASMFORM_DIALECTS_COMMON_SLICES_H
#define ASMFORM_DIALECTS_COMMON_SLICES_H

#include "dialects/common/shapes.h"

typedef struct Slice {
  af_integers offsets, sizes, strides;
} Slice;

// Returns the op's `static_offsets`, `static_sizes` and `static_strides`.
Slice slice_of(const af_op *op);

// OffsetSizeAndStrideOpInterface. The dynamic offsets, sizes and strides are the declared operands
// from `first` on. There must be `offset_count` offsets, and `rank` sizes and strides.
bool verify_slice(const af_op *op, Slice slice, size_t first, size_t offset_count, size_t rank);

// Checks that a verified slice of `whole` does not run past its end.
bool verify_slice_bounds(const af_op *op, Slice slice, const af_type *whole);

typedef enum SliceFault {
  SLICE_FITS,
  SLICE_RANK_TOO_LARGE,
  SLICE_OTHER_SIZES,
  SLICE_OTHER_ELEMENT,
} SliceFault;

// Compares `part` with `full`, of which it may leave out dimensions of size 1.
SliceFault compare_rank_reduced(const af_type *full, const af_type *part);

#endif
