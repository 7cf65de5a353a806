// The layout of a memref as an offset and a stride for each dimension.
#ifndef ASMFORM_DIALECTS_COMMON_STRIDES_H
#define ASMFORM_DIALECTS_COMMON_STRIDES_H

#include "dialects/common/shapes.h"

typedef enum StridesKind {
  STRIDED,
  NOT_STRIDED,
  STRIDES_UNKNOWN, // The layout is a dialect's attribute, which only its C++ can explain.
} StridesKind;

// The offset and strides mean something only if `kind` is STRIDED.
typedef struct Strides {
  StridesKind kind;
  int64_t offset;
  Integers strides;
} Strides;

// The result is in a verifier's scratch memory.
Strides strides_of(af_context *context, const af_type *memref);

// Whether the layout, as an affine map, is the identity. An unknown layout may be.
bool may_have_identity_layout(const af_type *memref);

// Returns a memref with the element type and memory space of `like`. `layout` may be NULL.
const af_type *make_memref_like(af_context *context, const af_type *like, Integers shape,
                                const Strides *layout);

#endif
