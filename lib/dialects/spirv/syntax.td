// What the spirv dialect leaves to C++.
include "asmform/Syntax.td"

def : Function<"spirv::getUnaryOpResultType", "$type", [{
  isa<VectorType>($type) ? VectorType::get($type.getShape(), IntegerType::get(1))
                         : IntegerType::get(1)
}]>;
