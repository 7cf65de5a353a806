// The hooks of MLIR's affine dialect.
#include "dialects/affine/ops.h"
#include "dialects/registry.h"

#define HAND_WRITTEN(stem) .parse = parse_##stem, .print = print_##stem, .verify = verify_##stem
#define MIN_MAX                                                                                    \
  .parse = parse_affine_min_max, .print = print_affine_apply, .verify = verify_affine_min_max

static const af_op_hooks ops[] = {
    {"affine.apply", HAND_WRITTEN(affine_apply)},
    {"affine.delinearize_index", .verify = verify_affine_delinearize},
    {"affine.dma_start", HAND_WRITTEN(affine_dma_start)},
    {"affine.dma_wait", HAND_WRITTEN(affine_dma_wait)},
    {"affine.for", .parse = parse_affine_for, .print = print_affine_for,
     .verify_regions = verify_affine_for},
    {"affine.if", HAND_WRITTEN(affine_if), .verify_regions = verify_affine_if_regions},
    {"affine.linearize_index", .verify = verify_affine_linearize},
    {"affine.load", HAND_WRITTEN(affine_load)},
    {"affine.max", MIN_MAX},
    {"affine.min", MIN_MAX},
    {"affine.parallel", HAND_WRITTEN(affine_parallel)},
    {"affine.prefetch", HAND_WRITTEN(affine_prefetch)},
    {"affine.store", HAND_WRITTEN(affine_store)},
    {"affine.vector_load", HAND_WRITTEN(affine_load)},
    {"affine.vector_store", HAND_WRITTEN(affine_store)},
    {"affine.yield", .verify = verify_affine_yield},
    {0},
};

const af_dialect_hooks affine_hooks = {.dialect = "affine", .ops = ops};
