// The memref dialect: its table of hooks, and the ops that only tell facts about a memref.
#include "dialects/memref/memref.h"

#include "asmform/shapes.h"
#include "dialects/registry.h"

static bool verify_assume_alignment(af_context *context, const af_op *op) {
  (void)context;
  uint64_t alignment = (uint64_t)af_attribute_integer(af_op_attribute(op, "alignment"));
  return !(alignment & (alignment - 1)) || af_op_error(op, "alignment must be power of 2");
}

static const char *infer_distinct_objects(af_context *context, af_op_state *state) {
  (void)context;
  af_values operands = af_op_state_operands(state);
  for (size_t i = 0; i < operands.count; i++)
    af_op_state_add_result(state, af_value_type(operands.items[i]));
  return NULL;
}

static bool verify_distinct_objects(af_context *context, const af_op *op) {
  (void)context;
  size_t count = af_op_operands(op).count;
  bool same = count == af_op_results(op).count;
  for (size_t i = 0; same && i < count; i++)
    same = af_op_operand_type(op, i) == af_op_result_type(op, i);
  if (!same)
    return af_op_error(op, "operand types and result types must match");
  return count || af_op_error(op, "expected at least one operand");
}

// The results are the base buffer, the offset, and a size and a stride for each dimension.
static const char *infer_strided_metadata(af_context *context, af_op_state *state) {
  af_values operands = af_op_state_operands(state);
  const af_type *source = operands.count ? af_value_type(operands.items[0]) : NULL;
  if (af_type_kind_of(source) != AF_TYPE_MEMREF)
    return "expected a ranked memref";
  af_op_state_add_result(state, af_make_memref_like(context, source, (af_integers){0}, NULL));
  for (size_t i = 0; i < 1 + 2 * af_type_rank(source); i++)
    af_op_state_add_result(state, af_make_index_type(context));
  return NULL;
}

static void name_strided_metadata(af_context *context, const af_op *op, af_namer *namer) {
  (void)context;
  size_t rank = af_type_rank(af_op_operand_type(op, 0));
  af_name_value(namer, af_op_result(op, 0), AF_STRING("base_buffer"));
  af_name_value(namer, af_op_result(op, 1), AF_STRING("offset"));
  af_name_value(namer, af_op_result(op, 2), AF_STRING("sizes"));
  af_name_value(namer, af_op_result(op, 2 + rank), AF_STRING("strides"));
}

static const af_op_hooks ops[] = {
    {"memref.alloc", .verify = memref_verify_alloc, .result_name = "alloc"},
    {"memref.alloca", .verify = memref_verify_alloca, .result_name = "alloca"},
    {"memref.alloca_scope", .parse = memref_parse_alloca_scope, .print = memref_print_alloca_scope,
     .verify_regions = memref_verify_alloca_scope},
    {"memref.assume_alignment", .verify = verify_assume_alignment, .result_name = "assume_align"},
    {"memref.atomic_rmw", .verify = memref_verify_atomic_rmw},
    {"memref.atomic_yield", .verify = memref_verify_atomic_yield},
    {"memref.cast", .verify_before_traits = memref_verify_cast, .result_name = "cast"},
    {"memref.collapse_shape", .verify = memref_verify_collapse_shape,
     .result_name = "collapse_shape"},
    {"memref.dim", .result_name = "dim"},
    {"memref.distinct_objects", .infer_results = infer_distinct_objects,
     .verify = verify_distinct_objects},
    {"memref.dma_start", .parse = memref_parse_dma_start, .print = memref_print_dma_start,
     .verify = memref_verify_dma_start},
    {"memref.dma_wait", .verify = memref_verify_dma_wait},
    {"memref.expand_shape", .verify = memref_verify_expand_shape, .result_name = "expand_shape"},
    {"memref.extract_aligned_pointer_as_index", .result_name = "intptr"},
    {"memref.extract_strided_metadata", .infer_results = infer_strided_metadata,
     .name_values = name_strided_metadata},
    {"memref.generic_atomic_rmw", .parse = memref_parse_generic_atomic_rmw,
     .print = memref_print_generic_atomic_rmw, .verify = memref_verify_generic_atomic_rmw},
    {"memref.get_global", .verify_symbol_uses = memref_verify_get_global},
    {"memref.global", .verify = memref_verify_global},
    {"memref.load", .verify = memref_verify_load},
    {"memref.memory_space_cast", .verify_before_traits = memref_verify_memory_space_cast,
     .result_name = "memspacecast"},
    {"memref.prefetch", .parse = memref_parse_prefetch, .print = memref_print_prefetch,
     .verify = memref_verify_prefetch},
    {"memref.realloc", .verify = memref_verify_realloc},
    {"memref.reinterpret_cast", .verify = memref_verify_reinterpret_cast,
     .result_name = "reinterpret_cast"},
    {"memref.reshape", .verify = memref_verify_reshape, .result_name = "reshape"},
    {"memref.store", .verify = memref_verify_store},
    {"memref.subview", .verify = memref_verify_subview, .result_name = "subview"},
    {"memref.transpose", .parse = memref_parse_transpose, .print = memref_print_transpose,
     .verify = memref_verify_transpose, .result_name = "transpose"},
    {"memref.view", .verify = memref_verify_view, .result_name = "view"},
    {0},
};

static const af_directive_hook directives[] = {
    {"GlobalMemrefOpTypeAndInitialValue", "attribute attribute", memref_parse_global_value,
     memref_print_global_value},
    {0},
};

const af_dialect_hooks memref_hooks = {.dialect = "memref", .directives = directives, .ops = ops};
