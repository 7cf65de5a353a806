// The helpers of asmform/shapes.h, which verifiers use on shaped types.
#include "asmform/shapes.h"

#include "asmform/elements.h"

af_integers af_shape_of(const af_type *type) {
  return (af_integers){af_type_shape(type), af_type_rank(type)};
}

int64_t *af_new_integers(af_context *context, size_t count) {
  return af_verifier_allocate(context, count, sizeof(int64_t));
}

af_integers af_integers_in(af_context *context, const af_attribute *attribute) {
  size_t count = af_elements_count(attribute);
  const af_attribute *const *elements = af_attribute_kind_of(attribute) == AF_ATTRIBUTE_ARRAY
                                            ? af_attribute_elements(attribute, &count)
                                            : NULL;
  int64_t *items = af_new_integers(context, count);
  for (size_t i = 0; i < count; i++)
    items[i] = elements ? af_attribute_integer(elements[i]) : af_elements_integer(attribute, i);
  return (af_integers){items, count};
}

af_integers af_op_integers(const af_op *op, const char *name) {
  return op ? af_integers_in(af_op_context(op), af_op_attribute(op, name)) : (af_integers){0};
}

size_t af_count_dynamic(af_integers list) {
  size_t count = 0;
  for (size_t i = 0; i < list.count; i++)
    count += list.items[i] == AF_DYNAMIC;
  return count;
}

bool af_integers_equal(af_integers a, af_integers b) {
  bool all = a.count == b.count;
  for (size_t i = 0; all && i < a.count; i++)
    all = a.items[i] == b.items[i];
  return all;
}

bool af_extents_compatible(int64_t a, int64_t b) {
  return a == b || a == AF_DYNAMIC || b == AF_DYNAMIC;
}

bool af_integers_compatible(af_integers a, af_integers b) {
  bool all = a.count == b.count;
  for (size_t i = 0; all && i < a.count; i++)
    all = af_extents_compatible(a.items[i], b.items[i]);
  return all;
}

bool af_shapes_compatible(const af_type *a, const af_type *b) {
  return !af_type_is_ranked(a) || !af_type_is_ranked(b) ||
         af_integers_compatible(af_shape_of(a), af_shape_of(b));
}

int64_t af_add_extents(int64_t a, int64_t b) {
  return a == AF_DYNAMIC || b == AF_DYNAMIC ? AF_DYNAMIC : (int64_t)((uint64_t)a + (uint64_t)b);
}

int64_t af_multiply_extents(int64_t a, int64_t b) {
  if (a && b && (a == AF_DYNAMIC || b == AF_DYNAMIC))
    return AF_DYNAMIC;
  return (int64_t)((uint64_t)a * (uint64_t)b);
}
