// The checks of the ops that map, reduce, rearrange or tile a shape.
#include "dialects/linalg/linalg.h"

#include <inttypes.h>

static af_integers shape_of_part(const af_op *op, const char *name) {
  return af_shape_of(af_part_type(op, name));
}

// Returns a flag for each of `rank` dimensions, set if it is in the list. NULL if one is out of
// range or repeated.
static const bool *dimension_set(af_context *context, af_integers dimensions, size_t rank) {
  bool *is_listed = af_verifier_allocate(context, rank + 1, sizeof *is_listed);
  for (size_t i = 0; i < dimensions.count; i++) {
    uint64_t dimension = (uint64_t)dimensions.items[i];
    if (dimension >= rank || is_listed[dimension])
      return NULL;
    is_listed[dimension] = true;
  }
  return is_listed;
}

// Returns the first value whose shape is not `shape`, or how many values there are.
static size_t first_other_shape(af_values values, af_integers shape) {
  size_t i = 0;
  while (i < values.count && af_integers_equal(af_shape_of(af_value_type(values.items[i])), shape))
    i++;
  return i;
}

// Returns the first operand whose element type is not that of the body's argument, or their count.
static size_t first_other_element(af_values operands, af_values arguments) {
  size_t i = 0;
  while (i < operands.count &&
         af_type_element(af_value_type(operands.items[i])) == af_value_type(arguments.items[i]))
    i++;
  return i;
}

static const char *element_text(af_context *context, const af_value *value) {
  return af_type_text(context, af_type_element(af_value_type(value)));
}

// MLIR writes a dynamic extent as the integer that stands for it.
static const char *shape_text(af_context *context, const af_value *value) {
  return af_integers_text(context, af_shape_of(af_value_type(value)));
}

bool linalg_verify_map(af_context *context, const af_op *op) {
  af_values inputs = af_part_values(op, "inputs");
  af_values arguments = af_region_arguments(af_op_region(op, 0));
  if (inputs.count + 1 != arguments.count)
    return af_op_error(
        op, "expects number of operands to match the arity of mapper, but got: %zu and %zu",
        inputs.count + 1, arguments.count);
  size_t i = first_other_element(inputs, arguments);
  if (i < inputs.count)
    return af_op_error(op, "expected element type of input '%s' to match bbArg type '%s'",
                       element_text(context, inputs.items[i]),
                       af_value_type_text(arguments.items[i]));
  i = first_other_shape(inputs, shape_of_part(op, "init"));
  return i == inputs.count ||
         af_op_error(op, "expected shape of input (%s) to match shape of output (%s)",
                     shape_text(context, inputs.items[i]),
                     shape_text(context, af_part_value(op, "init")));
}

static bool verify_same_shapes(const af_op *op, af_values values, const char *noun) {
  if (!values.count)
    return af_op_error(op, "expected at least one %s", noun);
  size_t i = first_other_shape(values, af_shape_of(af_value_type(values.items[0])));
  return i == values.count || af_op_error(op,
                                          "expects all %ss to have the same shapes. Shape at "
                                          "%s-index %zu is not equal to the shape at %s-index 0.",
                                          noun, noun, i, noun);
}

static bool verify_reduced_shape(af_context *context, const af_op *op) {
  af_integers input = shape_of_part(op, "inputs"), init = shape_of_part(op, "inits");
  const bool *is_reduced = dimension_set(context, af_op_integers(op, "dimensions"), input.count);
  if (!is_reduced)
    return af_op_error(op, "dimensions for reduction should be in the range [0, %" PRId64 "].",
                       (int64_t)input.count - 1);
  int64_t *extents = af_new_integers(context, input.count);
  af_integers rest = {extents, 0};
  for (size_t i = 0; i < input.count; i++)
    if (!is_reduced[i])
      extents[rest.count++] = input.items[i];
  if (rest.count != init.count)
    return af_op_error(op,
                       "number of dimensions after reduction %zu doesn't match the init rank %zu",
                       rest.count, init.count);
  return af_integers_equal(rest, init) ||
         af_op_error(op, "init dimensions [%s] doesn't match input dimensions after reduction [%s]",
                     af_integers_text(context, init), af_integers_text(context, rest));
}

