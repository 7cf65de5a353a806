// The hooks of the gpu dialect. Its simpler checks are in Checks.td.
#include "dialects/gpu/gpu.h"

#include <inttypes.h>
#include <stdlib.h>
#include <string.h>

static bool verify_reduction_body(const af_op *op, const af_region *body) {
  const af_type *type = af_op_result_type(op, 0);
  af_values arguments = af_region_arguments(body);
  if (arguments.count != 2)
    return af_op_plain_error(op, "expected two region arguments");
  if (af_value_type(arguments.items[0]) != type || af_value_type(arguments.items[1]) != type)
    return af_op_plain_error(op, "incorrect region argument type");
  bool yields = false;
  for (const af_block *block = af_region_entry(body); block; block = af_block_next(block)) {
    const af_op *last = af_block_last_op(block);
    if (!af_op_is(last, "gpu.yield"))
      continue;
    if (af_op_operands(last).count != 1)
      return af_op_plain_error(op, "expected one gpu.yield operand");
    if (af_op_operand_type(last, 0) != type)
      return af_op_plain_error(op, "incorrect gpu.yield type");
    yields = true;
  }
  return yields || af_op_plain_error(op, "expected gpu.yield op in region");
}

static bool verify_all_reduce_body(af_context *context, const af_op *op) {
  (void)context;
  const af_region *body = af_op_region(op, 0);
  if ((af_region_entry(body) == NULL) == (af_op_attribute(op, "op") == NULL))
    return af_op_plain_error(op, "expected either an op attribute or a non-empty body");
  return !af_region_entry(body) || verify_reduction_body(op, body);
}

static bool verify_unit_stride(af_context *context, const af_op *op, const char *memref,
                               const char *noun) {
  af_strides layout = af_strides_of(context, af_part_type(op, memref));
  af_integers strides = layout.strides;
  return layout.kind == AF_STRIDES_UNKNOWN ||
         (layout.kind == AF_STRIDED && (!strides.count || strides.items[strides.count - 1] == 1)) ||
         af_op_plain_error(op, "expected %s memref most minor dim must have unit stride", noun);
}

static bool verify_matrix_load(af_context *context, const af_op *op) {
  return verify_unit_stride(context, op, "srcMemref", "source");
}

static bool verify_matrix_store(af_context *context, const af_op *op) {
  af_string role = af_attribute_string(af_type_part(af_part_type(op, "src"), "operand"));
  return verify_unit_stride(context, op, "dstMemref", "destination") &&
         (af_string_is(role, "COp") ||
          af_op_plain_error(op,
                            "expected the operand matrix being stored to have 'COp' operand type"));
}

// Checks that `part` is `whole`, or one lane's share of it.
static bool verify_distributed(const af_op *op, const af_value *whole, const af_value *part) {
  const af_type *a = af_value_type(whole), *b = af_value_type(part);
  if (a == b)
    return true;
  if (af_type_kind_of(a) != AF_TYPE_VECTOR || af_type_kind_of(b) != AF_TYPE_VECTOR)
    return af_op_error(op, "expected vector type for distributed operands.");
  if (af_type_rank(a) != af_type_rank(b) || af_type_element(a) != af_type_element(b))
    return af_op_error(op, "expected distributed vectors to have same rank and element type.");
  int64_t lanes = 1, warp_size = af_attribute_integer(af_op_attribute(op, "warp_size"));
  for (size_t i = 0; i < af_type_rank(a); i++) {
    int64_t extent = af_type_shape(a)[i], share = af_type_shape(b)[i];
    if (extent % share)
      return af_op_error(op,
                         "expected expanded vector dimension #%zu (%" PRId64 ") to be a multipler "
                         "of the distributed vector dimension (%" PRId64 ")",
                         i, extent, share);
    lanes = af_multiply_extents(lanes, extent / share);
  }
  return lanes == warp_size ||
         af_op_error(op,
                     "incompatible distribution dimensions from '%s' to '%s' with warp size = "
                     "%" PRId64,
                     af_value_type_text(whole), af_value_type_text(part), warp_size);
}

