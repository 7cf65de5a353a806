// What the emitc dialect leaves to C++.
include "asmform/Syntax.td"

def : Function<"emitc::isSupportedIntegerType", "$type", [{
  isa<IntegerType>($type) && contains({1, 8, 16, 32, 64}, $type.getWidth())
}]>;

def : Function<"emitc::isSupportedFloatType", "$type",
               "isa<Float16Type, BFloat16Type, Float32Type, Float64Type>($type)">;

def : Function<"emitc::isPointerWideType", "$type",
               "isa<SignedSizeTType, SizeTType, PtrDiffTType>($type)">;

def : Function<"emitc::isIntegerIndexOrOpaqueType", "$type", [{
  isa<IndexType, emitc::OpaqueType>($type) || isSupportedIntegerType($type) ||
  isPointerWideType($type)
}]>;

// What an array, a tensor or a tuple may hold.
def : Function<"emitc::isSupportedMember", "$type",
               "!isa<ArrayType>($type) && isSupportedEmitCType($type)">;

def : Function<"emitc::isSupportedEmitCType", "$type", [{
  if (isa<PointerType>($type))
    return isSupportedEmitCType($type.getPointee());
  if (isa<ArrayType>($type))
    return isSupportedMember($type.getElementType());
  if (isa<TensorType>($type))
    return $type.hasStaticShape() && isSupportedMember($type.getElementType());
  if (isa<TupleType>($type))
    return all_of($type.getTypes(), [](Type member) { return isSupportedMember(member); });
  return isIntegerIndexOrOpaqueType($type) || isSupportedFloatType($type);
}]>;
