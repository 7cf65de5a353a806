// The helpers of asmform/verifier.h.
#include "asmform/verifier.h"

#include "asmform/elements.h"
#include "asmform/shapes.h"
#include "ir/ops/module_view.h"

const af_type *af_op_operand_type(const af_op *op, size_t index) {
  return af_value_type(af_op_operand(op, index));
}

const af_type *af_op_result_type(const af_op *op, size_t index) {
  return af_value_type(af_op_result(op, index));
}

af_values af_region_arguments(const af_region *region) {
  return af_block_arguments(af_region_entry(region));
}

af_op *af_region_terminator(const af_region *region) {
  return af_block_last_op(af_region_entry(region));
}

af_types af_types_of(af_context *context, af_values values) {
  if (values.count == 1)
    return (af_types){&values.items[0]->type, 1};
  const af_type **types = NEW_ARRAY(context->scratch, const af_type *, values.count);
  for (size_t i = 0; i < values.count; i++)
    types[i] = values.items[i]->type;
  return (af_types){types, values.count};
}

size_t af_first_type_mismatch(af_values a, af_values b) {
  size_t i = 0;
  while (i < a.count && af_value_type(a.items[i]) == af_value_type(b.items[i]))
    i++;
  return i;
}

const af_attribute *af_value_constant(const af_value *value) {
  const af_op *op = af_value_defining_op(value);
  return af_op_has_trait(op, "ConstantLike") ? af_op_call(op, "fold").attribute : NULL;
}

bool af_value_constant_integer(const af_value *value, int64_t *integer) {
  const af_attribute *constant = af_value_constant(value);
  *integer = af_attribute_integer(constant);
  return af_attribute_kind_of(constant) == AF_ATTRIBUTE_INTEGER;
}

bool af_type_is_tensor(const af_type *type) {
  af_type_kind kind = af_type_kind_of(type);
  return kind == AF_TYPE_TENSOR || kind == AF_TYPE_UNRANKED_TENSOR;
}

bool af_type_is_memref(const af_type *type) {
  af_type_kind kind = af_type_kind_of(type);
  return kind == AF_TYPE_MEMREF || kind == AF_TYPE_UNRANKED_MEMREF;
}

const af_type *af_type_element_or_self(const af_type *type) {
  return af_type_is_shaped(type) ? af_type_element(type) : type;
}

const af_type *af_make_bool_type(af_context *context) {
  return af_make_integer_type(context, NULL, 1, AF_SIGNLESS);
}

bool af_attribute_is_number(const af_attribute *attribute) {
  af_attribute_kind kind = af_attribute_kind_of(attribute);
  return kind == AF_ATTRIBUTE_INTEGER || kind == AF_ATTRIBUTE_FLOAT;
}

// A dialect's attribute counts if it has a shaped type, since only its C++ could say more.
bool af_attribute_is_elements(const af_attribute *attribute) {
  switch (af_attribute_kind_of(attribute)) {
  case AF_ATTRIBUTE_DENSE:
  case AF_ATTRIBUTE_DENSE_STRINGS:
  case AF_ATTRIBUTE_DENSE_RESOURCE:
  case AF_ATTRIBUTE_SPARSE:
    return true;
  case AF_ATTRIBUTE_DIALECT:
    return af_type_is_shaped(af_attribute_type(attribute));
  default:
    return false;
  }
}

bool af_string_is(af_string string, const char *text) { return string_is(string, text); }

const char *af_verifier_format(af_context *context, const char *format, ...) {
  Buffer text = {.arena = context->scratch};
  va_list arguments;
  va_start(arguments, format);
  buffer_format_list(&text, format, arguments);
  va_end(arguments);
  return buffer_string(&text).data;
}

const char *af_value_type_text(const af_value *value) {
  const af_block *block = af_value_block(value);
  return block ? af_type_text(module_header(block->module)->context, value->type) : "";
}

const char *af_types_text(af_context *context, const af_type *const *types, size_t count) {
  Buffer text = {.arena = context->scratch};
  for (size_t i = 0; i < count; i++)
    buffer_format(&text, "%s'%s'", i ? ", " : "", af_type_text(context, types[i]));
  return buffer_string(&text).data;
}

const char *af_value_types_text(af_context *context, af_values values) {
  return af_types_text(context, af_types_of(context, values).items, values.count);
}

const char *af_integers_text(af_context *context, af_integers integers) {
  Buffer text = {.arena = context->scratch};
  for (size_t i = 0; i < integers.count; i++) {
    buffer_append_text(&text, i ? ", " : "");
    buffer_append_signed(&text, integers.items[i]);
  }
  return buffer_string(&text).data;
}

bool af_verify_index_list(const af_op *op, const char *noun, size_t count,
                          const af_attribute *integers, af_values values) {
  if (af_elements_count(integers) != count)
    return af_op_plain_error(op, "expected %zu %s values, got %zu", count, noun,
                             af_elements_count(integers));
  size_t dynamic = 0;
  for (size_t i = 0; i < count; i++)
    dynamic += af_elements_integer(integers, i) == AF_DYNAMIC;
  return dynamic == values.count ||
         af_op_plain_error(op, "expected %zu dynamic %s values", dynamic, noun);
}

bool af_verify_dynamic_sizes(const af_op *op, af_values sizes) {
  size_t expected = af_count_dynamic(af_shape_of(af_op_result_type(op, 0)));
  return sizes.count == expected ||
         af_op_error(op, "incorrect number of dynamic sizes, has %zu, expected %zu", sizes.count,
                     expected);
}
