// What the llvm dialect leaves to C++.
include "asmform/Syntax.td"

def : Function<"LLVM::isCompatibleFloatingPointType", "$type", [{
  isa<BFloat16Type, Float16Type, Float32Type, Float64Type, Float80Type, Float128Type>($type) ||
  isOfDialect($type, "llvm") && isa<LLVMPPCFP128Type>($type)
}]>;

def : Function<"LLVM::isCompatibleVectorType", "$type", [{
  if (!isa<VectorType>($type) || $type.getRank() != 1)
    return false;
  auto element = $type.getElementType();
  return element.isSignlessInteger() || isCompatibleFloatingPointType(element) ||
         isOfDialect(element, "llvm") && isa<LLVMPointerType>(element) ||
         isa<PtrLikeTypeInterface>(element);
}]>;

def : Function<"LLVM::isScalableVectorType", "$type", "cast<VectorType>($type).isScalable()">;

// It does not look at what the type holds.
def : Function<"LLVM::isCompatibleOuterType", "$type", [{
  $type.isSignlessInteger() || isCompatibleFloatingPointType($type) ||
  isa<VectorType>($type) && $type.getRank() == 1 || isOfDialect($type, "llvm") ||
  isOfDialect($type, "ptr") && isa<PtrLikeTypeInterface>($type)
}]>;
