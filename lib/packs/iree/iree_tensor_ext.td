// IREE's iree_tensor_ext dialect.
include "asmform/Syntax.td"
def : SyntaxFor<"iree_tensor_ext", "::mlir::iree_compiler::IREE::TensorExt">;

// !iree_tensor_ext.dispatch.tensor<readonly:tensor<4xf32>>
def : CxxType<"iree_tensor_ext", "DispatchTensorType", "dispatch.tensor",
              (ins "StringRef":$access, "Type":$boundType)>;
def : TypeSyntax<"DispatchTensorType", [{
  `<` ( `readonly` set($access, "'readonly'") | `readwrite` set($access, "'readwrite'")
      | `writeonly` set($access, "'writeonly'")) `` `:` `` $boundType `>`
}]>;
