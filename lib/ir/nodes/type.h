// Types as nodes, and builders that trust their parameters. asmform/types.h has the accessors.
//
//   kind             number                     children                     data
//   integer          width, signedness << 32
//   index            64
//   float            width, FloatKind << 32
//   complex                                     element
//   tuple                                       members
//   function         input count                inputs, results
//   vector           rank                       element                      shape, scalable flags?
//   tensor           rank                       element, encoding?           shape
//   memref           rank, symbols << 32        element, layout?, space?     shape
//   unranked tensor                             element
//   unranked memref                             element, NULL, space?
//   dialect          its DefKind                parameters
//   opaque                                      dialect name                 body
//   kept text        see kept_text.h
//
// Children are in the order that MLIR visits them for aliases. An identity layout is NULL, but the
// symbols of its map still tell two memref types apart.
#ifndef ASMFORM_IR_NODES_TYPE_H
#define ASMFORM_IR_NODES_TYPE_H

#include "asmform/types.h"
#include "ir/context.h"

enum { INTEGER_WIDTH_LIMIT = (1 << 24) - 1 };

// The parameters of a vector, tensor or memref type. Each kind ignores those that it lacks.
typedef struct ShapedType {
  af_type_kind kind;
  const int64_t *shape;
  const bool *scalable; // May be NULL.
  size_t rank;
  const af_type *element;
  const af_attribute *encoding, *layout, *memory_space;
} ShapedType;

const af_type *type_integer(af_context *context, unsigned width, af_signedness signedness);
const af_type *type_float(af_context *context, FloatKind kind);
const af_type *type_complex(af_context *context, const af_type *element);
const af_type *type_tuple(af_context *context, const af_type *const *members, size_t count);
// `types` holds the inputs and then the results.
const af_type *type_function(af_context *context, const af_type *const *types, size_t input_count,
                             size_t result_count);
const af_type *type_shaped(af_context *context, const ShapedType *parts);
// There is a parameter, or NULL, for each in the def's schema.
const af_type *type_dialect(af_context *context, const DefKind *def,
                            const af_attribute *const *parameters);
const af_type *type_opaque(af_context *context, String dialect, String body);

// Returns the parameters of a vector, tensor or memref type.
ShapedType type_shaped_parts(const af_type *type);

// These take any type but NULL.

static inline af_type_kind type_kind(const af_type *type) { return (af_type_kind)type->node.kind; }

static inline bool type_is_integer_or_index(const af_type *type) {
  return type_kind(type) == AF_TYPE_INTEGER || type_kind(type) == AF_TYPE_INDEX;
}

static inline bool type_is_signless(const af_type *type, unsigned width) {
  return type_kind(type) == AF_TYPE_INTEGER && type->node.number == width;
}

// Returns NULL unless it is a float type.
static inline const FloatFormat *type_float_format(const af_type *type) {
  return type_kind(type) == AF_TYPE_FLOAT ? &float_formats[type->node.number >> 32] : NULL;
}

// Returns NULL unless it is the type of a registered TypeDef.
static inline const DefKind *type_def(const af_type *type) {
  return type_kind(type) == AF_TYPE_DIALECT ? (const DefKind *)(uintptr_t)type->node.number : NULL;
}

#endif
