// What the C++ verifiers of the sparse_tensor dialect check. The format of a level is its text.

def : Function<"isSingleton", "$level", "$level.starts_with('singleton')">;
def : Function<"hasPositions", "$level", "$level.contains('compressed')">;
def : Function<"isStructured", "$level", "$level.starts_with('structured')">;
// Whether the level keeps its coordinates in the array of the level before it.
def : Function<"isInterleaved", "$level", "isSingleton($level) && !$level.contains('soa')">;

//===- Encodings ------------------------------------------------------------------------------===//

class EncodingCheck<string condition, string message>
    : Check<"SparseTensorEncodingAttr", condition, message>;

// Each level, with the one before it.
def : Function<"neighbours", "$levels", "zip($levels.drop_back(), $levels.drop_front())">;

def : EncodingCheck<[{
  all_of($lvlTypes, [](auto level) {
    return !level.contains('(') || hasPositions(level) || isSingleton(level);
  })
}], "invalid level type: level format doesn't support the properties">;
def : EncodingCheck<"contains({0, 8, 16, 32, 64}, $posWidth)",
                    "unexpected position bitwidth: ${$posWidth}">;
def : EncodingCheck<"contains({0, 8, 16, 32, 64}, $crdWidth)",
                    "unexpected coordinate bitwidth: ${$crdWidth}">;
def : EncodingCheck<"!$lvlTypes.empty()", "expected a non-empty array for lvlTypes">;
def : EncodingCheck<[{
  !isSingleton($lvlTypes[0]) && all_of(neighbours($lvlTypes), [](auto pair) {
    return !isSingleton(pair[1]) || isSingleton(pair[0]) || hasPositions(pair[0]);
  })
}], "expected compressed or loose_compressed level before singleton level">;
def : EncodingCheck<[{
  all_of(neighbours($lvlTypes), [](auto pair) {
    return !isSingleton(pair[0]) || !isSingleton(pair[1]) ||
           isInterleaved(pair[0]) == isInterleaved(pair[1]);
  })
}], "expected all singleton lvlTypes stored in the same memory layout (SoA vs AoS).">;
def : EncodingCheck<[{
  all_of(neighbours($lvlTypes), [](auto pair) { return pair[0] == "batch" || pair[1] != "batch"; })
}], "Batch lvlType can only be leading levels.">;
def : EncodingCheck<[{
  all_of($lvlTypes, [](auto level) { return !level.contains("soa") || isSingleton(level); })
}], "SoA is only applicable to singleton lvlTypes.">;
def : EncodingCheck<"none_of($lvlTypes.drop_back(), [](auto l) { return isStructured(l); })",
                    "expected n_out_of_m to be the last level type">;
def : EncodingCheck<[{
  !isStructured($lvlTypes.back()) || count($lvlTypes, "dense") == $lvlTypes.size() - 1
}], "expected all dense lvlTypes before a n_out_of_m level">;
def : EncodingCheck<"$dimToLvl.getNumDims() <= $lvlTypes.size()",
                    "failed to infer lvlToDim from dimToLvl">;
def : EncodingCheck<"$dimSlices.empty() || $dimSlices.size() == $lvlTypes.size()",
                    "dimSlices expected dimension-rank to match level-rank: "
                    "${$dimSlices.size()} != ${$lvlTypes.size()}">;

def : Check<"SparseTensorDimSliceAttr", "$size != 0", "expect positive value or ? for slice size">;
def : Check<"SparseTensorDimSliceAttr", "$stride != 0",
            "expect positive value or ? for slice stride">;

//===- Ops ------------------------------------------------------------------------------------===//

def : Function<"encodingOf", "$value", "getSparseTensorEncoding($value.getType())">;
def : Function<"levelsOf", "$value", [{
  encodingOf($value) ? encodingOf($value).getLvlTypes()
                     : repeat($value.getType().getRank(), "dense")
}]>;
def : Function<"elementOf", "$value", "getElementTypeOrSelf($value.getType())">;
def : Function<"hasWidth", "$value, $width",
               "$width ? elementOf($value).isInteger($width) : elementOf($value).isIndex()">;