bool linalg_verify_reduce(af_context *context, const af_op *op) {
  af_values operands = af_op_operands(op), inputs = af_part_values(op, "inputs");
  if (!verify_same_shapes(op, inputs, "input") ||
      !verify_same_shapes(op, af_part_values(op, "inits"), "output") ||
      !verify_reduced_shape(context, op))
    return false;
  af_values arguments = af_region_arguments(af_op_region(op, 0));
  if (arguments.count != operands.count)
    return af_op_error(op, "mismatching number of operands and block arguments");
  size_t i = first_other_element(operands, arguments);
  return i == operands.count ||
         af_op_error(
             op, "%s element type '%s' does not match corresponding block argument type '%s'",
             i < inputs.count ? "input" : "output", element_text(context, operands.items[i]),
             af_value_type_text(arguments.items[i]));
}

bool linalg_verify_transpose(af_context *context, const af_op *op) {
  af_integers order = af_op_integers(op, "permutation");
  af_integers input = shape_of_part(op, "input"), init = shape_of_part(op, "init");
  if (!dimension_set(context, order, order.count))
    return af_op_error(op, "permutation is not valid");
  if (input.count != init.count)
    return af_op_error(op, "input rank %zu does not match init rank %zu", input.count, init.count);
  if (order.count != input.count)
    return af_op_error(op, "size of permutation %zu does not match the argument rank %zu",
                       order.count, input.count);
  for (size_t i = 0; i < order.count; i++)
    if (init.items[i] != input.items[order.items[i]])
      return af_op_error(op,
                         "dim(result, %zu) = %" PRId64
                         " doesn't match dim(input, permutation[%zu]) = %" PRId64,
                         i, init.items[i], i, input.items[order.items[i]]);
  return true;
}

bool linalg_verify_broadcast(af_context *context, const af_op *op) {
  af_integers added = af_op_integers(op, "dimensions");
  af_integers input = shape_of_part(op, "input"), init = shape_of_part(op, "init");
  if (input.count + added.count != init.count)
    return af_op_error(op,
                       "input rank plus added dimensions does not match init rank. input rank: "
                       "%zu, dimensions size: %zu, init rank: %zu",
                       input.count, added.count, init.count);
  for (size_t i = 0; i < added.count; i++)
    if ((uint64_t)added.items[i] >= init.count)
      return af_op_error(op,
                         "dimension %zu is out of range. expected range: [0, %zu], got: %" PRId64,
                         i, init.count - 1, added.items[i]);
  const bool *is_added = dimension_set(context, added, init.count);
  if (!is_added)
    return af_op_error(op, "dimensions should not contain duplicates");
  for (size_t i = 0, from = 0; i < init.count; from += !is_added[i++])
    if (!is_added[i] && input.items[from] != init.items[i])
      return af_op_error(
          op, "input dim %zu should match init dim %zu. input: %" PRId64 ", init: %" PRId64, from,
          i, input.items[from], init.items[i]);
  return true;
}

bool linalg_verify_softmax(af_context *context, const af_op *op) {
  (void)context;
  af_integers input = shape_of_part(op, "input");
  if (!af_integers_compatible(input, shape_of_part(op, "output")))
    return af_op_error(op, "incompatible output shape");
  return (uint64_t)af_attribute_integer(af_op_attribute(op, "dimension")) < input.count ||
         af_op_error(op, "incorrect dimension specified");
}

// What `pack` and `unpack` say of their two tensors.
typedef struct Tiling {
  const af_type *plain, *packed;
  af_integers dimensions, order;
  af_integers sizes;     // Dynamic where an operand gives the size.
  af_integers constants; // The same, with the values of the operands that are constants.
} Tiling;

static bool read_tiling(af_context *context, const af_op *op, Tiling *t) {
  t->dimensions = af_op_integers(op, "inner_dims_pos");
  t->order = af_op_integers(op, "outer_dims_perm");
  t->sizes = af_op_integers(op, "static_inner_tiles");
  af_values operands = af_part_values(op, "inner_tiles");
  if (operands.count < af_count_dynamic(t->sizes))
    return af_op_error(op, "expected an operand for each dynamic tile size");
  int64_t *constants = af_new_integers(context, t->sizes.count);
  t->constants = (af_integers){constants, t->sizes.count};
  for (size_t i = 0, next = 0; i < t->sizes.count; i++) {
    if (t->sizes.items[i] != AF_DYNAMIC ||
        !af_value_constant_integer(operands.items[next++], &constants[i]))
      constants[i] = t->sizes.items[i];
    if (!constants[i])
      return af_op_plain_error(op, "invalid zero tile factor");
  }
  return true;
}

