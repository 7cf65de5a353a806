// What the ptr dialect leaves to C++.
include "asmform/Syntax.td"
def : SyntaxFor<"ptr", "::mlir::ptr">;

// One pointer with many offsets gives many pointers.
def : ResultTypes<"ptr.ptr_add", [{
  isa<ShapedType>(type($offset)) && !isa<ShapedType>(type($base))
      ? type($offset).clone(type($base)) : type($base)
}]>;