def : Function<"haveSameWidths", "$a, $b", [{
  encodingOf($a).getPosWidth() == encodingOf($b).getPosWidth() &&
  encodingOf($a).getCrdWidth() == encodingOf($b).getCrdWidth()
}]>;
// The value of an arith.constant, or `otherwise`.
def : Function<"constantOr", "$value, $otherwise", [{
  auto op = $value ? $value.getDefiningOp() : nullptr;
  return op && isOp(op, "arith.constant") ? op.getAttr("value").getInt() : $otherwise;
}]>;
def : Function<"yielded", "$region", "$region.front().getTerminator().getOperands().getTypes()">;

def : Check<"sparse_tensor.compress", "$lvlCoords.size() + 1 == levelsOf($tensor).size()",
            "incorrect number of coordinates">;
def : Check<"sparse_tensor.push_back", "constantOr($n, 1) >= 1", "n must be not less than 1">;

def : Check<"sparse_tensor.extract_iteration_space", "$loLvl < $hiLvl",
            "expected smaller level low than level high">;
def : Check<"sparse_tensor.extract_iteration_space", "($loLvl == 0) == !$parentIter",
            "parent iterator should be specified iff level lower bound equals 0">;
def : Check<"sparse_tensor.extract_iteration_space",
            "!$parentIter || type($parentIter).getEncoding() == encodingOf($tensor)",
            "mismatch in parent iterator encoding and iteration space encoding.">;
def : Check<"sparse_tensor.extract_iteration_space",
            "!$parentIter || type($parentIter).getHiLvl() == $loLvl",
            "parent iterator should be used to extract an iteration space from a consecutive "
            "level.">;
def : Check<"sparse_tensor.extract_value", "type($iterator).getEncoding() == encodingOf($tensor)",
            "mismatch in tensor encoding and iterator encoding.">;
def : Check<"sparse_tensor.extract_value", "type($iterator).getHiLvl() == levelsOf($tensor).size()",
            "must use last-level iterator to extract values. ">;
def : Check<"sparse_tensor.iterate sparse_tensor.coiterate", "$initArgs.size() == $results.size()",
            "mismatch in number of loop-carried values and defined values">;
def : Check<"sparse_tensor.iterate", "yielded($region).size() == $results.size()",
            "different number of region iter_args and yielded values: ${$results.size()} != "
            "${yielded($region).size()}">;
def : Function<"yieldFault", "$carried, $yielded", [{
  auto i = filter(range($carried.size()), [](auto k) { return $carried[k] != $yielded[k]; })[0];
  return to_string(i) + "-th region iter_arg and " + to_string(i) + "-th yielded value have " +
         "different type: '" + to_string($carried[i]) + "' != '" + to_string($yielded[i]) + "'";
}]>;
def : Check<"sparse_tensor.iterate", "yielded($region) == type($results)",
            "${yieldFault(type($results), yielded($region))}">;
def : Check<"sparse_tensor.coiterate",
            "all_of($cases, [](auto c) { return count($cases, c) == 1; })",
            "contains duplicated cases.">;

// A check whose message does not name the op.
class Plain<string ops, string condition, string message> : Check<ops, condition, message> {
  let namesOp = 0;
}

// The arrays that hold a tensor's levels.
def : Function<"arrayCount", "$levels", [{
  2 * count_if($levels, [](auto l) { return hasPositions(l); }) +
  count_if($levels, [](auto l) { return isStructured(l) || isSingleton(l) && !isInterleaved(l); })
}]>;
def : Plain<"sparse_tensor.assemble", "type($result).hasStaticShape()",
            "the sparse-tensor must have static shape">;