static bool verify_warp(af_context *context, const af_op *op) {
  (void)context;
  af_values operands = af_part_values(op, "args"), results = af_op_results(op);
  af_values arguments = af_region_arguments(af_op_region(op, 0));
  af_values yielded = af_op_operands(af_region_terminator(af_op_region(op, 0)));
  if (operands.count != arguments.count)
    return af_op_error(op, "expected same number op arguments and block arguments.");
  if (yielded.count != results.count)
    return af_op_error(op, "expected same number of yield operands and return values.");
  for (size_t i = 0; i < operands.count; i++)
    if (!verify_distributed(op, arguments.items[i], operands.items[i]))
      return false;
  for (size_t i = 0; i < results.count; i++)
    if (!verify_distributed(op, yielded.items[i], results.items[i]))
      return false;
  return true;
}

static const char *kernel_name(const af_attribute *kernel) {
  return af_attribute_string(af_attribute_part(kernel, "name")).data;
}

static int compare_kernels(const void *a, const void *b) {
  return strcmp(kernel_name(*(const af_attribute *const *)a),
                kernel_name(*(const af_attribute *const *)b));
}

// Returns the kernels of a table in the order of their names.
static const af_attribute **sorted_kernels(af_context *context, const af_attribute *table,
                                           size_t *count) {
  const af_attribute *const *written =
      af_attribute_elements(af_attribute_part(table, "kernel_table"), count);
  const af_attribute **kernels = af_verifier_allocate(context, *count + 1, sizeof *kernels);
  for (size_t i = 0; i < *count; i++)
    kernels[i] = written[i];
  qsort((void *)kernels, *count, sizeof *kernels, compare_kernels);
  return kernels;
}

static const char *verify_kernel_table(af_context *context, const af_attribute *table) {
  size_t count;
  const af_attribute **kernels = sorted_kernels(context, table, &count);
  for (size_t i = 1; i < count; i++)
    if (strcmp(kernel_name(kernels[i - 1]), kernel_name(kernels[i])) == 0)
      return "expected all kernels to be uniquely named";
  return NULL;
}

static af_datum sort_kernels(af_context *context, const af_datum *arguments, size_t count) {
  size_t size = 0;
  const af_attribute **kernels =
      count == 1 ? sorted_kernels(context, arguments[0].attribute, &size) : NULL;
  if (size < 2)
    return af_datum_null();
  const af_attribute *list = af_make_array(context, kernels, size);
  return af_datum_attribute(
      af_make_dialect_attribute(context, NULL, "gpu", "KernelTableAttr", &list, 1));
}

static const af_op_hooks ops[] = {
    {"gpu.all_reduce", .verify_regions = verify_all_reduce_body, .parts = "op body"},
    {"gpu.func", .verify = gpu_verify_function, .parts = "function_type body",
     .methods = AF_METHODS({"verifyBody", .call = af_always})},
    {"gpu.launch", gpu_parse_launch, gpu_print_launch, .verify = gpu_verify_launch,
     .verify_regions = gpu_verify_launch_body,
     .parts = "asyncDependencies gridSizeX gridSizeY gridSizeZ blockSizeX blockSizeY blockSizeZ "
              "clusterSizeX clusterSizeY clusterSizeZ dynamicSharedMemorySize asyncToken body"},
    {"gpu.launch_func", .verify = gpu_verify_launch_func,
     .parts = "kernel clusterSizeX clusterSizeY clusterSizeZ kernelOperands"},
    {"gpu.return", .verify = gpu_verify_return},
    {"gpu.subgroup_mma_load_matrix", .verify = verify_matrix_load, .parts = "srcMemref"},
    {"gpu.subgroup_mma_store_matrix", .verify = verify_matrix_store, .parts = "src dstMemref"},
    // Its verifier has compared the types that flow in and out.
    {"gpu.warp_execute_on_lane_0", .verify = verify_warp, .parts = "args warp_size",
     .methods = AF_METHODS({"getSuccessorRegions", .call = af_regions_run_once},
                           {"areTypesCompatible", .call = af_always})},
    {0},
};

static const af_attribute_hooks attributes[] = {
    {"KernelTableAttr", .verify = verify_kernel_table, .parts = "kernel_table"},
    {0},
};

static const af_function_hook functions[] = {{"gpu::sortKernels", sort_kernels}, {0}};

const af_dialect_hooks gpu_hooks = {.dialect = "gpu",
                                    .ops = ops,
                                    .attributes = attributes,
                                    .verify_op_attribute = gpu_verify_attribute,
                                    .functions = functions};
