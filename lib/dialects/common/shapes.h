// Shapes and other lists of integers that may be dynamic, and the checks on them that ops on
// tensors and memrefs share.
#ifndef ASMFORM_DIALECTS_COMMON_SHAPES_H
#define ASMFORM_DIALECTS_COMMON_SHAPES_H

#include "dialects/common/checks.h"

typedef struct Integers {
  const int64_t *items;
  size_t count;
} Integers;

// An unranked type has an empty shape.
Integers shape_of(const af_type *type);
// Returns a dense array attribute of the op, in a verifier's scratch memory.
Integers integers_of(const af_op *op, const char *attribute);
// Returns `count` zeros in a verifier's scratch memory.
int64_t *new_integers(af_context *context, size_t count);

size_t count_dynamic(Integers list);
bool integers_equal(Integers a, Integers b);
// Whether the two are equal wherever both are static.
bool extents_compatible(int64_t a, int64_t b);
bool integers_compatible(Integers a, Integers b);
// The same for the shapes of two types, of which either may be unranked.
bool shapes_compatible(const af_type *a, const af_type *b);

// These are dynamic if an operand is, except that zero times anything is zero. They wrap around.
int64_t add_extents(int64_t a, int64_t b);
int64_t multiply_extents(int64_t a, int64_t b);

// Checks that the op has one value in `sizes` for each `?` of its result.
bool verify_dynamic_sizes(const af_op *op, af_values sizes);

// Whether the operands after the one at `index` are one for each of its dimensions.
bool is_fully_indexed(const af_op *op, size_t index);

// Checks the operand that gives `reshape` the shape of its result, a "tensor" or "memref".
bool verify_shape_operand(const af_op *op, const char *kind);

// Checks the `output_shape` of `expand_shape`. Its static part is called "dims" or "bounds".
bool verify_output_shape(const af_op *op, const char *noun);

// Returns the op's `reassociation`, in a verifier's scratch memory.
typedef struct Groups {
  const Integers *items;
  size_t count;
} Groups;
Groups reassociation_of(const af_op *op);

// Returns the product of the dimensions that a group names, which is dynamic if any of them is.
int64_t group_extent(Integers group, Integers shape);

#endif
