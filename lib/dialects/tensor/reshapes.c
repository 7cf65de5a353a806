// The ops that put all the elements of their operands in another shape.
#include "dialects/tensor/tensor.h"

#include <inttypes.h>

bool tensor_verify_reshape(af_context *context, const af_op *op) {
  (void)context;
  const af_type *source = af_part_type(op, "source"), *result = af_op_result_type(op, 0);
  if (af_type_element(source) != af_type_element(result))
    return af_op_error(op,
                       "element types of source and destination tensor types should be the same");
  int64_t before = af_type_element_count(source), after = af_type_element_count(result);
  if (before >= 0 && after >= 0 && before != after)
    return af_op_error(op, "source and destination tensor should have the same number of elements");
  return verify_shape_operand(op, "tensor");
}

// MLIR speaks of each group as a map, from as many dimensions as the highest index implies.
static bool verify_groups(const af_op *op, Groups groups, size_t rank) {
  uint32_t highest = 0;
  for (size_t i = 0; i < groups.count; i++)
    for (size_t j = 0; j < groups.items[i].count; j++)
      if ((uint32_t)groups.items[i].items[j] > highest)
        highest = (uint32_t)groups.items[i].items[j];
  if (groups.count && highest + 1 != rank)
    return af_op_error(
        op,
        "expected reassociation map #0 to have size equal to the expanded rank (%zu), "
        "but it is  %" PRIu32 ".",
        rank, highest + 1);
  int64_t next = 0;
  for (size_t i = 0; i < groups.count; i++) {
    bool is_valid = true;
    for (size_t j = 0; j < groups.items[i].count; j++)
      is_valid &= groups.items[i].items[j] == next++;
    if (!is_valid || (i + 1 == groups.count && (size_t)next != rank))
      return af_op_error(op, "expected reassociation map #%zu to be valid and contiguous.", i);
  }
  return true;
}

static bool verify_group_sizes(const af_op *op, Groups groups, af_integers collapsed,
                               af_integers expanded) {
  for (size_t i = 0; i < groups.count; i++) {
    int64_t size = group_extent(groups.items[i], expanded);
    if (size == collapsed.items[i])
      continue;
    if (size == AF_DYNAMIC)
      return af_op_error(op,
                         "expected dimension %zu of collapsed type to be dynamic since one or more "
                         "of the corresponding dimensions in the expanded type is dynamic",
                         i);
    return af_op_error(
        op, "expected dimension %zu of collapsed type to be static value of %" PRId64, i, size);
  }
  return true;
}

static bool verify_reassociation(af_context *context, const af_op *op, Groups groups,
                                 const af_type *collapsed, const af_type *expanded) {
  af_integers few = af_shape_of(collapsed), many = af_shape_of(expanded);
  if (!af_type_is_ranked(collapsed) || !af_type_is_ranked(expanded))
    return af_op_error(op, "expected ranked tensor types");
  if (many.count < few.count)
    return af_op_error(op,
                       "expected the expanded type, '%s' to have a higher (or same) rank than the "
                       "collapsed type, '%s'.",
                       af_type_text(context, expanded), af_type_text(context, collapsed));
  if (few.count != groups.count)
    return af_op_error(
        op, "expected collapsed rank (%zu) to equal the number of reassociation maps (%zu).",
        few.count, groups.count);
  if (!verify_groups(op, groups, many.count) || !verify_group_sizes(op, groups, few, many))
    return false;
  return af_type_element(collapsed) == af_type_element(expanded) ||
         af_op_error(op, "expected collapsed type to be '%s', but got '%s'",
                     af_type_text(context, tensor_with_shape(op, expanded, few, NULL)),
                     af_type_text(context, collapsed));
}

static bool verify_none_empty(const af_op *op, Groups groups) {
  for (size_t i = 0; i < groups.count; i++)
    if (!groups.items[i].count)
      return af_op_error(op, "reassociation indices must not be empty");
  return true;
}

// MLIR does not look for an empty group here, and crashes on one.
bool tensor_verify_expand_shape(af_context *context, const af_op *op) {
  Groups groups = reassociation_of(op);
  return verify_output_shape(op, "dims") && verify_none_empty(op, groups) &&
         verify_reassociation(context, op, groups, af_part_type(op, "src"),
                              af_op_result_type(op, 0));
}

