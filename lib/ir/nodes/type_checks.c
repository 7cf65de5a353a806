// The rules for the parameters of builtin types.
#include "ir/nodes/type_checks.h"

#include "ir/nodes/affine.h"
#include "ir/nodes/kept_text.h"

static bool might_have_interface(const Node *node, const char *name) {
  return node_is_undeclared(node) || def_has_trait(node_declared_def(node), name);
}

static bool might_be_element(const af_type *type, const char *interface) {
  return might_have_interface(&type->node, interface) ||
         might_have_interface(&type->node, "FloatType");
}

bool complex_element_is_valid(const af_type *element) {
  return type_kind(element) == AF_TYPE_INTEGER || type_kind(element) == AF_TYPE_FLOAT ||
         might_have_interface(&element->node, "FloatType");
}

bool shaped_element_is_valid(af_type_kind kind, const af_type *element) {
  bool is_tensor = kind == AF_TYPE_TENSOR || kind == AF_TYPE_UNRANKED_TENSOR;
  bool is_vector = kind == AF_TYPE_VECTOR;
  switch (type_kind(element)) {
  case AF_TYPE_INTEGER:
  case AF_TYPE_INDEX:
  case AF_TYPE_FLOAT:
    return true;
  case AF_TYPE_COMPLEX:
  case AF_TYPE_VECTOR:
    return !is_vector;
  case AF_TYPE_MEMREF:
  case AF_TYPE_UNRANKED_MEMREF:
    return !is_vector && !is_tensor;
  case AF_TYPE_DIALECT:
  case AF_TYPE_OPAQUE:
    return is_tensor || might_be_element(element, is_vector ? "VectorElementTypeInterface"
                                                            : "MemRefElementTypeInterface");
  default:
    return false;
  }
}

bool attribute_is_layout(const af_attribute *attribute) {
  return attribute_kind(attribute) == AF_ATTRIBUTE_AFFINE_MAP ||
         attribute_kind(attribute) == AF_ATTRIBUTE_STRIDED ||
         def_has_trait(node_declared_def(&attribute->node), "MemRefLayoutAttrInterface");
}

static const char *vector_fault(af_context *context, const ShapedType *parts) {
  if (!shaped_element_is_valid(parts->kind, parts->element))
    return "failed to verify 'elementType': VectorElementTypeInterface instance";
  bool is_positive = true;
  for (size_t i = 0; i < parts->rank; i++)
    is_positive &= parts->shape[i] > 0;
  if (is_positive)
    return NULL;
  Buffer message = {.arena = context->arena};
  buffer_append_text(&message, "vector types must have positive constant sizes but got ");
  for (size_t i = 0; i < parts->rank; i++) {
    buffer_append_text(&message, i ? ", " : "");
    buffer_append_signed(&message, parts->shape[i]);
  }
  return buffer_string(&message).data;
}

static bool sizes_are_valid(const ShapedType *parts) {
  bool is_ranked = parts->kind == AF_TYPE_TENSOR || parts->kind == AF_TYPE_MEMREF;
  for (size_t i = 0; is_ranked && i < parts->rank; i++)
    if (parts->shape[i] < 0 && parts->shape[i] != AF_DYNAMIC)
      return false;
  return true;
}

static const char *tensor_fault(af_context *context, const ShapedType *parts) {
  if (!sizes_are_valid(parts))
    return "invalid tensor dimension size";
  if (shaped_element_is_valid(parts->kind, parts->element))
    return NULL;
  return string_format(context->arena, "invalid tensor element type: '%s'",
                       context->methods->type_text(context, parts->element));
}

static const char *layout_fault(af_context *context, const af_attribute *layout, size_t rank) {
  if (!attribute_is_layout(layout) && !node_is_undeclared(&layout->node))
    return "expected a memref layout";
  size_t count;
  if (af_attribute_strides(layout, &count) && count != rank)
    return "expected the number of strides to match the rank";
  count = affine_parts(layout).dim_count;
  if (attribute_kind(layout) != AF_ATTRIBUTE_AFFINE_MAP || count == rank)
    return NULL;
  return string_format(context->arena,
                       "memref layout mismatch between rank and affine map: %zu != %zu", rank,
                       count);
}

static bool memory_space_is_valid(const af_attribute *space) {
  af_attribute_kind kind = attribute_kind(space);
  return kind == AF_ATTRIBUTE_INTEGER || kind == AF_ATTRIBUTE_STRING ||
         kind == AF_ATTRIBUTE_DICTIONARY || kind == AF_ATTRIBUTE_DIALECT ||
         node_is_kept_text(&space->node);
}

static const char *memref_fault(af_context *context, const ShapedType *parts) {
  if (!shaped_element_is_valid(parts->kind, parts->element))
    return "invalid memref element type";
  if (!sizes_are_valid(parts))
    return "invalid memref size";
  bool has_layout = parts->kind == AF_TYPE_MEMREF && parts->layout;
  const char *fault = has_layout ? layout_fault(context, parts->layout, parts->rank) : NULL;
  if (!fault && parts->memory_space && !memory_space_is_valid(parts->memory_space))
    return "unsupported memory space Attribute";
  return fault;
}

const char *type_shaped_fault(af_context *context, const ShapedType *parts) {
  if (parts->kind == AF_TYPE_VECTOR)
    return vector_fault(context, parts);
  bool is_tensor = parts->kind == AF_TYPE_TENSOR || parts->kind == AF_TYPE_UNRANKED_TENSOR;
  return is_tensor ? tensor_fault(context, parts) : memref_fault(context, parts);
}

// dialect-name ::= [a-zA-Z_] [a-zA-Z0-9_$]*
static bool is_dialect_name(String name) {
  for (size_t i = 0; i < name.size; i++) {
    char c = name.data[i];
    if (!is_letter(c) && c != '_' && !(i && (is_digit(c) || c == '$')))
      return false;
  }
  return name.size;
}

const char *dialect_name_fault(af_context *context, String dialect) {
  if (is_dialect_name(dialect))
    return NULL;
  return string_format(context->arena, "invalid dialect namespace '%s'",
                       context->methods->attribute_text(context, af_make_string(context, dialect)));
}
