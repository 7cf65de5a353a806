// The attributes that hold many elements as nodes, and how numbers lie in their bytes.
//
//   kind            number            children          data
//   dense           is it a splat?                      numbers
//   dense strings   is it a splat?    strings
//   dense array     count             element type      numbers
//   dense resource  its af_resource
//   sparse                            indices, values
#ifndef ASMFORM_IR_NODES_ELEMENTS_H
#define ASMFORM_IR_NODES_ELEMENTS_H

#include "asmform/elements.h"
#include "ir/nodes/attribute.h"
#include "support/integer.h"

// How numbers are stored. A scalar is an element, or one part of a complex element.
typedef struct ScalarLayout {
  const FloatFormat *format; // NULL for integers.
  unsigned width;
  size_t size;    // In bytes, little-endian.
  unsigned parts; // Scalars in an element. It is 0 if the elements are not numbers.
  bool is_unsigned;
  // False for a signless integer, which takes both signed and unsigned values.
  bool is_signed;
  bool is_packed; // Eight to a byte, as dense i1 is.
} ScalarLayout;

// Numbers on their way into an attribute.
typedef struct Scalars {
  ScalarLayout layout;
  unsigned char *bytes;
  size_t size;
} Scalars;

ScalarLayout scalar_layout(const af_type *element, af_attribute_kind kind);
// Takes dense elements or a dense array.
ScalarLayout scalar_layout_of(const af_attribute *attribute);

// Makes room for `count` scalars. Each must then be stored.
Scalars scalars_create(Arena *arena, ScalarLayout layout, size_t count);
void scalars_discard(Arena *arena, Scalars scalars);
// Call it once `count` scalars are stored. As in MLIR, a splat of i1 is widened to a whole byte.
void scalars_mark_splat(Scalars *scalars, size_t count);

// A scalar is integer_word_count(layout->width) words, as an integer or as FloatBits.
void scalar_store(Scalars *scalars, size_t index, const uint64_t *words);
void scalar_load(const ScalarLayout *layout, const void *bytes, size_t index, uint64_t *words);

// Returns the product of a static shape. As in MLIR, it wraps.
uint64_t shape_element_count(const af_type *type);

// Returns the builtin type that gives the shape of dense or sparse elements. That is their own
// type, unless attribute_dense_retyped() made them.
const af_type *elements_shape(const af_attribute *elements);

// Returns the numbers separated by commas, for a message.
const char *shape_text(af_context *context, const int64_t *shape, size_t rank);

// Checks, for a caller that knows the place. Each returns a message, or NULL if all is well.

// Checks the type of dense or sparse elements.
const char *elements_type_fault(const af_type *type);
const char *dense_array_element_fault(af_context *context, const af_type *element);
// The message for raw bytes of the wrong size.
const char *dense_size_fault(af_context *context, const af_type *type);
// Checks bytes that were given raw: that they can be printed, and that they suit the shape `type`.
const char *scalars_fault(af_context *context, Scalars scalars);
const char *dense_bytes_fault(af_context *context, const af_type *type, Scalars scalars);
const char *sparse_fault(af_context *context, const af_type *type, const af_attribute *indices,
                         const af_attribute *values);

// Builders that trust their parameters. Each finds out for itself whether it has a splat.

// The scalars must be in the context's arena, as the attribute keeps them with no copy.
const af_attribute *attribute_dense(af_context *context, const af_type *type, Scalars scalars);
// Returns the same numbers with a dialect's shaped type. The tensor type becomes its one child.
const af_attribute *attribute_dense_retyped(af_context *context, const af_attribute *dense,
                                            const af_type *type);
const af_attribute *attribute_dense_strings(af_context *context, const af_type *type,
                                            const af_attribute *const *strings, size_t count);
const af_attribute *attribute_dense_array(af_context *context, const af_type *element, String bytes,
                                          size_t count);
const af_attribute *attribute_sparse(af_context *context, const af_type *type,
                                     const af_attribute *indices, const af_attribute *values);
const af_attribute *attribute_dense_resource(af_context *context, const af_type *type,
                                             const af_resource *resource);

// Ops keep the sizes of their segments in arrays of i32, and read them all the time.

static inline bool attribute_is_i32_array(const af_attribute *attribute) {
  return attribute && attribute_kind(attribute) == AF_ATTRIBUTE_DENSE_ARRAY &&
         type_is_signless(node_child(&attribute->node, 0), 32);
}

static inline int32_t i32_array_at(const af_attribute *array, size_t index) {
  const uint8_t *bytes = (const uint8_t *)array->node.data + 4 * index;
  return (int32_t)(bytes[0] | bytes[1] << 8 | bytes[2] << 16 | (uint32_t)bytes[3] << 24);
}

#endif
