// IREE's iree_encoding dialect.
include "asmform/Syntax.td"
def : SyntaxFor<"iree_encoding", "::mlir::iree_compiler::IREE::Encoding">;

// [4, ?, 8]
def : Rule<"DynamicI64ArrayAttr", "$sizes", "`[` each(custom<Size>($sizes)) `]`">;
def : Rule<"Padding", "$padding", [{
  match($padding, DenseI64ArrayAttr($sizes)) custom<DynamicI64ArrayAttr>($sizes)
}]>;

def : Alias<"EncodingAttr LayoutAttr TestingAttr UnknownAttr", "'encoding'">;
