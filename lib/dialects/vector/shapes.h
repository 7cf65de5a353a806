// Questions about vector types.
#ifndef ASMFORM_DIALECTS_VECTOR_SHAPES_H
#define ASMFORM_DIALECTS_VECTOR_SHAPES_H

#include "asmform/shapes.h"

bool is_vector(const af_type *type);

// Returns the element type of a vector, or any other type itself.
const af_type *scalar_of(const af_type *type);

// Returns the rank of a vector, or 0 for any other type.
size_t vector_rank(const af_type *type);

// A dimension past the rank has size 1, and is not scalable.
int64_t size_at(const af_type *type, size_t dimension);
bool is_scalable_at(const af_type *type, size_t dimension);

// Returns the size of the last dimension.
int64_t minor_size(const af_type *type);

size_t scalable_count(const af_type *type);

// Ignores which dimensions are scalable.
bool same_shape(const af_type *a, const af_type *b);

// Returns the bits of an element of type `element` in the data layout at `op`, or 0 if unknown.
uint64_t element_bits(const af_op *op, const af_type *element);

// A vector type under construction.
typedef struct Shape {
  int64_t *sizes;
  bool *scalable;
  size_t rank;
} Shape;

// Each returns a shape of rank 0 with room for `capacity` dimensions.
Shape shape_for_verifier(af_context *context, size_t capacity);
Shape shape_for_parser(af_parser *parser, size_t capacity);

// Copies a dimension of `type` to the place `to`, or to the end.
void shape_set(Shape *shape, size_t to, const af_type *type, size_t dimension);
void shape_append(Shape *shape, const af_type *type, size_t dimension);

// Appends the dimensions of `type` from `first` on.
void shape_append_from(Shape *shape, const af_type *type, size_t first);

// Returns the vector type. All its sizes must be positive.
const af_type *shape_vector(af_context *context, Shape shape, const af_type *element);

// The same, but rank 0 gives the element type.
const af_type *shape_vector_or_scalar(af_context *context, Shape shape, const af_type *element);

// Returns the vector of i1.
const af_type *shape_mask(af_context *context, Shape shape);

#endif
