// The public builders of dense, sparse and array attributes, which check what they are given.
#include "ir/nodes/elements.h"
#include "ir/nodes/resource.h"

// What a caller gave for the numbers of an attribute.
typedef struct Numbers {
  enum { NUMBERS_INTEGERS, NUMBERS_FLOATS, NUMBERS_BYTES } form;
  const void *values;
  size_t count;
} Numbers;

static const af_attribute *refuse(af_context *context, const af_attribute *location,
                                  const char *fault) {
  af_report(context, AF_ERROR, location, "%s", fault);
  return NULL;
}

static const char *form_fault(ScalarLayout layout, Numbers numbers) {
  if (numbers.form == NUMBERS_FLOATS)
    return layout.format ? NULL : "expected a type of floating-point elements";
  if (numbers.form == NUMBERS_INTEGERS)
    return layout.parts && !layout.format ? NULL : "expected a type of integer elements";
  return layout.parts ? NULL : "expected a type of numeric elements";
}

static Scalars store_numbers(af_context *context, Arena *arena, ScalarLayout layout,
                             Numbers numbers) {
  if (numbers.form == NUMBERS_BYTES)
    return (Scalars){layout, arena_copy(arena, numbers.values, numbers.count), numbers.count};
  Scalars scalars = scalars_create(arena, layout, numbers.count);
  ArenaMark mark = arena_mark(context->scratch);
  uint64_t *words = NEW_ARRAY(context->scratch, uint64_t, integer_word_count(layout.width));
  for (size_t i = 0; i < numbers.count; i++) {
    if (layout.format) {
      FloatBits bits = float_from_double(layout.format, ((const double *)numbers.values)[i], NULL);
      scalar_store(&scalars, i, float_canonical(layout.format, bits).words);
    } else {
      integer_from_int64(((const int64_t *)numbers.values)[i], layout.width, words);
      scalar_store(&scalars, i, words);
    }
  }
  arena_rewind(context->scratch, mark);
  return scalars;
}

// Dense elements

static const char *count_fault(const af_type *type, size_t count, unsigned parts) {
  if (count == parts || (count % parts == 0 && count / parts == shape_element_count(type)))
    return NULL;
  return "expected a value for each element, or one for them all";
}

static const af_attribute *make_dense(af_context *context, const af_attribute *location,
                                      const af_type *type, Numbers numbers) {
  CONTEXT_PROTECT(context, const af_attribute *, make_dense(context, location, type, numbers));
  if (!type)
    return NULL;
  const char *fault = elements_type_fault(type);
  if (fault)
    return refuse(context, location, fault);
  ScalarLayout layout = scalar_layout(af_type_element(type), AF_ATTRIBUTE_DENSE);
  fault = form_fault(layout, numbers);
  if (!fault && numbers.form != NUMBERS_BYTES)
    fault = count_fault(type, numbers.count, layout.parts);
  if (fault)
    return refuse(context, location, fault);
  Scalars scalars = store_numbers(context, context->arena, layout, numbers);
  if (numbers.form != NUMBERS_BYTES)
    scalars_mark_splat(&scalars, numbers.count);
  fault = dense_bytes_fault(context, type, scalars);
  if (!fault)
    return attribute_dense(context, type, scalars);
  scalars_discard(context->arena, scalars);
  return refuse(context, location, fault);
}

const af_attribute *af_make_dense_integers(af_context *context, const af_attribute *location,
                                           const af_type *type, const int64_t *values,
                                           size_t count) {
  return make_dense(context, location, type, (Numbers){NUMBERS_INTEGERS, values, count});
}

const af_attribute *af_make_dense_floats(af_context *context, const af_attribute *location,
                                         const af_type *type, const double *values, size_t count) {
  return make_dense(context, location, type, (Numbers){NUMBERS_FLOATS, values, count});
}

const af_attribute *af_make_dense_from_bytes(af_context *context, const af_attribute *location,
                                             const af_type *type, af_string bytes) {
  return make_dense(context, location, type, (Numbers){NUMBERS_BYTES, bytes.data, bytes.size});
}