def : Plain<"sparse_tensor.disassemble", "type($out_values) == type($ret_values)",
            "output values and return value type mismatch">;
def : Plain<"sparse_tensor.disassemble", "type($out_levels) == type($ret_levels)",
            "output levels and return levels type mismatch">;
multiclass ArrayChecks<string op, string tensor, string levels, string values> {
  def : Plain<op, levels # ".size() == arrayCount(levelsOf(" # tensor # "))",
              "inconsistent number of fields between input/output">;
  def : Plain<op, "elementOf(" # values # ") == elementOf(" # tensor # ")",
              "input/output element-types don't match">;
}
defm : ArrayChecks<"sparse_tensor.assemble", "$result", "$levels", "$values">;
defm : ArrayChecks<"sparse_tensor.disassemble", "$tensor", "$ret_levels", "$ret_values">;

def : Function<"changedSizes", "$from, $to", [{
  filter(range($to.getRank()), [](auto i) {
    return !$to.isDynamicDim(i) && $from.getDimSize(i) != $to.getDimSize(i);
  })
}]>;
def : Plain<"sparse_tensor.convert", "type($source).getRank() == type($dest).getRank()",
            "unexpected conversion mismatch in rank">;
def : Plain<"sparse_tensor.convert", "!encodingOf($dest) || !encodingOf($dest).isSlice()",
            "cannot convert to a sparse tensor slice">;
def : Plain<"sparse_tensor.convert", "changedSizes(type($source), type($dest)).empty()",
            "unexpected conversion mismatch in dimension "
            "${changedSizes(type($source), type($dest))[0]}">;

def : Plain<"sparse_tensor.crd_translate", [{
  auto ranks = {$encoder.getDimToLvl().getNumDims(), $encoder.getLvlTypes().size()};
  return {$in_crds.size(), $out_crds.size()} ==
         ($direction == CrdTransDirectionKind::dim2lvl ? ranks : reverse(ranks));
}], "Coordinate rank mismatch with encoding">;
def : Plain<"sparse_tensor.lvl", "constantOr($index, 0) < levelsOf($source).size()",
            "Level index exceeds the rank of the input sparse tensor">;

def : Plain<"sparse_tensor.reinterpret_map", "levelsOf($source).size() == levelsOf($dest).size()",
            "Level rank mismatch between source/dest tensors">;
def : Plain<"sparse_tensor.reinterpret_map", "levelsOf($source) == levelsOf($dest)",
            "Level type mismatch between source/dest tensors">;
def : Plain<"sparse_tensor.reinterpret_map", "haveSameWidths($source, $dest)",
            "Crd/Pos width mismatch between source/dest tensors">;
def : Plain<"sparse_tensor.reinterpret_map", "elementOf($source) == elementOf($dest)",
            "Element type mismatch between source/dest tensors">;

def : Plain<"sparse_tensor.reorder_coo",
            "encodingOf($input_coo).getDimToLvl() == encodingOf($result_coo).getDimToLvl()",
            "Unmatched dim2lvl map between input and result COO">;
def : Plain<"sparse_tensor.reorder_coo", [{
  haveSameWidths($input_coo, $result_coo) && elementOf($input_coo) == elementOf($result_coo)
}], "Unmatched storage format between input and result COO">;

def : Plain<"sparse_tensor.positions sparse_tensor.coordinates",
            "0 <= $level && $level < levelsOf($tensor).size()", "requested level is out of bounds">;
def : Plain<"sparse_tensor.positions", "hasWidth($result, encodingOf($tensor).getPosWidth())",
            "unexpected type for positions">;
def : Plain<"sparse_tensor.coordinates", "hasWidth($result, encodingOf($tensor).getCrdWidth())",
            "unexpected type for coordinates">;
def : Plain<"sparse_tensor.coordinates_buffer",
            "any_of(levelsOf($tensor), [](auto level) { return isInterleaved(level); })",
            "expected sparse tensor with a COO region">;
