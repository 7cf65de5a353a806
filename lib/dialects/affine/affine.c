// The hooks of MLIR's affine dialect.
#include "dialects/affine/ops.h"
#include "dialects/registry.h"

#define HAND_WRITTEN(stem) .parse = parse_##stem, .print = print_##stem, .verify = verify_##stem
#define MIN_MAX                                                                                    \
  .parse = parse_affine_min_max, .print = print_affine_apply, .verify = verify_affine_min_max

static const af_op_hooks ops[] = {
    {"affine.apply", HAND_WRITTEN(affine_apply), .parts = "map mapOperands"},
    {"affine.delinearize_index", .verify = verify_affine_delinearize,
     .parts = "dynamic_basis static_basis"},
    {"affine.dma_start", HAND_WRITTEN(affine_dma_start)},
    {"affine.dma_wait", HAND_WRITTEN(affine_dma_wait)},
    {"affine.for", .parse = parse_affine_for, .print = print_affine_for,
     .verify_regions = verify_affine_for, .parts = "lowerBoundOperands upperBoundOperands inits",
     .methods = affine_for_methods},
    {"affine.if", HAND_WRITTEN(affine_if), .parts = "condition thenRegion elseRegion",
     .methods = AF_METHODS({"getSuccessorRegions", .call = af_regions_run_once})},
    {"affine.linearize_index", .verify = verify_affine_linearize,
     .parts = "multi_index dynamic_basis static_basis"},
    {"affine.load", HAND_WRITTEN(affine_load), .parts = "memref indices map"},
    {"affine.max", MIN_MAX, .parts = "map operands"},
    {"affine.min", MIN_MAX, .parts = "map operands"},
    {"affine.parallel", HAND_WRITTEN(affine_parallel), .parts = "mapOperands"},
    {"affine.prefetch", HAND_WRITTEN(affine_prefetch), .parts = "memref indices map"},
    {"affine.store", HAND_WRITTEN(affine_store), .parts = "value memref indices map"},
    {"affine.vector_load", HAND_WRITTEN(affine_load), .parts = "memref indices map"},
    {"affine.vector_store", HAND_WRITTEN(affine_store), .parts = "value memref indices map"},
    {"affine.yield", .verify = verify_affine_yield},
    {0},
};

const af_dialect_hooks affine_hooks = {.dialect = "affine", .ops = ops};
