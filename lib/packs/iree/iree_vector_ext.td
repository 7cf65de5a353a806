// IREE's iree_vector_ext dialect.
include "asmform/Syntax.td"
def : SyntaxFor<"iree_vector_ext", "::mlir::iree_compiler::IREE::VectorExt">;

def : Alias<"NestedLayoutAttr", "'nested'">;

// A dimension with one tile has a stride of 0, whatever the text says.
def : Function<"usedStrides", "$strides, $tiles", [{
  map_range(zip($strides, $tiles), [](auto pair) { return pair[1] == 1 ? 0 : pair[0]; })
}]>;
def : Simplify<"NestedLayoutAttr", [{
  NestedLayoutAttr::get($_ctxt, $subgroupTile, $batchTile, $outerTile, $threadTile, $elementTile,
                        usedStrides($subgroupStrides, $subgroupTile),
                        usedStrides($threadStrides, $threadTile))
}]>;
