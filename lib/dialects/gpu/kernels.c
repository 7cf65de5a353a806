// The checks of gpu functions, and of the launches that name them.
#include "asmform/elements.h"
#include "dialects/gpu/gpu.h"

#include <string.h>

static const af_type *type_of_function(const af_op *function) {
  return af_attribute_held_type(af_op_attribute(function, "function_type"));
}

static bool has_unit(const af_op *op, const char *name) {
  return af_attribute_kind_of(af_op_attribute(op, name)) == AF_ATTRIBUTE_UNIT;
}

size_t gpu_workgroup_count(const af_op *op) {
  return (uint32_t)af_attribute_integer(af_op_attribute(op, "workgroup_attributions"));
}

bool gpu_verify_attributions(const af_op *op, size_t first) {
  af_values buffers = af_values_slice(af_region_arguments(af_op_region(op, 0)), first, SIZE_MAX);
  for (size_t i = 0; i < buffers.count; i++) {
    const af_type *type = af_value_type(buffers.items[i]);
    const af_attribute *space = af_type_memory_space(type);
    const char *wanted = i < gpu_workgroup_count(op) ? "workgroup" : "private";
    if (af_type_kind_of(type) != AF_TYPE_MEMREF)
      return af_op_error(op, "expected memref type in attribution");
    if (af_attribute_is_instance(space, "gpu", "AddressSpaceAttr") &&
        strcmp(af_attribute_keyword(space), wanted) != 0)
      return af_op_error(op, "expected memory space %s in attribution", wanted);
  }
  return true;
}

bool gpu_verify_function(af_context *context, const af_op *op) {
  size_t input_count, result_count;
  const af_type *const *inputs = af_type_inputs(type_of_function(op), &input_count);
  af_type_results(type_of_function(op), &result_count);
  if (result_count && has_unit(op, "gpu.kernel"))
    return af_op_error(op, "expected void return type for kernel function");
  if (!af_region_entry(af_op_region(op, 0)))
    return af_op_error(op, "expected body with at least one block");
  af_values arguments = af_region_arguments(af_op_region(op, 0));
  if (arguments.count < input_count + gpu_workgroup_count(op))
    return af_op_error(op, "expected at least %zu arguments to body region",
                       input_count + gpu_workgroup_count(op));
  for (size_t i = 0; i < input_count; i++)
    if (af_value_type(arguments.items[i]) != inputs[i])
      return af_op_error(op, "expected body region argument #%zu to be of type '%s', got '%s'", i,
                         af_type_text(context, inputs[i]), af_value_type_text(arguments.items[i]));
  return gpu_verify_attributions(op, input_count);
}

bool gpu_verify_return(af_context *context, const af_op *op) {
  (void)context;
  size_t count;
  const af_type *const *results = af_type_results(type_of_function(af_op_parent(op)), &count);
  if (af_op_operands(op).count != count) {
    af_op_error(op, "expected %zu result operands", count);
    af_op_report(af_op_parent(op), AF_NOTE, "return type declared here");
    return false;
  }
  for (size_t i = 0; i < count; i++)
    if (af_op_operand_type(op, i) != results[i])
      return af_op_error(op, "unexpected type `'%s'' for operand #%zu",
                         af_value_type_text(af_op_operand(op, i)), i);
  return true;
}

bool gpu_verify_launch_func(af_context *context, const af_op *op) {
  (void)context;
  const af_op *module = af_op_parent(op);
  while (module && !af_op_is(module, "builtin.module"))
    module = af_op_parent(module);
  if (!module)
    return af_op_error(op, "expected to belong to a module");
  if (!has_unit(module, "gpu.container_module"))
    return af_op_error(op, "expected the closest surrounding module to have the "
                           "'gpu.container_module' attribute");
  const af_type *x = af_part_type(op, "clusterSizeX"), *y = af_part_type(op, "clusterSizeY"),
                *z = af_part_type(op, "clusterSizeZ");
  return !x || !y || !z || (x == y && x == z) ||
         af_op_error(op, "expects types of the cluster dimensions must be the same");
}