def : Plain<"sparse_tensor.values", "elementOf($tensor) == elementOf($result)",
            "unexpected mismatch in element types">;
def : Plain<"sparse_tensor.slice.*", "0 <= $dim && $dim < type($slice).getRank()",
            "requested dimension out of bound">;

defvar fields = "sparse_tensor.storage_specifier.get sparse_tensor.storage_specifier.set";
def : Function<"needsLevel", "$kind", "$kind != StorageSpecifierKind::ValMemSize">;
def : Plain<fields, "needsLevel($specifierKind) || !qualified($level)",
            "redundant level argument for querying value memory size">;
def : Plain<fields, [{
  encodingOf($specifier).isSlice() || $specifierKind < StorageSpecifierKind::DimOffset
}], "requested slice data on non-slice tensor">;
def : Plain<fields, "!needsLevel($specifierKind) || qualified($level)", "missing level argument">;
def : Plain<fields,
            "!needsLevel($specifierKind) || 0 <= $level && $level < levelsOf($specifier).size()",
            "requested level is out of bounds">;
def : Plain<fields, [{
  $specifierKind != StorageSpecifierKind::PosMemSize || !isSingleton(levelsOf($specifier)[$level])
}], "requested position memory size on a singleton level">;

// What is wrong with a region that computes one value from others, or nothing.
def : Function<"regionFault", "$region, $inputs, $output", [{
  if ($region.empty()) return "";
  auto types = $region.getArgumentTypes();
  if (types.size() != $inputs.size())
    return "must have exactly " + to_string($inputs.size()) + " arguments";
  auto others = filter(range(types.size()), [](auto i) { return types[i] != $inputs[i]; });
  if (!others.empty()) return "argument " + to_string(others[0] + 1) + " type mismatch";
  auto last = $region.front().getTerminator();
  if (!last || !isOp(last, "sparse_tensor.yield")) return "must end with sparse_tensor.yield";
  return yielded($region) == {$output} ? "" : "yield type mismatch";
}]>;
class RegionCheck<string op, string name, string arguments>
    : Plain<"sparse_tensor." # op, "regionFault(" # arguments # ").empty()",
            name # " region ${regionFault(" # arguments # ")}">;
def : RegionCheck<"binary", "overlap", "$overlapRegion, {type($x), type($y)}, type($output)">;
def : RegionCheck<"binary", "left", "$leftRegion, {type($x)}, type($output)">;
def : Plain<"sparse_tensor.binary",
            "!$leftRegion.empty() || !$left_identity || type($x) == type($output)",
            "left=identity requires first argument to have the same type as the output">;
def : RegionCheck<"binary", "right", "$rightRegion, {type($y)}, type($output)">;
def : Plain<"sparse_tensor.binary",
            "!$rightRegion.empty() || !$right_identity || type($y) == type($output)",
            "right=identity requires second argument to have the same type as the output">;
def : RegionCheck<"unary", "present", "$presentRegion, {type($x)}, type($output)">;
def : RegionCheck<"unary", "absent", "$absentRegion, {}, type($output)">;
def : RegionCheck<"reduce", "reduce", "$region, {type($x), type($x)}, type($x)">;
def : RegionCheck<"select", "select", "$region, {type($x)}, IntegerType::get(1)">;

