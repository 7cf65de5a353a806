// The checks of the transform dialect that are one condition each.

def : Function<"transform::isPermutation", "$list",
               "equal(sorted(concat($list)), range($list.size()))">;
def : Function<"transform::integersOf", "$array",
               "map_range($array, [](auto item) { return item.getInt(); })">;

def : Check<"ParamType", "isa<IntegerType>($type) && $type.getWidth() <= 64",
            "only supports integer types with width <=64">;

def : Check<"transform.alternatives", [{
  all_of($alternatives, [](auto region) {
    auto last = region.front().getTerminator();
    return !last || equal(last.getOperandTypes(), type($results));
  })
}], "expects terminator operands to have the same type as results of the operation">;

def : Check<"transform.foreach_match", "$matchers.size() == $actions.size()",
            "expected the same number of matchers and actions">;
def : Check<"transform.foreach_match", "!$matchers.empty()",
            "expected at least one match/action pair">;

def : Check<"transform.split_handle",
            "!qualified($overflow_result) || ($overflow_result >= 0 && "
            "$overflow_result < $results.size())",
            "overflow_result is not a valid result index">;

defvar positioned = "transform.get_operand transform.get_result transform.match.structured.dim "
                    "transform.match.structured.init transform.match.structured.input";
def : Check<positioned, "!$is_all || !$is_inverted",
            "cannot request both 'all' and 'inverted' values in the list">;
def : Check<positioned, "!$is_all || $raw_position_list.empty()",
            "cannot both request 'all' and specific values in the list">;
def : Check<positioned, "$is_all || !$raw_position_list.empty()",
            "must request specific values in the list if 'all' is not specified">;

// The transforms of linalg.

def : Check<"transform.structured.interchange", "isPermutation($iterator_interchange)",
            "expects iterator_interchange to be a permutation, found ${$iterator_interchange}">;
def : Check<"transform.structured.hoist_pad transform.structured.hoist_pad.build_packing_loop_nest",
            "isPermutation($transpose)",
            "expects transpose to be a permutation, found ${$transpose}">;
def : Check<"transform.structured.pack_greedily", "isPermutation($matmul_inner_dims_order)",
            "\"matmul_inner_dims_order\" is not a valid permutation">;
def : Check<"transform.structured.pack_transpose", "isPermutation($inner_perm)",
            "\"inner_perm\" is not a valid permutation">;
def : Check<"transform.structured.pack_transpose", "isPermutation($outer_perm)",
            "\"outer_perm\" is not a valid permutation">;
def : Check<"transform.structured.pack_transpose", "!$inner_perm.empty() || !$outer_perm.empty()",
            " at least one of \"inner_perm\" or \"outer_perm\" must be specified">;

def : Check<"transform.structured.pad", [{
  all_of(integersOf(qualified($nofold_flags) ? qualified($nofold_flags) : {}),
         [](auto flag) { return flag == 0 || flag == 1; })
}], "expects nofold_flags to contain booleans (0/1), found ${qualified($nofold_flags)}">;
def : Check<"transform.structured.pad", [{
  all_of(integersOf(qualified($padding_dimensions) ? qualified($padding_dimensions) : {}),
         [](auto dimension) { return dimension >= 0; })
}], "expects padding_dimensions to contain positive integers, found "
    "${qualified($padding_dimensions)}">;
def : Check<"transform.structured.pad",
            "$static_pad_to_multiple_of.empty() || "
            "$static_pad_to_multiple_of.size() == $padding_dimensions.size()",
            "expects as many multiples as padding_dimensions">;

def : Check<"transform.structured.fuse",
            "$static_tile_sizes.size() - count($static_tile_sizes, 0) == $loops.size()",
            "expects ${$static_tile_sizes.size() - count($static_tile_sizes, 0)} loop results">;

def : Check<"transform.structured.split",
            "($static_chunk_sizes == ShapedType::kDynamic) == ($dynamic_chunk_sizes != nullptr)",
            "expects either a dynamic or a static split point to be provided">;

def : Check<"transform.structured.tile_using_for", "$static_sizes.size() == $scalable_sizes.size()",
            "expected same number of sizes (${$static_sizes.size()}) and scalable sizes "
            "(${$scalable_sizes.size()})">;
def : Check<"transform.structured.tile_using_for",
            "$static_sizes.size() - count($static_sizes, 0) == $loops.size()",
            "expected number of loops to tile (${$static_sizes.size() - count($static_sizes, 0)}) "
            "to match number of `loops` results (${$loops.size()})">;

def : Check<"transform.structured.tile_using_forall",
            "$static_num_threads.empty() || !$packed_num_threads",
            "num_threads and packed_num_threads are mutually exclusive">;
def : Check<"transform.structured.tile_using_forall",
            "$static_tile_sizes.empty() || !$packed_tile_sizes",
            "tile_sizes and packed_tile_sizes are mutually exclusive">;
def : Check<"transform.structured.tile_using_forall", [{
  !$static_num_threads.empty() || $packed_num_threads || !$static_tile_sizes.empty() ||
  $packed_tile_sizes
}], "either (packed_)num_threads or (packed_)tile_sizes must be specified">;

def : Check<"transform.structured.vectorize",
            "$static_vector_sizes.size() == $scalable_sizes.size()",
            "expected same number of vector sizes (${$static_vector_sizes.size()}) and scalable "
            "sizes (${$scalable_sizes.size()})">;

def : Check<"transform.structured.multitile_sizes", "all_equal(type(results))",
            "expects all results type to be the same">;
def : Check<"transform.structured.continuous_tile_sizes", "all_equal(type(results))",
            "expects all results type to be the same">;
