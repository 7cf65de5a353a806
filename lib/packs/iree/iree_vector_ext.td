// IREE's iree_vector_ext dialect.
include "asmform/Syntax.td"
def : SyntaxFor<"iree_vector_ext", "::mlir::iree_compiler::IREE::VectorExt">;

def : Alias<"NestedLayoutAttr", "'nested'">;
