#include "dialects/common/shapes.h"

#include "asmform/elements.h"

Integers shape_of(const af_type *type) {
  return (Integers){af_type_shape(type), af_type_rank(type)};
}

int64_t *new_integers(af_context *context, size_t count) {
  return af_verifier_allocate(context, count, sizeof(int64_t));
}

Integers integers_of(const af_op *op, const char *attribute) {
  const af_attribute *array = af_op_attribute(op, attribute);
  size_t count = af_elements_count(array);
  int64_t *items = new_integers(af_op_context(op), count);
  for (size_t i = 0; i < count; i++)
    items[i] = af_elements_integer(array, i);
  return (Integers){items, count};
}

size_t count_dynamic(Integers list) {
  size_t count = 0;
  for (size_t i = 0; i < list.count; i++)
    count += list.items[i] == AF_DYNAMIC;
  return count;
}

bool integers_equal(Integers a, Integers b) {
  bool all = a.count == b.count;
  for (size_t i = 0; all && i < a.count; i++)
    all = a.items[i] == b.items[i];
  return all;
}

bool extents_compatible(int64_t a, int64_t b) {
  return a == b || a == AF_DYNAMIC || b == AF_DYNAMIC;
}

bool integers_compatible(Integers a, Integers b) {
  bool all = a.count == b.count;
  for (size_t i = 0; all && i < a.count; i++)
    all = extents_compatible(a.items[i], b.items[i]);
  return all;
}

bool shapes_compatible(const af_type *a, const af_type *b) {
  return !af_type_is_ranked(a) || !af_type_is_ranked(b) ||
         integers_compatible(shape_of(a), shape_of(b));
}

int64_t add_extents(int64_t a, int64_t b) {
  return a == AF_DYNAMIC || b == AF_DYNAMIC ? AF_DYNAMIC : (int64_t)((uint64_t)a + (uint64_t)b);
}

int64_t multiply_extents(int64_t a, int64_t b) {
  if (a && b && (a == AF_DYNAMIC || b == AF_DYNAMIC))
    return AF_DYNAMIC;
  return (int64_t)((uint64_t)a * (uint64_t)b);
}

bool verify_dynamic_sizes(const af_op *op, af_values sizes) {
  size_t expected = count_dynamic(shape_of(result_type(op, 0)));
  return sizes.count == expected ||
         af_op_error(op, "incorrect number of dynamic sizes, has %zu, expected %zu", sizes.count,
                     expected);
}

bool is_fully_indexed(const af_op *op, size_t index) {
  return af_op_operands(op).count == index + 1 + af_type_rank(operand_type(op, index));
}

bool verify_shape_operand(const af_op *op, const char *kind) {
  const af_type *result = result_type(op, 0);
  Integers length = shape_of(operand_type(op, 1));
  if (!af_type_is_ranked(result) || !length.count)
    return true;
  if (length.items[0] == AF_DYNAMIC)
    return af_op_error(op,
                       "cannot use shape operand with dynamic length to reshape to "
                       "statically-ranked %s type",
                       kind);
  return (size_t)length.items[0] == af_type_rank(result) ||
         af_op_error(op, "length of shape operand differs from the result's %s rank", kind);
}

bool verify_output_shape(const af_op *op, const char *noun) {
  Integers shape = integers_of(op, "static_output_shape");
  size_t rank = af_type_rank(result_type(op, 0)), values = declared_operands(op, 1).count;
  if (shape.count != rank)
    return af_op_error(op,
                       "expected number of static shape %s to be equal to the output rank (%zu) "
                       "but found %zu inputs instead",
                       noun, rank, shape.count);
  return count_dynamic(shape) == values ||
         af_op_error(op,
                     "mismatch in dynamic dims in output_shape and static_output_shape: "
                     "static_output_shape has %zu dynamic dims while output_shape has %zu values",
                     count_dynamic(shape), values);
}

Groups reassociation_of(const af_op *op) {
  af_context *context = af_op_context(op);
  size_t count;
  const af_attribute *const *arrays =
      af_attribute_elements(af_op_attribute(op, "reassociation"), &count);
  Integers *groups = af_verifier_allocate(context, count, sizeof *groups);
  for (size_t i = 0; i < count; i++) {
    const af_attribute *const *elements = af_attribute_elements(arrays[i], &groups[i].count);
    int64_t *dimensions = new_integers(context, groups[i].count);
    for (size_t j = 0; j < groups[i].count; j++)
      dimensions[j] = af_attribute_integer(elements[j]);
    groups[i].items = dimensions;
  }
  return (Groups){groups, count};
}

int64_t group_extent(Integers group, Integers shape) {
  int64_t product = 1;
  for (size_t i = 0; i < group.count; i++) {
    if (shape.items[group.items[i]] == AF_DYNAMIC)
      return AF_DYNAMIC;
    product = multiply_extents(product, shape.items[group.items[i]]);
  }
  return product;
}
