// IREE's iree_map dialect.
include "asmform/Syntax.td"
def : SyntaxFor<"iree_map", "::mlir::iree_compiler::IREE::Map">;

// 4, or (2, (4, 8))
def : CxxStruct<"iree_map", "IntTuple",
                (ins "std::optional<int64_t>":$leaf, "ArrayRef<IntTuple>":$members)>;
def : Rule<"IntTupleParts", "$leaf, $members", "(int($leaf) | `(` $members^ `)`)">;
def : AttrSyntax<"IntTuple", "custom<IntTupleParts>($leaf, $members)">;
def : Rule<"IntTuple", "$tuple", [{
  match($tuple, IntTuple($leaf, $members)) custom<IntTupleParts>($leaf, $members)
}]>;

// (4, 2) : (2, 1), a shape and its strides
def : Rule<"PackLayoutMap", "$map", [{
  let($written, "$map") set($map, "coalesced($written)")
  match($written, PackMapAttr($shape, $stride))
  custom<IntTuple>($shape) `:` custom<IntTuple>($stride)
}]>;

// A layout keeps each mode of its map flat, and as short as it can be. Here a mode is a list of
// pairs of a size and a stride.

def : Function<"membersOf", "$tuple", "$tuple.members.empty() ? {$tuple} : $tuple.members">;
def : Function<"leavesOf", "$tuple", [{
  $tuple.members.empty() ? {*$tuple.leaf}
                         : flatten(map_range($tuple.members, [](auto m) { return leavesOf(m); }))
}]>;

// A pair joins the next if it steps over exactly what that one covers.
def : Function<"shortened", "$mode", [{
  auto needed = filter($mode, [](auto pair) { return pair[0] != 1; });
  if (needed.empty())
    return {{1, 0}};
  return accumulate(needed.drop_front(), needed.take_front(), [](auto pairs, auto inner) {
    return pairs.back()[1] == inner[0] * inner[1]
        ? with_element(pairs, pairs.size() - 1, {pairs.back()[0] * inner[0], inner[1]})
        : concat(pairs, {inner});
  });
}]>;

// The sizes of the modes if $part is 0, and their strides if it is 1.
def : Function<"tupleOf", "$modes, $part", [{
  IntTuple::get(nullptr, map_range($modes, [](auto mode) {
    auto leaves = map_range(mode, [](auto pair) { return IntTuple::get(pair[$part], {}); });
    return leaves.size() == 1 ? leaves[0] : IntTuple::get(nullptr, leaves);
  }))
}]>;

def : Function<"coalesced", "$map", [{
  auto modes = map_range(zip(membersOf($map.shape), membersOf($map.stride)), [](auto mode) {
    return shortened(zip(leavesOf(mode[0]), leavesOf(mode[1])));
  });
  return PackMapAttr::get(tupleOf(modes, 0), tupleOf(modes, 1));
}]>;

def : Alias<"PackLayoutAttr", "'pack_layout'">;
def : Alias<"PackMapAttr", "'pack_map'">;
