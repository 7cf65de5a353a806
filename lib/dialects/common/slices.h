// Ops that take a part of a tensor or memref by offsets, sizes and strides.
#ifndef ASMFORM_DIALECTS_COMMON_SLICES_H
#define ASMFORM_DIALECTS_COMMON_SLICES_H

#include "dialects/common/shapes.h"

typedef struct Slice {
  af_integers offsets, sizes, strides;
} Slice;

#define SLICE_PARTS "offsets sizes strides static_offsets static_sizes static_strides"

// Returns what `getArrayAttrMaxRanks` gives for so many offsets, and `rank` sizes and strides.
af_datum slice_ranks(af_context *context, size_t offset_count, size_t rank);

// Reads the op's static offsets, sizes and strides. OffsetSizeAndStrideOpInterface has checked
// their lengths, unless an edited .td file leaves that out; then this reports a wrong one.
bool read_slice(const af_op *op, Slice *slice);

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
