// Attributes as nodes, and builders that trust their parameters. asmform/attributes.h has the
// accessors, and the builders that cannot fail.
//
//   kind            number                children                  data
//   integer, float  bits, up to 64                                  bits, if there are more
//   string                                                          text
//   type                                  the type
//   array                                 elements
//   dictionary                            name, value, name, ...
//   symbol ref                            names
//   strided         offset                                          strides
//   distinct        serial number         referenced
//   resource        its af_resource
//   dialect         its DefKind           parameters
//   opaque                                dialect name              body
//   kept text       see kept_text.h
//   file location   numbers written       file                      af_file_range
//   name location                         name, child unless unknown
//   call site                             callee, caller
//   fused location                        metadata?, locations
//
// Children are in the order that MLIR visits them for aliases. `node.type` is set for exactly the
// attributes that are a TypedAttr in MLIR.
#ifndef ASMFORM_IR_NODES_ATTRIBUTE_H
#define ASMFORM_IR_NODES_ATTRIBUTE_H

#include "asmform/attributes.h"
#include "ir/nodes/type.h"

// Takes integer_word_count() words, zero above the width of the integer, index or float type.
const af_attribute *attribute_number(af_context *context, const af_type *type,
                                     const uint64_t *words);
// The value is sign-extended or truncated to the type's width.
const af_attribute *attribute_integer(af_context *context, const af_type *type, int64_t value);
const af_attribute *attribute_array(af_context *context, const af_attribute *const *elements,
                                    size_t count);
// The entries must be sorted, with no name twice.
const af_attribute *attribute_dictionary(af_context *context, const af_named_attribute *entries,
                                         size_t count);
// There is a parameter, or NULL, for each in the def's schema. `type` is NULL unless the def is a
// TypedAttr; it prints after the attribute.
const af_attribute *attribute_dialect(af_context *context, const DefKind *def,
                                      const af_attribute *const *parameters, const af_type *type);
// `type` may be NULL.
const af_attribute *attribute_opaque(af_context *context, String dialect, String body,
                                     const af_type *type);

// Sorts entries by name. Returns a name that is there twice, or NULL.
const af_attribute *entries_sort(af_named_attribute *entries, size_t count);

// These take any attribute but NULL.

static inline af_attribute_kind attribute_kind(const af_attribute *attribute) {
  return (af_attribute_kind)attribute->node.kind;
}

// Returns the bits of an integer or float.
static inline const uint64_t *attribute_words(const af_attribute *attribute) {
  return attribute->node.size ? (const uint64_t *)attribute->node.data : &attribute->node.number;
}

// Returns NULL unless it is the attribute of a registered AttrDef.
static inline const DefKind *attribute_def(const af_attribute *attribute) {
  return attribute_kind(attribute) == AF_ATTRIBUTE_DIALECT
             ? (const DefKind *)(uintptr_t)attribute->node.number
             : NULL;
}

#endif
