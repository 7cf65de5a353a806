#include "dialects/common/shapes.h"

bool is_fully_indexed(const af_op *op, const char *shaped) {
  return af_part_values(op, "indices").count == af_type_rank(af_part_type(op, shaped));
}

bool verify_shape_operand(const af_op *op, const char *kind) {
  const af_type *result = af_op_result_type(op, 0);
  af_integers length = af_shape_of(af_part_type(op, "shape"));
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
  af_integers shape = af_op_integers(op, "static_output_shape");
  size_t rank = af_type_rank(af_op_result_type(op, 0)),
         values = af_part_values(op, "output_shape").count;
  if (shape.count != rank)
    return af_op_error(op,
                       "expected number of static shape %s to be equal to the output rank (%zu) "
                       "but found %zu inputs instead",
                       noun, rank, shape.count);
  return af_count_dynamic(shape) == values ||
         af_op_error(op,
                     "mismatch in dynamic dims in output_shape and static_output_shape: "
                     "static_output_shape has %zu dynamic dims while output_shape has %zu values",
                     af_count_dynamic(shape), values);
}

Groups reassociation_of(const af_op *op) {
  af_context *context = af_op_context(op);
  size_t count;
  const af_attribute *const *arrays =
      af_attribute_elements(af_op_attribute(op, "reassociation"), &count);
  af_integers *groups = af_verifier_allocate(context, count, sizeof *groups);
  for (size_t i = 0; i < count; i++)
    groups[i] = af_integers_in(context, arrays[i]);
  return (Groups){groups, count};
}

int64_t group_extent(af_integers group, af_integers shape) {
  int64_t product = 1;
  for (size_t i = 0; i < group.count; i++) {
    if (shape.items[group.items[i]] == AF_DYNAMIC)
      return AF_DYNAMIC;
    product = af_multiply_extents(product, shape.items[group.items[i]]);
  }
  return product;
}
