// The hand-written syntax of CIRCT's llhd dialect.
include "Common.td"

def : SyntaxFor<"llhd", "::circt::llhd">;

def : Function<"referent", "$type", "isa<RefType>($type) ? $type.getNestedType() : $type">;
def : Function<"llhd::getLLHDElementType", "$type", [{
  isa<hw::ArrayType>(referent($type)) ? referent($type).getElementType() : referent($type)
}]>;
def : Function<"llhd::getLLHDTypeWidth", "$type", [{
  auto inner = hw::getCanonicalType(referent($type));
  return isa<hw::ArrayType>(inner)  ? hw::lengthOf(inner)
       : isa<hw::StructType>(inner) ? inner.getElements().size() : inner.getIntOrFloatBitWidth();
}]>;

// #llhd.time<1ns, 0d, 2e>
def : AttrSyntax<"TimeAttr", [{
  `<` int($time) `` keyword($timeUnit) `,` int($delta) `` `d` `,` int($epsilon) `` `e` `>`
  set($type, "TimeType::get($_ctxt)")
}]>;

// llhd.coroutine @f(%arg0: i1) { ... }
def : OpSyntax<"llhd.coroutine", "custom<Function>($body)">;

def : ValueNames<"llhd.sig", "$result", "$name">;
def : ResultTypes<"llhd.sig.struct_extract",
                  "RefType::get($_ctxt, hw::fieldType(referent(type($input)), $field))">;
