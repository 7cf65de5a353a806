// Reading types, through the public API.
#include "ir/nodes/attribute.h"

af_type_kind af_type_kind_of(const af_type *type) { return type ? type_kind(type) : AF_TYPE_NULL; }

static bool is(const af_type *type, af_type_kind kind) { return type && type_kind(type) == kind; }

unsigned af_type_width(const af_type *type) {
  bool is_number = is(type, AF_TYPE_INTEGER) || is(type, AF_TYPE_INDEX) || is(type, AF_TYPE_FLOAT);
  return is_number ? (uint32_t)type->node.number : 0;
}

af_signedness af_type_signedness(const af_type *type) {
  return is(type, AF_TYPE_INTEGER) ? (af_signedness)(type->node.number >> 32) : AF_SIGNLESS;
}

const char *af_type_float_name(const af_type *type) {
  return is(type, AF_TYPE_FLOAT) ? type_float_format(type)->name : NULL;
}

const af_type *af_type_element(const af_type *type) {
  return is(type, AF_TYPE_COMPLEX) || af_type_is_shaped(type) ? node_child(&type->node, 0) : NULL;
}

bool af_type_is_shaped(const af_type *type) {
  return af_type_is_ranked(type) || is(type, AF_TYPE_UNRANKED_TENSOR) ||
         is(type, AF_TYPE_UNRANKED_MEMREF);
}

bool af_type_is_ranked(const af_type *type) {
  return is(type, AF_TYPE_VECTOR) || is(type, AF_TYPE_TENSOR) || is(type, AF_TYPE_MEMREF);
}

size_t af_type_rank(const af_type *type) {
  return af_type_is_ranked(type) ? (uint32_t)type->node.number : 0;
}

const int64_t *af_type_shape(const af_type *type) {
  return af_type_is_ranked(type) ? type->node.data : NULL;
}

int64_t af_type_element_count(const af_type *type) {
  if (!af_type_is_ranked(type))
    return -1;
  const int64_t *shape = type->node.data;
  int64_t count = 1;
  for (size_t i = 0; i < af_type_rank(type); i++)
    if (shape[i] == AF_DYNAMIC || __builtin_mul_overflow(count, shape[i], &count))
      return -1;
  return count;
}

const bool *af_type_scalable(const af_type *type) {
  size_t shape_size = af_type_rank(type) * sizeof(int64_t);
  if (!is(type, AF_TYPE_VECTOR) || type->node.size == shape_size)
    return NULL;
  return (const bool *)type->node.data + shape_size;
}

const af_attribute *af_type_encoding(const af_type *type) {
  return is(type, AF_TYPE_TENSOR) ? node_child(&type->node, 1) : NULL;
}

const af_attribute *af_type_layout(const af_type *type) {
  return is(type, AF_TYPE_MEMREF) ? node_child(&type->node, 1) : NULL;
}

const af_attribute *af_type_memory_space(const af_type *type) {
  bool is_memref = is(type, AF_TYPE_MEMREF) || is(type, AF_TYPE_UNRANKED_MEMREF);
  return is_memref ? node_child(&type->node, 2) : NULL;
}

const af_type *const *af_type_members(const af_type *type, size_t *count) {
  bool is_tuple = is(type, AF_TYPE_TUPLE);
  *count = is_tuple ? type->node.child_count : 0;
  return is_tuple ? (const af_type *const *)node_children(&type->node) : NULL;
}

const af_type *const *af_type_inputs(const af_type *type, size_t *count) {
  bool is_function = is(type, AF_TYPE_FUNCTION);
  *count = is_function ? type->node.number : 0;
  return is_function ? (const af_type *const *)node_children(&type->node) : NULL;
}

const af_type *const *af_type_results(const af_type *type, size_t *count) {
  size_t input_count;
  const af_type *const *inputs = af_type_inputs(type, &input_count);
  *count = inputs ? type->node.child_count - input_count : 0;
  return inputs ? inputs + input_count : NULL;
}

af_string af_type_dialect(const af_type *type) {
  if (is(type, AF_TYPE_DIALECT))
    return type_def(type)->dialect->name;
  if (is(type, AF_TYPE_OPAQUE))
    return node_string(node_child(&type->node, 0));
  return type ? AF_STRING("builtin") : (af_string){0};
}

af_string af_type_body(const af_type *type) {
  return is(type, AF_TYPE_OPAQUE) ? node_string(&type->node) : (af_string){0};
}

const char *af_type_class(const af_type *type) {
  return is(type, AF_TYPE_DIALECT) ? type_def(type)->schema->class_name : NULL;
}

bool af_type_is_instance(const af_type *type, const char *dialect, const char *name) {
  return is(type, AF_TYPE_DIALECT) && strcmp(af_type_class(type), name) == 0 &&
         string_is(af_type_dialect(type), dialect);
}

size_t af_type_parameter_count(const af_type *type) {
  return is(type, AF_TYPE_DIALECT) ? type->node.child_count : 0;
}

const af_attribute *af_type_parameter(const af_type *type, size_t index) {
  return index < af_type_parameter_count(type) ? node_child(&type->node, index) : NULL;
}

bool af_type_set_parameter(const af_type *type, size_t index, const af_attribute *value) {
  return index < af_type_parameter_count(type) && index >= type_def(type)->first_mutable &&
         node_set_child(type, index, value);
}
