// What the bufferization dialect leaves to C++.
include "asmform/Syntax.td"

// An updated condition for each buffer that is retained.
def : ResultTypes<"bufferization.dealloc", "repeat($retained.size(), IntegerType::get(1))">;

// Older versions of the ops use this.
def : Function<"memref::getTensorTypeFromMemRefType", "$type", [{
  if (isa<MemRefType>($type))
    return RankedTensorType::get($type.getShape(), $type.getElementType());
  if (isa<UnrankedMemRefType>($type))
    return UnrankedTensorType::get($type.getElementType());
  return NoneType::get();
}]>;