bool tensor_verify_collapse_shape(af_context *context, const af_op *op) {
  Groups groups = reassociation_of(op);
  return verify_none_empty(op, groups) &&
         verify_reassociation(context, op, groups, af_op_result_type(op, 0),
                              af_part_type(op, "src"));
}

// Works out one dimension of the result from the inputs, which add up along it if `is_joined` and
// otherwise must agree.
static bool concat_extent(const af_op *op, size_t dimension, bool is_joined, int64_t *size) {
  *size = is_joined ? 0 : AF_DYNAMIC;
  af_values inputs = af_part_values(op, "inputs");
  for (size_t i = 0; i < inputs.count; i++) {
    int64_t input = af_type_shape(af_value_type(inputs.items[i]))[dimension];
    if (is_joined)
      *size = af_add_extents(*size, input);
    else if (*size == AF_DYNAMIC)
      *size = input;
    else if (!af_extents_compatible(*size, input))
      return af_op_error(
          op, "static concatenation size mismatch along non-concatenated dimension %zu", dimension);
  }
  return true;
}

bool tensor_verify_concat(af_context *context, const af_op *op) {
  const af_type *result = af_op_result_type(op, 0);
  af_values inputs = af_part_values(op, "inputs");
  size_t count = inputs.count, rank = af_type_rank(result);
  if (!count)
    return af_op_error(op, "requires at least one input");
  for (size_t i = 0; i < count; i++)
    if (af_type_rank(af_value_type(inputs.items[i])) != rank)
      return af_op_error(op, "rank of concatenated inputs must match result rank");
  for (size_t i = 0; i < count; i++)
    if (af_type_element(af_value_type(inputs.items[i])) != af_type_element(result))
      return af_op_error(op, "inputs and result element type must match");
  uint64_t joined = (uint64_t)af_attribute_integer(af_op_attribute(op, "dim"));
  if (joined >= rank)
    return af_op_error(op, "concatenation dim must be less than the tensor rank");
  int64_t *sizes = af_new_integers(context, rank);
  for (size_t i = 0; i < rank; i++)
    if (!concat_extent(op, i, i == joined, &sizes[i]))
      return false;
  af_integers inferred = {sizes, rank};
  if (af_integers_compatible(inferred, af_shape_of(result)))
    return true;
  const af_type *expected = tensor_with_shape(op, result, inferred, NULL);
  return expected &&
         af_op_error(op, "result type '%s'does not match inferred shape '%s' static sizes",
                     af_type_text(context, result), af_type_text(context, expected));
}

// MLIR does not check this, and its printer then drops operands or reads past them.
static bool verify_padding_values(const af_op *op, const char *side, af_integers padding) {
  return af_part_values(op, side).count == af_count_dynamic(padding) ||
         af_op_error(op, "expected %zu dynamic %s values", af_count_dynamic(padding), side);
}

// The sum wraps around as MLIR's does, so a part of it may look dynamic by accident.
static int64_t padded_extent(int64_t size, int64_t low, int64_t high) {
  if (size == AF_DYNAMIC || low == AF_DYNAMIC || high == AF_DYNAMIC)
    return AF_DYNAMIC;
  return (int64_t)((uint64_t)size + (uint64_t)low + (uint64_t)high);
}

bool tensor_verify_pad(af_context *context, const af_op *op) {
  const af_type *source = af_part_type(op, "source"), *result = af_op_result_type(op, 0);
  af_integers shape = af_shape_of(source), given = af_shape_of(result);
  af_integers low = af_op_integers(op, "static_low"), high = af_op_integers(op, "static_high");
  if (low.count != shape.count || high.count != shape.count)
    return af_op_plain_error(
        op, "failed to infer expectedType from sourceType '%s', specified resultType is '%s'",
        af_type_text(context, source), af_type_text(context, result));
  int64_t *sizes = af_new_integers(context, shape.count);
  bool fits = given.count == shape.count;
  for (size_t i = 0; i < shape.count; i++) {
    sizes[i] = padded_extent(shape.items[i], low.items[i], high.items[i]);
    fits = fits && (sizes[i] == AF_DYNAMIC || sizes[i] == given.items[i]);
  }
  if (fits)
    return verify_padding_values(op, "low", low) && verify_padding_values(op, "high", high);
  const af_type *expected = tensor_with_shape(op, source, (af_integers){sizes, shape.count}, NULL);
  return expected &&
         af_op_plain_error(op, "specified type '%s' does not match the inferred type '%s'",
                           af_type_text(context, result), af_type_text(context, expected));
}
