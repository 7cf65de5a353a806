/// Shapes, strides and other lists of integers in which AF_DYNAMIC stands for any.
///
/// A list that one of these makes lasts until the hook returns.
#ifndef ASMFORM_SHAPES_H
#define ASMFORM_SHAPES_H

#include "asmform/verifier.h"

AF_BEGIN_DECLARATIONS

/// Returns the dimensions of a ranked type. Any other type has none.
AF_API af_integers af_shape_of(const af_type *type);

/// Returns the integers in a dense array, in dense elements, or in an array of integers.
AF_API af_integers af_integers_in(af_context *context, const af_attribute *attribute);

/// The same for the op's attribute of that name.
AF_API af_integers af_op_integers(const af_op *op, const char *name);

/// Returns `count` zeros.
AF_API int64_t *af_new_integers(af_context *context, size_t count);

/// Returns how many of the integers are dynamic.
AF_API size_t af_count_dynamic(af_integers list);

/// Returns whether two lists are the same.
AF_API bool af_integers_equal(af_integers a, af_integers b);

/// Returns whether two extents are equal, or either is dynamic.
AF_API bool af_extents_compatible(int64_t a, int64_t b);

/// The same for each place of two lists of one length.
AF_API bool af_integers_compatible(af_integers a, af_integers b);

/// The same for the shapes of two types, of which either may be unranked.
AF_API bool af_shapes_compatible(const af_type *a, const af_type *b);

/// Returns the sum, which wraps around, or is dynamic if either is.
AF_API int64_t af_add_extents(int64_t a, int64_t b);

/// The same for the product, except that zero times anything is zero.
AF_API int64_t af_multiply_extents(int64_t a, int64_t b);

// The layouts of memrefs.

typedef enum af_strides_kind {
  AF_STRIDED,
  AF_NOT_STRIDED,
  AF_STRIDES_UNKNOWN, ///< The layout is a dialect's attribute with no method `getAffineMap`.
} af_strides_kind;

/// The offset and strides mean something only if `kind` is AF_STRIDED.
typedef struct af_strides {
  af_strides_kind kind;
  int64_t offset;
  af_integers strides;
} af_strides;

/// Returns a ranked memref's layout as an offset and a stride for each dimension.
AF_API af_strides af_strides_of(af_context *context, const af_type *memref);

/// Returns whether the layout, as an affine map, is the identity. An unknown layout may be.
AF_API bool af_may_have_identity_layout(af_context *context, const af_type *memref);

/// Returns a memref with the element type and memory space of `like`. `layout` may be NULL.
AF_API const af_type *af_make_memref_like(af_context *context, const af_type *like,
                                          af_integers shape, const af_strides *layout);

AF_END_DECLARATIONS

#endif
