// The syntax that the xegpu dialect leaves to C++.
include "asmform/Syntax.td"
include "Checks.td"
def : SyntaxFor<"xegpu", "::mlir::xegpu">;

// !xegpu.tensor_desc<8x16xf16, #xegpu.block_tdesc_attr<array_length = 2 : i64>, #xegpu.layout<...>>
//
// The two attributes may stand in either order, and their classes tell them apart.
def : Function<"xegpu::isEncoding", "$a", "isa<BlockTensorDescAttr, ScatterTensorDescAttr>($a)">;
def : Function<"xegpu::plainEncoding", "", "parseAttribute('#xegpu.block_tdesc_attr<>')">;
def : TypeSyntax<"TensorDescType", [{
  `<` custom<Shape>($shape) type($elementType)
  let($attrs, "concat($encoding == plainEncoding() ? nullptr : $encoding, $layout)")
  each<>(`,` $attrs) `>`
  if("all_of($attrs, [](auto a) { return isEncoding(a) || isa<DistributeLayoutAttr>(a); })",
     "expected an encoding or a layout")
  set($encoding, "concat(plainEncoding(), filter($attrs, [](auto a) { return isEncoding(a); }))
                      .back()")
  set($layout, "accumulate($attrs, nullptr, [](auto last, auto a) {
                  return isEncoding(a) ? last : a;
                })")
}]>;

// !xegpu.mem_desc<16x64xf16, #xegpu.mem_layout<stride = [1, 16]>>
// MLIR writes an `x` even if there is no size before it.
def : TypeSyntax<"MemDescType", [{
  `<` each<>(int($shape) `` `x` ``) (print-if("$shape.empty()") `x` ``)? type($elementType)
  (`,` qualified($mem_layout))? `>`
}]>;
def : AttrSyntax<"MemLayoutAttr", [{
  match($attrs, DictionaryAttr($names, $values)) `<` each(keyword($names) `=` $values)^ `>`
}]>;

// %0 = xegpu.load_nd %tile[%x, 0] : ...
//
// MLIR takes an op with more values than its list has places for, and prints it without them.
def : Rule<"OptionalDynamicIndexList", "$values, $integers", [{
  (`[` each(($values set($integers, "ShapedType::kDynamic") | int($integers)))^ `]`
   | drop($integers))
  drop($values)
}]>;

def : Function<"xegpu::isSharedMemory", "$type", [{
  auto space = $type.getMemorySpace();
  if (isa_and_nonnull<IntegerAttr>(space))
    return space.getInt() == 3;
  return space && contains({"#xegpu.memory_space<slm>", "#xevm.addr_space<shared>",
                            "#gpu.address_space<workgroup>"}, to_string(space));
}]>;
