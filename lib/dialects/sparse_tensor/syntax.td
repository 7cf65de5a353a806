// What the sparse_tensor dialect leaves to C++.
include "asmform/Syntax.td"

def : Function<"sparse_tensor::getSparseTensorEncoding", "$type", [{
  if (isa<RankedTensorType>($type))
    return dyn_cast_or_null<SparseTensorEncodingAttr>($type.getEncoding());
  return isa<StorageSpecifierType>($type) ? $type.getEncoding() : nullptr;
}]>;
