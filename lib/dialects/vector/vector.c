// The hooks of MLIR's vector dialect.
#include "dialects/registry.h"
#include "dialects/vector/maskable.h"
#include "dialects/vector/ops.h"

#define HAND_WRITTEN(stem) .parse = parse_##stem, .print = print_##stem, .verify = verify_##stem

static const af_op_hooks ops[] = {
    {"vector.bitcast", .verify = verify_vector_bitcast, .parts = "source"},
    {"vector.broadcast", .verify = verify_vector_broadcast, .parts = "source"},
    {"vector.compressstore", .verify = verify_vector_compressed,
     .parts = "base indices mask valueToStore"},
    {"vector.constant_mask", .verify = verify_vector_constant_mask, .parts = "mask_dim_sizes"},
    {"vector.contract", HAND_WRITTEN(vector_contract), .parts = "lhs rhs acc kind",
     .methods = AF_METHODS({"getExpectedMaskType", .call = contraction_mask})},
    {"vector.create_mask", .verify = verify_vector_create_mask, .parts = "operands"},
    {"vector.expandload", .verify = verify_vector_compressed,
     .parts = "base indices mask pass_thru"},
    {"vector.extract", .verify = verify_vector_extract, .infer_results = infer_vector_extract,
     .methods = AF_METHODS({"isCompatibleReturnTypes", .call = vector_extract_takes_types}),
     .parts = "source dynamic_position static_position"},
    {"vector.extract_strided_slice", .verify = verify_vector_extract_slice,
     .parts = "source offsets sizes strides"},
    {"vector.gather", .verify = verify_vector_scattered,
     .parts = "base offsets indices mask pass_thru",
     .methods = AF_METHODS({"getExpectedMaskType", .call = gather_mask})},
    {"vector.insert", .verify = verify_vector_insert,
     .parts = "valueToStore dest dynamic_position static_position"},
    {"vector.insert_strided_slice", .verify = verify_vector_insert_slice,
     .parts = "valueToStore dest offsets strides"},
    {"vector.load", .verify = verify_vector_contiguous, .parts = "base indices"},
    {"vector.mask", HAND_WRITTEN(vector_mask), .parts = "mask passthru"},
    {"vector.maskedload", .verify = verify_vector_masked, .parts = "base indices mask pass_thru"},
    {"vector.maskedstore", .verify = verify_vector_masked,
     .parts = "base indices mask valueToStore"},
    {"vector.multi_reduction", .verify = verify_vector_multi_reduction,
     .parts = "source reduction_dims",
     .methods = AF_METHODS({"getExpectedMaskType", .call = source_mask})},
    {"vector.outerproduct", HAND_WRITTEN(vector_outerproduct), .parts = "lhs rhs acc kind",
     .methods = AF_METHODS({"getExpectedMaskType", .call = result_mask})},
    {"vector.reduction", .verify = verify_vector_reduction, .parts = "vector kind",
     .methods = AF_METHODS({"getExpectedMaskType", .call = vector_mask})},
    {"vector.scan", .verify = verify_vector_scan, .parts = "source initial_value kind"},
    {"vector.scatter", .verify = verify_vector_scattered,
     .parts = "base offsets indices mask valueToStore"},
    {"vector.shape_cast", .verify = verify_vector_shape_cast, .parts = "source"},
    {"vector.shuffle", .infer_results = infer_vector_shuffle, .verify = verify_vector_shuffle,
     .parts = "v1 v2 mask"},
    {"vector.store", .verify = verify_vector_contiguous, .parts = "valueToStore base indices"},
    {"vector.to_elements", .infer_results = infer_vector_to_elements, .parts = "source"},
    {"vector.transfer_read", HAND_WRITTEN(vector_transfer_read),
     .parts = "base indices padding mask",
     .methods = AF_METHODS({"getExpectedMaskType", .call = transfer_mask},
                           {"supportsPassthru", .call = af_always},
                           {"getDpsInitsMutable", .call = af_no_values})},
    {"vector.transfer_write", HAND_WRITTEN(vector_transfer_write),
     .parts = "valueToStore base indices mask",
     .methods = AF_METHODS({"getExpectedMaskType", .call = transfer_mask},
                           {"getDpsInitsMutable", .part = "base"})},
    {"vector.transpose", .verify = verify_vector_transpose, .parts = "vector permutation"},
    {"vector.type_cast", .verify = verify_vector_type_cast, .parts = "memref"},
    {0},
};

static af_datum never(af_context *context, const af_datum *arguments, size_t count) {
  (void)context, (void)arguments, (void)count;
  return af_datum_integer(false);
}

static const af_trait_hooks traits[] = {
    {"vector::MaskableOpInterface",
     .methods = AF_METHODS({.name = "getExpectedMaskType"}, {"supportsPassthru", .call = never})},
    {0},
};

const af_dialect_hooks vector_hooks = {.dialect = "vector", .ops = ops, .traits = traits};
