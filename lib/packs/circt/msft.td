// The hand-written syntax of CIRCT's msft dialect.
include "Common.td"

def : SyntaxFor<"msft", "::circt::msft">;

// #msft.physloc<M20K, 1, 2, 3>
def : Rule<"Primitive", "$primitive", [{
  let($word, "stringifyPrimitiveType($primitive.getInt())") keyword($word)
  if("symbolizePrimitiveType($word)", "Unknown device type '${$word}'")
  set($primitive, "$_builder.getI32IntegerAttr(*symbolizePrimitiveType($word))")
}]>;
def : AttrSyntax<"PhysLocationAttr", [{
  `<` custom<Primitive>($primitiveType) `,` int($x) `,` int($y) `,` int($num) `>`
}]>;

// M20K x: 1 y: 2 n: 3
def : Rule<"PhysLoc", "$location", [{
  match($location, PhysLocationAttr($primitive, $x, $y, $n))
  custom<Primitive>($primitive) `x` `` `:` int($x) `y` `` `:` int($y) `n` `` `:` int($n)
}]>;

// #msft.physical_bounds<x: [0, 9], y: [0, 9]>
def : AttrSyntax<"PhysicalBoundsAttr", [{
  `<` `x` `` `:` `[` int($xMin) `,` int($xMax) `]` `,`
  `y` `` `:` `[` int($yMin) `,` int($yMax) `]` `>`
}]>;

// [<1, 2, 3>, *, #msft.physloc<M20K, 1, 2, 3>]: a flip-flop, no place, or any other
def : Rule<"RegisterLocations", "$locations", [{
  ` ` `[` each(( `*` set($locations, `unit`)
               | match($locations, PhysLocationAttr($primitive, $x, $y, $n))
                 set($primitive, "$_builder.getI32IntegerAttr(PrimitiveType::FF)")
                 `<` int($x) `,` int($y) `,` int($n) `>`
               | qualified($locations))) `]`
}]>;

// #msft.location_vec<i3, [...]>
def : AttrSyntax<"LocationVectorAttr", "`<` type($type) `,` custom<RegisterLocations>($locs) `>`">;
def : Rule<"ListOptionalRegLocList", "$vector", [{
  match($vector, LocationVectorAttr($type, $locations))
  type($type) custom<RegisterLocations>($locations)
}]>;

// @module::@instance
def : Rule<"ImplicitInnerRef", "$reference", [{
  match($reference, InnerRefAttr($module, $name)) custom<InnerPath>($module, $name)
}]>;

// [%rows : 2 x i8]
def : Rule<"Edge", "$array", [{
  let($length, "hw::lengthOf(type($array))") let($element, "type($array).getElementType()")
  ` ` `[` $array `:` int($length) `x` type($element) `]`
  set(type($array), "hw::arrayOf($element, $length)")
}]>;

// msft.systolic.array [%rows : 2 x i8] [%columns : 3 x i8] pe (%arg0, %arg1) -> (i8) { ... }
def : OpSyntax<"msft.systolic.array", [{
  custom<Edge>($rowInputs) custom<Edge>($colInputs) `pe` ` ` `(` arg($pe) `,` arg($pe) `)`
  set(type(arg($pe)), "{type($rowInputs).getElementType(), type($colInputs).getElementType()}")
  let($output, "type($peOutputs).getElementType().getElementType()") `->` `(` type($output) `)`
  set(type($peOutputs), "hw::arrayOf(hw::arrayOf($output, hw::lengthOf(type($colInputs))),
                                     hw::lengthOf(type($rowInputs)))")
  body<keep-terminator>($pe)
}]>;