static bool verify_tiled_ranks(af_context *context, const af_op *op, const Tiling *t) {
  size_t rank = af_type_rank(t->plain);
  if (!dimension_set(context, t->dimensions, rank))
    return af_op_plain_error(op, "invalid inner_dims_pos vector");
  if (!dimension_set(context, t->order, rank))
    return af_op_plain_error(op, "invalid outer_dims_perm vector");
  if (t->order.count && t->order.count != rank)
    return af_op_plain_error(op, "outer_dims_perm must be a permutation or empty");
  if (t->sizes.count > rank)
    return af_op_plain_error(op, "tiling factors must be less than or equal to the input rank for "
                                 "pack or output rank for unpack");
  if (t->sizes.count != t->dimensions.count)
    return af_op_plain_error(op, "tiling factors must equal the number of dimensions to tile");
  return af_type_rank(t->packed) == rank + t->sizes.count ||
         af_op_plain_error(op,
                           "packed rank != (unpacked rank + num tiling factors), got %zu != %zu",
                           af_type_rank(t->packed), rank + t->sizes.count);
}

static bool verify_tiled_shape(af_context *context, const af_op *op, const Tiling *t) {
  af_integers plain = af_shape_of(t->plain), packed = af_shape_of(t->packed);
  if (!af_integers_equal((af_integers){packed.items + plain.count, t->sizes.count}, t->sizes))
    return af_op_plain_error(op, "mismatch in inner tile sizes specified and shaped of tiled "
                                 "dimension in the packed type");
  int64_t *outer = af_new_integers(context, plain.count);
  int64_t *expected = af_new_integers(context, packed.count);
  for (size_t i = 0; i < plain.count; i++)
    outer[i] = plain.items[i];
  for (size_t i = 0; i < t->sizes.count; i++) {
    int64_t *extent = &outer[t->dimensions.items[i]], size = t->sizes.items[i];
    bool is_static = *extent != AF_DYNAMIC && size != AF_DYNAMIC;
    *extent = is_static ? *extent / size + (*extent % size != 0) : AF_DYNAMIC;
    expected[plain.count + i] = size;
  }
  for (size_t i = 0; i < plain.count; i++)
    expected[i] = outer[t->order.count ? (size_t)t->order.items[i] : i];
  if (af_integers_compatible((af_integers){expected, packed.count}, packed))
    return true;
  const af_type *type =
      af_make_tensor_type(context, NULL, expected, packed.count, af_type_element(t->plain), NULL);
  return af_op_plain_error(op, "expected '%s' for the packed domain value, got '%s'",
                           af_type_text(context, type), af_type_text(context, t->packed));
}

static bool verify_tiling(af_context *context, const af_op *op, Tiling *t) {
  return read_tiling(context, op, t) && verify_tiled_ranks(context, op, t) &&
         verify_tiled_shape(context, op, t);
}

// Where the size of a tile is not known, the number of tiles must divide the extent instead.
static bool has_partial_tile(af_context *context, const Tiling *t) {
  af_integers plain = af_shape_of(t->plain), packed = af_shape_of(t->packed);
  int64_t *counts = af_new_integers(context, plain.count);
  for (size_t i = 0; i < plain.count; i++)
    counts[t->order.count ? (size_t)t->order.items[i] : i] = packed.items[i];
  for (size_t i = 0; i < t->dimensions.count; i++) {
    int64_t dimension = t->dimensions.items[i], size = t->constants.items[i];
    int64_t divisor = size == AF_DYNAMIC ? counts[dimension] : size;
    if (plain.items[dimension] != AF_DYNAMIC && divisor != AF_DYNAMIC && divisor &&
        plain.items[dimension] % divisor)
      return true;
  }
  return false;
}

bool linalg_verify_pack(af_context *context, const af_op *op) {
  Tiling tiling = {.plain = af_part_type(op, "source"), .packed = af_part_type(op, "dest")};
  if (!verify_tiling(context, op, &tiling))
    return false;
  const af_type *padding = af_part_type(op, "padding_value");
  const af_type *element = af_type_element(tiling.plain);
  if (padding)
    return padding == element ||
           af_op_error(op, "expected padding_value has '%s' but got: '%s'",
                       af_type_text(context, element), af_type_text(context, padding));
  return !has_partial_tile(context, &tiling) ||
         af_op_error(op, "invalid tile factor or output size provided. Only full tiles are "
                         "supported when padding_value is not set");
}

bool linalg_verify_unpack(af_context *context, const af_op *op) {
  Tiling tiling = {.plain = af_part_type(op, "dest"), .packed = af_part_type(op, "source")};
  return verify_tiling(context, op, &tiling);
}
