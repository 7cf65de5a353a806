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
  match($map, PackMapAttr($shape, $stride)) custom<IntTuple>($shape) `:` custom<IntTuple>($stride)
}]>;

def : Alias<"PackLayoutAttr", "'pack_layout'">;
def : Alias<"PackMapAttr", "'pack_map'">;
