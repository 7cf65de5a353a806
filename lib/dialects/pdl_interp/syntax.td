// What the pdl_interp dialect leaves to C++.
include "asmform/Syntax.td"

def : Function<"pdl_interp::getGetValueTypeOpValueType", "$type", [{
  isa<pdl::RangeType>($type) ? pdl::RangeType::get(pdl::ValueType::get()) : pdl::ValueType::get()
}]>;
