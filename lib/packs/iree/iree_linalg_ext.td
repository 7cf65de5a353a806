// IREE's iree_linalg_ext dialect.
include "asmform/Syntax.td"
def : SyntaxFor<"iree_linalg_ext", "::mlir::iree_compiler::IREE::LinalgExt">;

// [[2], [%rows, 4]]
def : Rule<"NestedDynamicIndexList", "$values, $lists", [{
  `[` each(match($lists, DenseI64ArrayAttr($sizes))
           `[` each((set($sizes, "ShapedType::kDynamic") $values | int($sizes))) `]`) `]`
}]>;
