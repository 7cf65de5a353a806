// The tensor dialect: its table of hooks, its casts, and the ops that make elements.
#include "dialects/tensor/tensor.h"

#include "dialects/common/slices.h"
#include "dialects/registry.h"

const af_type *tensor_with_shape(const af_op *op, const af_type *like, af_integers shape,
                                 const af_attribute *encoding) {
  // Only an error needs the location, whose line takes a while to find.
  bool may_fail = !af_type_is_tensor(like);
  for (size_t i = 0; i < shape.count; i++)
    may_fail |= shape.items[i] < 0 && shape.items[i] != AF_DYNAMIC;
  return af_make_tensor_type(af_op_context(op), may_fail ? af_op_location(op) : NULL, shape.items,
                             shape.count, af_type_element(like), encoding);
}

// Answers `areCastCompatible`. A bitcast needs only elements of one width.
static af_datum can_cast(const af_datum *arguments, size_t count, bool is_bitcast) {
  if (count != 3 || arguments[1].types.count != 1 || arguments[2].types.count != 1)
    return af_datum_integer(false);
  const af_type *from = arguments[1].types.items[0], *to = arguments[2].types.items[0];
  const af_type *in = af_type_element(from), *out = af_type_element(to);
  return af_datum_integer((is_bitcast ? af_type_width(in) == af_type_width(out) : in == out) &&
                          af_shapes_compatible(from, to));
}

static af_datum casts_shape(af_context *context, const af_datum *arguments, size_t count) {
  (void)context;
  return can_cast(arguments, count, false);
}

static af_datum casts_bits(af_context *context, const af_datum *arguments, size_t count) {
  (void)context;
  return can_cast(arguments, count, true);
}

static af_datum source_ranks(af_context *context, const af_datum *arguments, size_t count) {
  (void)count;
  size_t rank = af_type_rank(af_part_type(arguments[0].op, "source"));
  return slice_ranks(context, rank, rank);
}

static af_datum dest_ranks(af_context *context, const af_datum *arguments, size_t count) {
  (void)count;
  size_t rank = af_type_rank(af_part_type(arguments[0].op, "dest"));
  return slice_ranks(context, rank, rank);
}

static bool verify_extents(af_context *context, const af_op *op) {
  (void)context;
  return af_verify_dynamic_sizes(op, af_part_values(op, "dynamicExtents"));
}

static bool verify_sizes(af_context *context, const af_op *op) {
  (void)context;
  return af_verify_dynamic_sizes(op, af_part_values(op, "dynamicSizes"));
}

// Returns how many of the values, from the first on, are indices.
static size_t count_leading_indices(af_values values) {
  size_t count = 0;
  while (count < values.count &&
         af_type_kind_of(af_value_type(values.items[count])) == AF_TYPE_INDEX)
    count++;
  return count;
}

static bool yields_element(const af_op *op) {
  return af_op_operand_type(af_region_terminator(af_op_region(op, 0)), 0) ==
         af_type_element(af_op_result_type(op, 0));
}

static bool verify_generate_body(af_context *context, const af_op *op) {
  (void)context;
  af_values arguments = af_region_arguments(af_op_region(op, 0));
  if (count_leading_indices(arguments) != arguments.count)
    return af_op_plain_error(op, "all body arguments must be index");
  if (arguments.count != af_type_rank(af_op_result_type(op, 0)))
    return af_op_plain_error(op, "must have one body argument per input dimension");
  return yields_element(op) ||
         af_op_error(op,
                     "body must be terminated with a `yield` operation of the tensor element type");
}

static bool verify_pad_body(af_context *context, const af_op *op) {
  (void)context;
  af_values arguments = af_region_arguments(af_op_region(op, 0));
  size_t rank = af_type_rank(af_op_result_type(op, 0)), indices = count_leading_indices(arguments);
  if (arguments.count != rank)
    return af_op_plain_error(op, "expected the block to have %zu arguments", rank);
  if (indices != rank)
    return af_op_error(op, "expected block argument %zu to be an index", indices + 1);
  return yields_element(op) || af_op_error(op, "expected yield type to match shape element type");
}

static const af_op_hooks ops[] = {
    {"tensor.bitcast", .methods = AF_METHODS({"areCastCompatible", .call = casts_bits})},
    {"tensor.cast", .methods = AF_METHODS({"areCastCompatible", .call = casts_shape})},
    {"tensor.collapse_shape", .verify = tensor_verify_collapse_shape, .parts = "src reassociation"},
    {"tensor.concat", .verify = tensor_verify_concat, .parts = "inputs dim"},
    {"tensor.empty", .verify = verify_sizes, .parts = "dynamicSizes"},
    {"tensor.expand_shape", .verify = tensor_verify_expand_shape,
     .parts = "src output_shape static_output_shape reassociation"},
    {"tensor.extract", .verify = tensor_verify_extract, .parts = "tensor indices"},
    {"tensor.extract_slice", .verify = tensor_verify_extract_slice, .parts = "source " SLICE_PARTS,
     .methods = AF_METHODS({"getArrayAttrMaxRanks", .call = source_ranks})},
    {"tensor.gather", .verify = tensor_verify_gather, .parts = "source indices gather_dims"},
    {"tensor.generate", .verify = verify_extents, .verify_regions = verify_generate_body,
     .parts = "dynamicExtents"},
    {"tensor.insert", .verify = tensor_verify_insert, .parts = "dest indices",
     .methods = AF_METHODS({"getDpsInitsMutable", .part = "dest"})},
    {"tensor.insert_slice", .verify = tensor_verify_insert_slice,
     .parts = "source dest " SLICE_PARTS,
     .methods = AF_METHODS({"getArrayAttrMaxRanks", .call = dest_ranks},
                           {"getDpsInitsMutable", .part = "dest"})},
    {"tensor.pad", .verify = tensor_verify_pad, .verify_regions = verify_pad_body,
     .parts = "source low high static_low static_high"},
    {"tensor.parallel_insert_slice", .verify = tensor_verify_parallel_insert_slice,
     .parts = "source dest " SLICE_PARTS,
     .methods = AF_METHODS({"getArrayAttrMaxRanks", .call = dest_ranks},
                           {"getUpdatedDestinations", .part = "dest"})},
    {"tensor.reshape", .verify = tensor_verify_reshape, .parts = "source shape"},
    {"tensor.scatter", .verify = tensor_verify_scatter,
     .parts = "source dest indices scatter_dims"},
    {"tensor.splat", .verify = verify_sizes, .parts = "dynamicSizes"},
    {0},
};

const af_dialect_hooks tensor_hooks = {.dialect = "tensor", .ops = ops};