static bool verify_kernel_operands(const af_op *launch, const af_op *kernel) {
  size_t count;
  const af_type *const *inputs = af_type_inputs(type_of_function(kernel), &count);
  af_values operands = af_part_values(launch, "kernelOperands");
  if (operands.count != count)
    return af_op_error(launch, "got %zu kernel operands but expected %zu", operands.count, count);
  for (size_t i = 0; i < count; i++)
    if (af_value_type(operands.items[i]) != inputs[i])
      return af_op_error(launch, "type of function argument %zu does not match", i);
  return true;
}

static bool verify_launched_kernel(const af_op *module, const af_op *launch) {
  const af_attribute *symbol = af_op_attribute(launch, "kernel");
  const af_op *container = af_lookup_symbol_in(module, af_attribute_element(symbol, 0));
  if (af_attribute_kind_of(symbol) != AF_ATTRIBUTE_SYMBOL_REF || af_op_is(container, "gpu.binary"))
    return true;
  if (!af_op_is(container, "gpu.module"))
    return af_op_error(launch, "kernel %s '%s' is undefined", container ? "module" : "container",
                       af_attribute_string(symbol).data);
  const af_op *kernel = af_lookup_symbol_in(module, symbol);
  af_context *context = af_op_context(launch);
  if (!kernel)
    return af_op_error(launch, "kernel function '%s' is undefined",
                       af_attribute_text(context, symbol));
  if (!af_op_has_trait(kernel, "FunctionOpInterface")) {
    af_op_error(launch, "referenced kernel '%s' is not a function",
                af_attribute_text(context, symbol));
    af_op_report(kernel, AF_NOTE, "see the kernel definition here");
    return false;
  }
  if (!has_unit(kernel, "gpu.kernel"))
    return af_op_error(launch, "kernel function is missing the 'gpu.kernel' attribute");
  // The types of a kernel that has been lowered no longer match.
  return !af_op_is(kernel, "gpu.func") || verify_kernel_operands(launch, kernel);
}

// As in MLIR, only a launch that stands directly in one of the module's functions is checked.
static af_walk visit_container(void *module, const af_op *op) {
  if (op == module || af_op_parent(op) == module)
    return AF_WALK_ENTER;
  bool is_launch = af_op_is(op, "gpu.launch_func");
  return is_launch && !verify_launched_kernel(module, op) ? AF_WALK_STOP : AF_WALK_SKIP;
}

static bool verify_known_size(const af_op *op, const char *name, const af_attribute *sizes) {
  const af_type *element = af_elements_type(sizes);
  if (af_attribute_kind_of(sizes) != AF_ATTRIBUTE_DENSE_ARRAY ||
      element != af_make_integer_type(af_op_context(op), NULL, 32, AF_SIGNLESS))
    return af_op_error(op, "%s must be a dense i32 array", name);
  return af_elements_count(sizes) == 3 ||
         af_op_error(op, "%s must contain exactly 3 elements", name);
}

bool gpu_verify_attribute(af_context *context, const af_op *op, af_named_attribute attribute) {
  (void)context;
  af_string name = af_attribute_string(attribute.name);
  if (af_string_is(name, "gpu.known_block_size") || af_string_is(name, "gpu.known_grid_size") ||
      af_string_is(name, "gpu.known_cluster_size"))
    return verify_known_size(op, name.data, attribute.value);
  if (!af_string_is(name, "gpu.container_module") || !has_unit(op, name.data))
    return true;
  if (!af_op_is(op, "builtin.module"))
    return af_op_plain_error(
        op, "expected 'gpu.container_module' attribute to be attached to 'builtin.module'");
  return af_op_walk(op, visit_container, (void *)op);
}
