// Reading attributes and locations, through the public API.
#include "ir/nodes/attribute.h"

#include "support/integer.h"

af_attribute_kind af_attribute_kind_of(const af_attribute *attribute) {
  return attribute ? attribute_kind(attribute) : AF_ATTRIBUTE_NULL;
}

static bool is(const af_attribute *attribute, af_attribute_kind kind) {
  return attribute && attribute_kind(attribute) == kind;
}

const af_type *af_attribute_type(const af_attribute *attribute) {
  return attribute ? attribute->node.type : NULL;
}

int64_t af_attribute_integer(const af_attribute *attribute) {
  if (!is(attribute, AF_ATTRIBUTE_INTEGER))
    return 0;
  const af_type *type = attribute->node.type;
  unsigned width = af_type_width(type);
  if (width >= 64 || type_is_signless(type, 1) || af_type_signedness(type) == AF_UNSIGNED)
    return (int64_t)attribute->node.number;
  return integer_sign_extend(attribute->node.number, width);
}

double af_attribute_float(const af_attribute *attribute) {
  if (!is(attribute, AF_ATTRIBUTE_FLOAT))
    return 0;
  size_t count;
  const uint64_t *words = af_attribute_bits(attribute, &count);
  FloatBits bits = {{words[0], count > 1 ? words[1] : 0}};
  return float_to_double(type_float_format(attribute->node.type), bits);
}

const uint64_t *af_attribute_bits(const af_attribute *attribute, size_t *count) {
  bool is_number = is(attribute, AF_ATTRIBUTE_INTEGER) || is(attribute, AF_ATTRIBUTE_FLOAT);
  *count = is_number ? integer_word_count(af_type_width(attribute->node.type)) : 0;
  return is_number ? attribute_words(attribute) : NULL;
}

af_string af_attribute_string(const af_attribute *attribute) {
  switch (af_attribute_kind_of(attribute)) {
  case AF_ATTRIBUTE_STRING:
  case AF_ATTRIBUTE_OPAQUE:
    return node_string(&attribute->node);
  case AF_ATTRIBUTE_SYMBOL_REF:
  case AF_LOCATION_FILE:
  case AF_LOCATION_NAME:
    return node_string(node_child(&attribute->node, 0));
  default:
    return AF_STRING("");
  }
}

const af_type *af_attribute_held_type(const af_attribute *attribute) {
  return is(attribute, AF_ATTRIBUTE_TYPE) ? node_child(&attribute->node, 0) : NULL;
}

const af_attribute *const *af_attribute_elements(const af_attribute *attribute, size_t *count) {
  size_t first = is(attribute, AF_LOCATION_NAME) || is(attribute, AF_LOCATION_FUSED);
  if (!first && !is(attribute, AF_ATTRIBUTE_ARRAY) && !is(attribute, AF_ATTRIBUTE_SYMBOL_REF) &&
      !is(attribute, AF_LOCATION_CALL_SITE)) {
    *count = 0;
    return NULL;
  }
  *count = attribute->node.child_count - first;
  return (const af_attribute *const *)node_children(&attribute->node) + first;
}

const af_attribute *af_attribute_element(const af_attribute *attribute, size_t index) {
  size_t count;
  const af_attribute *const *elements = af_attribute_elements(attribute, &count);
  return index < count ? elements[index] : NULL;
}

const af_named_attribute *af_attribute_entries(const af_attribute *attribute, size_t *count) {
  bool is_dictionary = is(attribute, AF_ATTRIBUTE_DICTIONARY);
  *count = is_dictionary ? attribute->node.child_count / 2 : 0;
  return is_dictionary ? node_children(&attribute->node) : NULL;
}

const af_attribute *af_attribute_find(const af_attribute *dictionary, af_string name) {
  size_t high;
  const af_named_attribute *entries = af_attribute_entries(dictionary, &high);
  for (size_t low = 0; low < high;) {
    size_t middle = low + (high - low) / 2;
    int order = string_compare(name, node_string(&entries[middle].name->node));
    if (order == 0)
      return entries[middle].value;
    if (order < 0)
      high = middle;
    else
      low = middle + 1;
  }
  return NULL;
}

const int64_t *af_attribute_strides(const af_attribute *attribute, size_t *count) {
  bool is_strided = is(attribute, AF_ATTRIBUTE_STRIDED);
  *count = is_strided ? attribute->node.size / sizeof(int64_t) : 0;
  return is_strided ? attribute->node.data : NULL;
}

int64_t af_attribute_offset(const af_attribute *attribute) {
  return is(attribute, AF_ATTRIBUTE_STRIDED) ? (int64_t)attribute->node.number : 0;
}

const af_attribute *af_attribute_referenced(const af_attribute *attribute) {
  bool refers = is(attribute, AF_ATTRIBUTE_DISTINCT) || is(attribute, AF_LOCATION_FUSED);
  return refers ? node_child(&attribute->node, 0) : NULL;
}

bool af_attribute_is_location(const af_attribute *attribute) {
  return af_attribute_kind_of(attribute) >= AF_LOCATION_UNKNOWN;
}

af_file_range af_location_range(const af_attribute *location) {
  return is(location, AF_LOCATION_FILE) ? *(const af_file_range *)location->node.data
                                        : (af_file_range){0};
}

af_string af_attribute_dialect(const af_attribute *attribute) {
  if (is(attribute, AF_ATTRIBUTE_DIALECT))
    return attribute_def(attribute)->dialect->name;
  if (is(attribute, AF_ATTRIBUTE_OPAQUE))
    return node_string(node_child(&attribute->node, 0));
  return attribute ? AF_STRING("builtin") : (af_string){0};
}

const char *af_attribute_class(const af_attribute *attribute) {
  return is(attribute, AF_ATTRIBUTE_DIALECT) ? attribute_def(attribute)->schema->class_name : NULL;
}

bool af_attribute_is_instance(const af_attribute *attribute, const char *dialect,
                              const char *name) {
  return is(attribute, AF_ATTRIBUTE_DIALECT) && strcmp(af_attribute_class(attribute), name) == 0 &&
         string_is(af_attribute_dialect(attribute), dialect);
}

size_t af_attribute_parameter_count(const af_attribute *attribute) {
  return is(attribute, AF_ATTRIBUTE_DIALECT) ? attribute->node.child_count : 0;
}

const af_attribute *af_attribute_parameter(const af_attribute *attribute, size_t index) {
  return index < af_attribute_parameter_count(attribute) ? node_child(&attribute->node, index)
                                                         : NULL;
}

bool af_attribute_set_parameter(const af_attribute *attribute, size_t index,
                                const af_attribute *value) {
  return index < af_attribute_parameter_count(attribute) &&
         index >= attribute_def(attribute)->first_mutable &&
         node_set_child(attribute, index, value);
}
