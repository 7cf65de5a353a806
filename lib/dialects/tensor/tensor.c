// The tensor dialect: its table of hooks, its casts, and the ops that make elements.
#include "dialects/tensor/tensor.h"

#include "asmform/shapes.h"
#include "dialects/registry.h"

const af_type *tensor_with_shape(const af_op *op, const af_type *like, af_integers shape,
                                 const af_attribute *encoding) {
  return af_make_tensor_type(af_op_context(op), af_op_location(op), shape.items, shape.count,
                             af_type_element(like), encoding);
}

static bool verify_shape_cast(af_context *context, const af_op *op) {
  (void)context;
  const af_type *from = af_op_operand_type(op, 0), *to = af_op_result_type(op, 0);
  return verify_cast(op, af_type_element(from) == af_type_element(to) &&
                             af_shapes_compatible(from, to));
}

static bool verify_bitcast(af_context *context, const af_op *op) {
  (void)context;
  const af_type *from = af_op_operand_type(op, 0), *to = af_op_result_type(op, 0);
  return verify_cast(op,
                     af_type_width(af_type_element(from)) == af_type_width(af_type_element(to)) &&
                         af_shapes_compatible(from, to));
}

static bool verify_operands_are_sizes(af_context *context, const af_op *op) {
  (void)context;
  return af_verify_dynamic_sizes(op, af_op_operands(op));
}

static bool verify_splat(af_context *context, const af_op *op) {
  (void)context;
  return af_verify_dynamic_sizes(op, declared_operands(op, 1));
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
  return af_op_operand_type(entry_terminator(op, 0), 0) ==
         af_type_element(af_op_result_type(op, 0));
}

static bool verify_generate_body(af_context *context, const af_op *op) {
  (void)context;
  af_values arguments = entry_arguments(op, 0);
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
  af_values arguments = entry_arguments(op, 0);
  size_t rank = af_type_rank(af_op_result_type(op, 0)), indices = count_leading_indices(arguments);
  if (arguments.count != rank)
    return af_op_plain_error(op, "expected the block to have %zu arguments", rank);
  if (indices != rank)
    return af_op_error(op, "expected block argument %zu to be an index", indices + 1);
  return yields_element(op) || af_op_error(op, "expected yield type to match shape element type");
}

static const af_op_hooks ops[] = {
    {"tensor.bitcast", .verify = verify_bitcast},
    {"tensor.cast", .verify = verify_shape_cast, .result_name = "cast"},
    {"tensor.collapse_shape", .verify = tensor_verify_collapse_shape, .result_name = "collapsed"},
    {"tensor.concat", .verify = tensor_verify_concat, .result_name = "concat"},
    {"tensor.dim", .result_name = "dim"},
    {"tensor.empty", .verify = verify_operands_are_sizes},
    {"tensor.expand_shape", .verify = tensor_verify_expand_shape, .result_name = "expanded"},
    {"tensor.extract", .verify = tensor_verify_extract, .result_name = "extracted"},
    {"tensor.extract_slice", .verify = tensor_verify_extract_slice,
     .result_name = "extracted_slice"},
    {"tensor.from_elements", .result_name = "from_elements"},
    {"tensor.gather", .verify = tensor_verify_gather, .result_name = "gather"},
    {"tensor.generate", .verify = verify_operands_are_sizes, .verify_regions = verify_generate_body,
     .result_name = "generated"},
    {"tensor.insert", .verify = tensor_verify_insert, .result_name = "inserted"},
    {"tensor.insert_slice", .verify = tensor_verify_insert_slice, .result_name = "inserted_slice"},
    {"tensor.pad", .verify = tensor_verify_pad, .verify_regions = verify_pad_body,
     .result_name = "padded"},
    {"tensor.parallel_insert_slice", .verify = tensor_verify_parallel_insert_slice},
    {"tensor.rank", .result_name = "rank"},
    {"tensor.reshape", .verify = tensor_verify_reshape, .result_name = "reshape"},
    {"tensor.scatter", .verify = tensor_verify_scatter, .result_name = "scatter"},
    {"tensor.splat", .verify = verify_splat, .result_name = "splat"},
    {0},
};

const af_dialect_hooks tensor_hooks = {.dialect = "tensor", .ops = ops};
