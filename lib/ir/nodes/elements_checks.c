// What makes dense, sparse and array attributes valid, in MLIR's words.
#include "ir/nodes/elements.h"

const char *shape_text(af_context *context, const int64_t *shape, size_t rank) {
  Buffer text = {.arena = context->arena};
  for (size_t i = 0; i < rank; i++) {
    buffer_append_text(&text, i ? ", " : "");
    buffer_append_signed(&text, shape[i]);
  }
  return buffer_string(&text).data;
}

static const char *shape_text_of(af_context *context, const af_type *type) {
  return shape_text(context, af_type_shape(type), af_type_rank(type));
}

const char *elements_type_fault(const af_type *type) {
  if (!af_type_is_shaped(type))
    return "elements literal must be a shaped type";
  bool is_static = af_type_is_ranked(type);
  for (size_t i = 0; i < af_type_rank(type); i++)
    is_static &= af_type_shape(type)[i] >= 0;
  return is_static ? NULL : "elements literal type must have static shape";
}

const char *dense_array_element_fault(af_context *context, const af_type *element) {
  if (type_kind(element) != AF_TYPE_INTEGER && type_kind(element) != AF_TYPE_FLOAT)
    return string_format(context->arena, "expected integer or float type, got: '%s'",
                         context->methods->type_text(context, element));
  unsigned width = af_type_width(element);
  return width == 1 || width % 8 == 0 ? NULL : "element type bitwidth must be a multiple of 8";
}

const char *scalars_fault(af_context *context, Scalars scalars) {
  const ScalarLayout *layout = &scalars.layout;
  if (layout->width <= INTEGER_DIGIT_LIMIT)
    return NULL;
  ArenaMark mark = arena_mark(context->scratch);
  uint64_t *words = NEW_ARRAY(context->scratch, uint64_t, integer_word_count(layout->width));
  bool printable = true;
  for (size_t i = 0; i < scalars.size / layout->size && printable; i++) {
    scalar_load(layout, scalars.bytes, i, words);
    printable = integer_within_limit(words, layout->width, !layout->is_unsigned);
  }
  arena_rewind(context->scratch, mark);
  return printable ? NULL
                   : string_format(context->arena, "integer has more digits than the limit of %d",
                                   INTEGER_DIGIT_LIMIT);
}

// There must be bytes for one element, or for all.
static bool has_valid_size(Scalars scalars, uint64_t count) {
  if (scalars.layout.is_packed)
    return (scalars.size == 1 && (scalars.bytes[0] == 0 || scalars.bytes[0] == 0xFF)) ||
           scalars.size == count / 8 + (count % 8 != 0);
  size_t element_size = scalars.layout.parts * scalars.layout.size, total;
  return scalars.size == element_size ||
         (!__builtin_mul_overflow(element_size, count, &total) && scalars.size == total);
}

const char *dense_size_fault(af_context *context, const af_type *type) {
  return string_format(context->arena, "elements hex data size is invalid for provided type: '%s'",
                       context->methods->type_text(context, type));
}

const char *dense_bytes_fault(af_context *context, const af_type *type, Scalars scalars) {
  return has_valid_size(scalars, shape_element_count(type)) ? scalars_fault(context, scalars)
                                                            : dense_size_fault(context, type);
}

static const char *index_outside(af_context *context, const af_type *type,
                                 const af_attribute *indices, size_t row) {
  size_t rank = af_type_rank(type);
  Buffer text = {.arena = context->arena};
  buffer_format(&text, "sparse index #%zu is not contained within the value shape, with index=[",
                row);
  for (size_t i = 0; i < rank; i++) {
    buffer_append_text(&text, i ? ", " : "");
    buffer_append_unsigned(&text, (uint64_t)af_elements_integer(indices, row * rank + i));
  }
  buffer_format(&text, "], and type='%s'", context->methods->type_text(context, type));
  return text.data;
}

const char *sparse_fault(af_context *context, const af_type *type, const af_attribute *indices,
                         const af_attribute *values) {
  const af_type *indices_type = indices->node.type, *values_type = values->node.type;
  if (af_type_rank(values_type) != 1)
    return "expected 1-d tensor for sparse element values";
  size_t rank = af_type_rank(type);
  const int64_t *indices_shape = af_type_shape(indices_type);
  bool has_rows = af_type_rank(indices_type) == 2 ? (size_t)indices_shape[1] == rank
                                                  : af_type_rank(indices_type) == 1 && rank == 1;
  if (!has_rows || indices_shape[0] != af_type_shape(values_type)[0])
    return string_format(context->arena,
                         "expected shape ([%s]); inferred shape of indices literal ([%s]); "
                         "inferred shape of values literal ([%s])",
                         shape_text_of(context, type), shape_text_of(context, indices_type),
                         shape_text_of(context, values_type));
  size_t count = af_elements_count(indices);
  if (af_dense_is_splat(indices) && count > rank)
    count = rank;
  for (size_t i = 0; i < count; i++)
    if ((uint64_t)af_elements_integer(indices, i) >= (uint64_t)af_type_shape(type)[i % rank])
      return index_outside(context, type, indices, i / rank);
  return NULL;
}