def : Function<"concatenationFault", "$inputs, $result, $axis", [{
  auto rank = $result.getRank();
  if ($inputs.size() < 2) return "Need at least two tensors to concatenate.";
  if ($axis < 0 || $axis >= rank)
    return "Concat-dimension is out of bounds for dimension-rank (" + to_string($axis) + " >= " +
           to_string(rank) + ")";
  auto odd = filter(enumerate($inputs), [](auto input) {
    return !input[1].hasStaticShape() || input[1].getRank() != rank;
  });
  if (!odd.empty())
    return "Input tensor $" + to_string(odd[0][0]) +
           (!odd[0][1].hasStaticShape() ? " has dynamic shape" :
            " has a different rank (rank=" + to_string(odd[0][1].getRank()) +
            ") from the output tensor (rank=" + to_string(rank) + ").");
  auto wrong = filter(range(rank), [](auto i) {
    auto sizes = map_range($inputs, [](auto input) { return input.getDimSize(i); });
    auto size = i == $axis ? sum(sizes) : sizes[0];
    return i != $axis && !all_equal(sizes) ||
           !$result.isDynamicDim(i) && $result.getDimSize(i) != size;
  });
  if (wrong.empty()) return "";
  return wrong[0] != $axis ? "All dimensions (expect for the concatenating one) should be equal." :
         "The concatenation dimension of the output tensor should be the sum of all the " +
         "concatenation dimensions of the input tensors.";
}]>;
def : Plain<"sparse_tensor.concatenate",
            "concatenationFault(type($inputs), type($result), $dimension).empty()",
            "${concatenationFault(type($inputs), type($result), $dimension)}">;

// The numbers of the coordinates in a body's arguments that are no index.
def : Function<"strayCoordinates", "$body, $rank", [{
  filter(range($rank), [](auto i) { return !$body.getArgumentTypes()[i].isIndex(); })
}]>;
class ForeachCheck<string condition, string message>
    : Plain<"sparse_tensor.foreach", condition, message>;
def : ForeachCheck<"!$order || $order.getNumDims() == levelsOf($tensor).size()",
                   "Level traverse order does not match tensor's level rank">;
def : ForeachCheck<"$region.getNumArguments() == type($tensor).getRank() + 1 + $initArgs.size()",
                   "Unmatched number of arguments in the block">;
def : ForeachCheck<"$results.size() == $initArgs.size()",
                   "Mismatch in number of init arguments and results">;
def : ForeachCheck<"type($results) == type($initArgs)",
                   "Mismatch in types of init arguments and results">;
def : ForeachCheck<"yielded($region) == type($results)",
                   "Mismatch in types of yield values and results">;
def : ForeachCheck<"strayCoordinates($region, type($tensor).getRank()).empty()",
                   "Expecting Index type for argument at index "
                   "${strayCoordinates($region, type($tensor).getRank())[0]}">;
def : ForeachCheck<"$region.getArgumentTypes()[type($tensor).getRank()] == elementOf($tensor)",
                   "Unmatched element type between input tensor and block argument, expected:"
                   "${elementOf($tensor)}, got: "
                   "${$region.getArgumentTypes()[type($tensor).getRank()]}">;

// Says "got 4 < 8" of the first buffer that holds fewer elements than `count`, or nothing.
def : Function<"shortage", "$buffers, $count", [{
  auto few = filter($buffers, [](auto type) {
    return type.hasStaticShape() && type.getDimSize(0) < $count;
  });
  return few.empty() ? "" : "got " + to_string(few[0].getDimSize(0)) + " < " + to_string($count);
}]>;
def : Plain<"sparse_tensor.sort", "$perm_map.getNumDims() > 0",
            "Expected rank(perm_map) > 1, got 0">;
def : Plain<"sparse_tensor.sort", "$perm_map.isPermutation()",
            "Expected a permutation map, got ${to_string($perm_map).drop_front(11).drop_back()}">;
class SortCheck<string what, string arguments>
    : Plain<"sparse_tensor.sort", "shortage(" # arguments # ").empty()",
            "Expected " # what # " ${shortage(" # arguments # ")}">;
def : SortCheck<"dimension(xy) >= n * (rank(perm_map) + ny)", [{
  {type($xy)}, constantOr($n, 0) * ($perm_map.getNumDims() + (qualified($ny) ? $ny : 0))
}]>;
def : SortCheck<"dimension(y) >= n", "type($ys), constantOr($n, 0)">;
