// The table of stock traits and interfaces, and their default methods.
#include "dialects/stock/interfaces/interfaces.h"

// A constant op folds to the attribute that it holds.
static af_datum fold_constant(af_context *context, const af_datum *arguments, size_t count) {
  (void)context, (void)count;
  const af_attribute *value = af_op_attribute_or_default(arguments[0].op, "value");
  return value ? af_datum_attribute(value) : af_datum_unknown();
}

static af_datum are_same_type(af_context *context, const af_datum *arguments, size_t count) {
  (void)context;
  return count == 3 ? af_datum_integer(arguments[1].type == arguments[2].type) : af_datum_unknown();
}

static af_datum results_for_parent(af_context *context, const af_datum *arguments, size_t count) {
  bool is_parent = count == 2 && arguments[1].integer == AF_PARENT;
  return (is_parent ? af_all_results : af_no_values)(context, arguments, count);
}

static af_datum nothing(af_context *context, const af_datum *arguments, size_t count) {
  (void)context, (void)arguments, (void)count;
  return af_datum_null();
}

static af_datum graph_region(af_context *context, const af_datum *arguments, size_t count) {
  (void)context, (void)arguments, (void)count;
  return af_datum_integer(AF_GRAPH_REGION);
}

static const af_method region_branch_methods[] = {
    {.name = "getSuccessorRegions"},
    {"getSuccessorInputs", .call = results_for_parent},
    {"getEntrySuccessorOperands", .call = af_no_values},
    {"areTypesCompatible", .call = are_same_type},
    {0},
};

static const af_method loop_methods[] = {
    {"getInitsMutable", .call = af_no_values},
    {"getRegionIterArgs", .call = af_no_values},
    {"getYieldedValuesMutable", .call = nothing},
    {"getLoopResults", .call = nothing},
    {0},
};

static const af_method slice_methods[] = {
    {.name = "getArrayAttrMaxRanks"},
    {.name = "getOffsets"},
    {.name = "getSizes"},
    {.name = "getStrides"},
    {.name = "getStaticOffsets"},
    {.name = "getStaticSizes"},
    {.name = "getStaticStrides"},
    {0},
};

const af_trait_hooks stock_traits[] = {
    {"BranchOpInterface", .verify = verify_branch,
     .methods = AF_METHODS({.name = "getSuccessorOperands"},
                           {"areTypesCompatible", .call = are_same_type})},
    {"CastOpInterface", .verify = verify_cast,
     .methods = AF_METHODS({.name = "areCastCompatible"})},
    {"ConstantLike", .methods = AF_METHODS({"fold", .call = fold_constant})},
    {"DestinationStyleOpInterface", .verify_regions = verify_destination_style,
     .methods = AF_METHODS({.name = "getDpsInitsMutable"})},
    {"HasOnlyGraphRegion", .methods = AF_METHODS({"getRegionKind", .call = graph_region})},
    {"InParallelOpInterface", .verify = verify_in_parallel},
    {"LoopLikeOpInterface", .verify_regions = verify_loop, .methods = loop_methods},
    {"MemRefLayoutAttrInterface", .methods = AF_METHODS({.name = "getAffineMap"})},
    {"MemorySpaceCastOpInterface", .verify = verify_memory_space_cast,
     .methods = AF_METHODS({.name = "getSourcePtr"}, {.name = "getTargetPtr"})},
    {"OffsetSizeAndStrideOpInterface", .verify = verify_offsets_sizes_and_strides,
     .methods = slice_methods},
    {"RegionBranchOpInterface", .verify_regions = verify_region_branch,
     .methods = region_branch_methods},
    {"RegionBranchTerminatorOpInterface",
     .methods = AF_METHODS({.name = "getMutableSuccessorOperands"})},
    {"RegionKindInterface", .methods = AF_METHODS({.name = "getRegionKind"})},
    {"ReturnLike", .methods = AF_METHODS({"getMutableSuccessorOperands", .call = af_all_operands})},
    {"ShapedDimOpInterface", .verify = verify_shaped_dim},
    {"ShapedType",
     .methods = AF_METHODS({.name = "hasRank"}, {.name = "getShape"}, {.name = "getElementType"})},
    {"SubsetExtractionOpInterface", .verify = verify_subset_extraction},
    {"SubsetOpInterface", .verify = verify_subset},
    {"WeightedBranchOpInterface", .verify = verify_branch_weights,
     .methods = AF_METHODS({"getWeights", .part = "branch_weights"})},
    {"WeightedRegionBranchOpInterface", .verify = verify_region_weights,
     .methods = AF_METHODS({"getWeights", .part = "region_weights"})},
    {0},
};
