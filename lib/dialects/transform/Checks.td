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

// Which handles an op consumes is C++, so these are only the common cases among MLIR's own ops.
def : Function<"transform::consumedBy", "$op", [{
  auto name = split($op.getName().getStringRef(), ".");
  auto last = name.back();
  if (name[0] != "transform" || name.size() != 3 || !contains({"loop", "structured"}, name[1]))
    return {};
  if (contains({"fuse", "fuse_into_containing_op", "pack", "pad", "pad_tiling_interface", "split",
                "tile_using_for", "tile_using_forall", "vectorize"}, last))
    return {$op.getOperand(0)};
  return hasTrait($op, "FunctionalStyleTransformOpTrait") ? $op.getOperands() : {};
}]>;
def : Function<"transform::consumedButReadonly", "$body, $attrs", [{
  if ($body.empty() || !$attrs) return {};
  auto consumed = flatten(map_range($body.front().getOperations(),
                                    [](auto op) { return consumedBy(op); }));
  return filter(range($body.getNumArguments()), [](auto i) {
    return $attrs[i].get("transform.readonly") && contains(consumed, $body.getArgument(i));
  });
}]>;
let namesOp = 0 in
def : Check<"transform.named_sequence", "consumedButReadonly($body, qualified($arg_attrs)).empty()",
            "argument #${consumedButReadonly($body, qualified($arg_attrs))[0]} is consumed in the "
            "body but is not marked as such">;

multiclass Positions<string ops, string values> {
  def : Check<ops, "!$is_all || !$is_inverted",
              "cannot request both 'all' and 'inverted' values in the list">;
  def : Check<ops, "!$is_all || " # values # ".empty()",
              "cannot both request 'all' and specific values in the list">;
  def : Check<ops, "$is_all || !" # values # ".empty()",
              "must request specific values in the list if 'all' is not specified">;
  def : Check<ops, "from_first_repeat(" # values # ", {}).empty()",
              "expected the listed values to be unique">;
}
defm : Positions<"transform.get_operand transform.get_result transform.match.structured.init "
                 "transform.match.structured.input", "$raw_position_list">;
defm : Positions<"transform.match.structured.dim", "$raw_dim_list">;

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

def : Check<"transform.structured.pad",
            "!qualified($transpose_paddings) || all_of(qualified($transpose_paddings), "
            "[](auto order) { return isPermutation(integersOf(order)); })",
            "expects transpose_paddings to be a permutation">;
def : Check<"transform.structured.pad", [{
  contains({"bufferization.materialize_in_destination", "linalg.copy", "none"}, $copy_back_op)
}], "invalid copy_back_op">;

def : Check<"transform.structured.bufferize_to_allocation", [{
  contains({"bufferization.materialize_in_destination", "linalg.copy", "memref.copy"}, $memcpy_op)
}], "unsupported memcpy op">;
def : Check<"transform.structured.bufferize_to_allocation",
            "contains({'memref.alloc', 'memref.alloca'}, $alloc_op)", "unsupported alloc op">;

def : Function<"transform::fusedLoops", "$sizes, $use_forall",
               "$use_forall ? 1 : $sizes.size() - count($sizes, 0)">;
def : Check<"transform.structured.fuse", [{
  auto order = filter($static_tile_interchange, [](auto i) { return ShapedType::isStatic(i); });
  return $static_tile_interchange.size() <= $static_tile_sizes.size() &&
         all_of(order, [](auto i) {
           return i >= 0 && i < $static_tile_sizes.size() && count(order, i) == 1;
         });
}], "expects interchange values to be in range [0, ${$static_tile_sizes.size()}), each once">;
def : Check<"transform.structured.fuse",
            "fusedLoops($static_tile_sizes, $use_forall) == $loops.size()",
            "expects ${fusedLoops($static_tile_sizes, $use_forall)} loop results">;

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

// The matchers of linalg.

def : Check<"transform.match.structured", "$body_region.getNumArguments() == 1",
            "expected one body argument">;
def : Check<"transform.match.structured.body", [{
  count_if({"reduction_position", "passthrough", "elementwise", "contraction"},
           [](auto name) { return $_op.hasAttr(name); }) <= 1
}], "only one of {\"reduction_position\", \"passthrough\", \"elementwise\", \"contraction\"} is "
    "allowed">;
def : Check<"transform.match.structured.dim", "!$parallel || !$reduction",
            "cannot request the same dimension to be both parallel and reduction">;
def : Check<"transform.match.structured.init transform.match.structured.input",
            "!$permutation || !$projected_permutation",
            "\"permutation\" and \"projected_permutation\" are mutually exclusive">;
def : Check<"transform.match.structured.init transform.match.structured.input",
            "$raw_position_list.size() <= 1 || !$result",
            "cannot bind multiple inputs/inits to the same value">;
def : Check<"transform.match.structured.result",
            "($any || $single) == isa<TransformHandleTypeInterface>(type($result))",
            "expects either the any/single keyword or the type value handle result type">;
def : Check<"transform.match.structured.result", "!$any || !$single",
            "'any' and 'single' are mutually exclusive">;

// Other extensions.

def : Check<"transform.affine.simplify_bounded_affine_ops",
            "$lower_bounds.size() == $bounded_values.size()",
            "incorrect number of lower bounds, expected ${$bounded_values.size()} but found "
            "${$lower_bounds.size()}">;
def : Check<"transform.affine.simplify_bounded_affine_ops",
            "$upper_bounds.size() == $bounded_values.size()",
            "incorrect number of upper bounds, expected ${$bounded_values.size()} but found "
            "${$upper_bounds.size()}">;

def : Check<"transform.bufferization.one_shot_bufferize",
            "contains({'linalg.copy', 'memref.copy'}, $memcpy_op)", "unsupported memcpy op">;
def : Check<"transform.bufferization.one_shot_bufferize",
            "!$print_conflicts || $test_analysis_only",
            "'print_conflicts' requires 'test_analysis_only'">;
def : Check<"transform.bufferization.one_shot_bufferize",
            "!$dump_alias_sets || $test_analysis_only",
            "'dump_alias_sets' requires 'test_analysis_only'">;

def : Check<"transform.func.cast_and_call", "qualified($function_name) || $function",
            "expected a function handle or name to call">;
def : Check<"transform.func.cast_and_call", "!qualified($function_name) || !$function",
            "function handle and name are mutually exclusive">;

def : Check<"transform.gpu.map_forall_to_blocks", "$grid_dims.empty() || $grid_dims.size() == 3",
            "transform requires empty or size-3 grid_dims">;
