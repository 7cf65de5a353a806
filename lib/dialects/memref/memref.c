// The memref dialect: its table of hooks, and the ops that only tell facts about a memref.
#include "dialects/memref/memref.h"

#include "dialects/common/slices.h"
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
  af_values operands = af_op_state_part_values(state, "source");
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
  size_t rank = af_type_rank(af_part_type(op, "source"));
  af_name_value(namer, af_op_result(op, 0), AF_STRING("base_buffer"));
  af_name_value(namer, af_op_result(op, 1), AF_STRING("offset"));
  af_name_value(namer, af_op_result(op, 2), AF_STRING("sizes"));
  af_name_value(namer, af_op_result(op, 2 + rank), AF_STRING("strides"));
}

static af_datum reinterpreted_ranks(af_context *context, const af_datum *arguments, size_t count) {
  (void)count;
  return slice_ranks(context, 1, af_type_rank(af_op_result_type(arguments[0].op, 0)));
}

static af_datum source_ranks(af_context *context, const af_datum *arguments, size_t count) {
  (void)count;
  size_t rank = af_type_rank(af_part_type(arguments[0].op, "source"));
  return slice_ranks(context, rank, rank);
}

static const af_op_hooks ops[] = {
    {"memref.alloc", .verify = memref_verify_alloc, .parts = "dynamicSizes symbolOperands"},
    {"memref.alloca", .verify = memref_verify_alloca, .parts = "dynamicSizes symbolOperands"},
    {"memref.alloca_scope", .parse = memref_parse_alloca_scope, .print = memref_print_alloca_scope,
     .methods = AF_METHODS({"getSuccessorRegions", .call = af_regions_run_once})},
    {"memref.assume_alignment", .verify = verify_assume_alignment, .parts = "alignment"},
    {"memref.atomic_rmw", .verify = memref_verify_atomic_rmw, .parts = "kind value memref indices"},
    {"memref.atomic_yield", .verify = memref_verify_atomic_yield, .parts = "result"},
    {"memref.cast", .methods = AF_METHODS({"areCastCompatible", .call = memref_casts_shape})},
    {"memref.collapse_shape", .verify = memref_verify_collapse_shape, .parts = "src reassociation"},
    {"memref.distinct_objects", .infer_results = infer_distinct_objects,
     .verify = verify_distinct_objects, .parts = "operands"},
    {"memref.dma_start", .parse = memref_parse_dma_start, .print = memref_print_dma_start,
     .verify = memref_verify_dma_start, .parts = "operands"},
    {"memref.dma_wait", .verify = memref_verify_dma_wait, .parts = "tagMemRef tagIndices"},
    {"memref.expand_shape", .verify = memref_verify_expand_shape,
     .parts = "src output_shape static_output_shape reassociation"},
    {"memref.extract_strided_metadata", .infer_results = infer_strided_metadata,
     .name_values = name_strided_metadata, .parts = "source"},
    {"memref.generic_atomic_rmw", .parse = memref_parse_generic_atomic_rmw,
     .print = memref_print_generic_atomic_rmw, .verify = memref_verify_generic_atomic_rmw,
     .parts = "memref indices atomic_body"},
    {"memref.get_global", .verify_symbol_uses = memref_verify_get_global, .parts = "name"},
    {"memref.global", .verify = memref_verify_global, .parts = "type initial_value"},
    {"memref.load", .verify = memref_verify_load, .parts = "memref indices"},
    {"memref.memory_space_cast", .parts = "source dest",
     .methods = AF_METHODS({"areCastCompatible", .call = memref_casts_space},
                           {"getSourcePtr", .part = "source"}, {"getTargetPtr", .part = "dest"})},
    {"memref.prefetch", .parse = memref_parse_prefetch, .print = memref_print_prefetch,
     .verify = memref_verify_prefetch, .parts = "memref indices"},
    {"memref.realloc", .verify = memref_verify_realloc, .parts = "source dynamicResultSize"},
    {"memref.reinterpret_cast", .verify = memref_verify_reinterpret_cast,
     .parts = "source " SLICE_PARTS,
     .methods = AF_METHODS({"getArrayAttrMaxRanks", .call = reinterpreted_ranks})},
    {"memref.reshape", .verify = memref_verify_reshape, .parts = "source shape"},
    {"memref.store", .verify = memref_verify_store, .parts = "memref indices"},
    {"memref.subview", .verify = memref_verify_subview, .parts = "source " SLICE_PARTS,
     .methods = AF_METHODS({"getArrayAttrMaxRanks", .call = source_ranks})},
    {"memref.transpose", .parse = memref_parse_transpose, .print = memref_print_transpose,
     .verify = memref_verify_transpose, .parts = "in permutation"},
    {"memref.view", .verify = memref_verify_view, .parts = "source sizes"},
    {0},
};

static const af_directive_hook directives[] = {
    {"GlobalMemrefOpTypeAndInitialValue", "attribute attribute", memref_parse_global_value,
     memref_print_global_value},
    {0},
};

const af_dialect_hooks memref_hooks = {.dialect = "memref", .directives = directives, .ops = ops};
