// The hooks of MLIR's vector dialect.
#include "asmform/shapes.h"
#include "dialects/registry.h"
#include "dialects/vector/ops.h"

#define HAND_WRITTEN(stem) .parse = parse_##stem, .print = print_##stem, .verify = verify_##stem

static const af_op_hooks ops[] = {
    {"vector.bitcast", .verify = verify_vector_bitcast},
    {"vector.broadcast", .verify = verify_vector_broadcast},
    {"vector.compressstore", .verify = verify_vector_compressed},
    {"vector.constant_mask", .verify = verify_vector_constant_mask},
    {"vector.contract", HAND_WRITTEN(vector_contract)},
    {"vector.create_mask", .verify = verify_vector_create_mask},
    {"vector.expandload", .verify = verify_vector_compressed},
    {"vector.extract", .verify = verify_vector_extract,
     .verify_regions = verify_vector_extract_result},
    {"vector.extract_strided_slice", .verify = verify_vector_extract_slice},
    {"vector.gather", .verify = verify_vector_scattered},
    {"vector.insert", .verify = verify_vector_insert},
    {"vector.insert_strided_slice", .verify = verify_vector_insert_slice},
    {"vector.load", .verify = verify_vector_load},
    {"vector.mask", HAND_WRITTEN(vector_mask)},
    {"vector.maskedload", .verify = verify_vector_masked},
    {"vector.maskedstore", .verify = verify_vector_masked},
    {"vector.multi_reduction", .verify = verify_vector_multi_reduction},
    {"vector.outerproduct", HAND_WRITTEN(vector_outerproduct)},
    {"vector.reduction", .verify = verify_vector_reduction},
    {"vector.scan", .verify = verify_vector_scan},
    {"vector.scatter", .verify = verify_vector_scattered},
    {"vector.shape_cast", .verify = verify_vector_shape_cast},
    {"vector.shuffle", .infer_results = infer_vector_shuffle, .verify = verify_vector_shuffle},
    {"vector.store", .verify = verify_vector_store},
    {"vector.to_elements", .infer_results = infer_vector_to_elements},
    {"vector.transfer_read", HAND_WRITTEN(vector_transfer_read)},
    {"vector.transfer_write", HAND_WRITTEN(vector_transfer_write),
     .verify_regions = verify_vector_transfer_result},
    {"vector.transpose", .verify = verify_vector_transpose},
    {"vector.type_cast", .verify = verify_vector_type_cast},
    {"vector.vscale", .result_name = "vscale"},
    {0},
};

const af_dialect_hooks vector_hooks = {.dialect = "vector", .ops = ops};
