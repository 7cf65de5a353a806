// What the ptr dialect leaves to C++.
include "asmform/Syntax.td"
def : SyntaxFor<"ptr", "::mlir::ptr">;

// One pointer with many offsets gives many pointers.
def : ResultTypes<"ptr.ptr_add", [{
  isa<ShapedType>(type($offset)) && !isa<ShapedType>(type($base))
      ? type($offset).clone(type($base)) : type($base)
}]>;

// What its verifiers check, but for what they ask of a memory space.

multiclass WholeBytes<string part> {
  def : Check<"SpecAttr", "$" # part # " % 8 == 0", part # " entry must be divisible by 8">;
}
defm : WholeBytes<"size">;
defm : WholeBytes<"abi">;
defm : WholeBytes<"preferred">;
def : Check<"SpecAttr", "$abi <= $preferred",
            "preferred alignment is expected to be at least as large as ABI alignment">;

let namesOp = 0 in {
defvar aligned = "ptr.gather ptr.load ptr.masked_load ptr.masked_store ptr.scatter ptr.store";
def : Check<aligned, "!qualified($alignment) || *$alignment > 0", "alignment must be positive">;
def : Check<aligned, "!qualified($alignment) || isPowerOf2_64(*$alignment)",
            "alignment must be a power of 2">;
def : Check<"ptr.from_ptr ptr.to_ptr",
            "type($ptr).getMemorySpace() == type($result).getMemorySpace()",
            "expected the input and output to have the same memory space">;
}