const af_attribute *af_make_dense_strings(af_context *context, const af_attribute *location,
                                          const af_type *type, const af_string *values,
                                          size_t count) {
  CONTEXT_PROTECT(context, const af_attribute *,
                  af_make_dense_strings(context, location, type, values, count));
  if (!type)
    return NULL;
  const char *fault = elements_type_fault(type);
  if (!fault && scalar_layout(af_type_element(type), AF_ATTRIBUTE_DENSE).parts)
    fault = "expected a type of elements that are not numbers";
  if (!fault)
    fault = count_fault(type, count, 1);
  if (fault)
    return refuse(context, location, fault);
  ArenaMark mark = arena_mark(context->scratch);
  const af_attribute **strings = NEW_ARRAY(context->scratch, const af_attribute *, count);
  for (size_t i = 0; i < count; i++)
    strings[i] = af_make_string(context, values[i]);
  const af_attribute *dense = attribute_dense_strings(context, type, strings, count);
  arena_rewind(context->scratch, mark);
  return dense;
}

// Dense arrays

static const af_attribute *make_array(af_context *context, const af_attribute *location,
                                      const af_type *element, Numbers numbers) {
  CONTEXT_PROTECT(context, const af_attribute *, make_array(context, location, element, numbers));
  if (!element)
    return NULL;
  ScalarLayout layout = scalar_layout(element, AF_ATTRIBUTE_DENSE_ARRAY);
  const char *fault = dense_array_element_fault(context, element);
  if (!fault)
    fault = form_fault(layout, numbers);
  size_t count = numbers.count;
  if (!fault && numbers.form == NUMBERS_BYTES) {
    count = layout.size ? numbers.count / layout.size : 0;
    fault = count * layout.size == numbers.count ? NULL : "expected the bytes of whole elements";
  }
  if (fault)
    return refuse(context, location, fault);
  ArenaMark mark = arena_mark(context->scratch);
  Scalars scalars = store_numbers(context, context->scratch, layout, numbers);
  String bytes = {(const char *)scalars.bytes, scalars.size};
  fault = scalars_fault(context, scalars);
  const af_attribute *array = fault ? NULL : attribute_dense_array(context, element, bytes, count);
  arena_rewind(context->scratch, mark);
  return fault ? refuse(context, location, fault) : array;
}

const af_attribute *af_make_dense_array_of_integers(af_context *context,
                                                    const af_attribute *location,
                                                    const af_type *element, const int64_t *values,
                                                    size_t count) {
  return make_array(context, location, element, (Numbers){NUMBERS_INTEGERS, values, count});
}

const af_attribute *af_make_dense_array_of_floats(af_context *context, const af_attribute *location,
                                                  const af_type *element, const double *values,
                                                  size_t count) {
  return make_array(context, location, element, (Numbers){NUMBERS_FLOATS, values, count});
}

const af_attribute *af_make_dense_array_from_bytes(af_context *context,
                                                   const af_attribute *location,
                                                   const af_type *element, af_string bytes) {
  return make_array(context, location, element, (Numbers){NUMBERS_BYTES, bytes.data, bytes.size});
}

// Sparse elements and resources

static bool is_dense_of(const af_attribute *attribute, const af_type *element) {
  af_attribute_kind kind = attribute_kind(attribute);
  return (kind == AF_ATTRIBUTE_DENSE || kind == AF_ATTRIBUTE_DENSE_STRINGS) &&
         af_elements_type(attribute) == element;
}

const af_attribute *af_make_sparse(af_context *context, const af_attribute *location,
                                   const af_type *type, const af_attribute *indices,
                                   const af_attribute *values) {
  CONTEXT_PROTECT(context, const af_attribute *,
                  af_make_sparse(context, location, type, indices, values));
  if (!type || !indices || !values)
    return NULL;
  const char *fault = elements_type_fault(type);
  if (!fault && !(is_dense_of(indices, type_integer(context, 64, AF_SIGNLESS)) &&
                  is_dense_of(values, af_type_element(type))))
    fault = "expected dense i64 indices, and dense values of the element type";
  if (!fault)
    fault = sparse_fault(context, type, indices, values);
  return fault ? refuse(context, location, fault)
               : attribute_sparse(context, type, indices, values);
}

const af_attribute *af_make_dense_resource(af_context *context, const af_attribute *location,
                                           const af_type *type, const af_resource *resource) {
  if (!type || !resource)
    return NULL;
  if (!af_type_is_shaped(type))
    return refuse(context, location, "`dense_resource` expected a shaped type");
  if (!string_is(resource->dialect, "builtin"))
    return refuse(context, location, "`dense_resource` expected a resource of the builtin dialect");
  return attribute_dense_resource(context, type, resource);
}
