// The syntax that the vhlo dialect has in C++.
include "asmform/Syntax.td"
include "Common.td"
def : SyntaxFor<"vhlo", "::mlir::vhlo">;

// 2x?x
def : Rule<"Shape", "$sizes", "each<>(custom<Size>($sizes) `` `x` ``)">;

// , #vhlo.type_extensions_v1<...>
def : Rule<"Encoding", "$encoding", "(`,` qualified($encoding))?">;

// !vhlo.f32_v1, !vhlo.i8_v1, or () if there are none
def : Rule<"TypeArray", "$types", [{ (each(type($types^)) | `(` `)`) }]>;

// 1.5 and [1.5, 2.5]
def : HeldAs<"APFloat", "double">;
def : ParameterSyntax<"VHLO_APFloatV1", "float($value)">;
def : ParameterSyntax<"VHLO_QuantizationScalesV1", "`[` each(float($value)) `]`">;

def : Rule<"EscapedString", "$text", "string($text)">;
def : Rule<"AttributeArray", "$items", "`[` each(qualified($items)) `]`">;

// {#vhlo.string_v1<"key"> = #vhlo.bool_v1<true>}
def : Rule<"AttributeDictionary", "$entries", [{
  let($keys, "map_range($entries, [](auto entry) { return entry.first; })")
  let($values, "map_range($entries, [](auto entry) { return entry.second; })")
  `{` each(qualified($keys) `=` qualified($values)) `}` set($entries, "zip($keys, $values)")
}]>;

// These two are written with builtin types, and no text shows what the C++ converts those to. So
// `type` keeps the builtin one.
def : AttrSyntax<"IntegerV1Attr", [{
  let($number, "qualified($value)") `<` qualified($number) `>`
  if("isa<IntegerAttr>($number)", "invalid kind of attribute specified")
  set($type, "$number.getType()") set($value, $number)
}]>;
def : AttrSyntax<"TensorV1Attr", [{ `<` qualified($data) `>` set($type, "$data.getType()") }]>;

// @main(%arg0: !vhlo.f32_v1) -> (!vhlo.f32_v1) { ... }
def : Rule<"FunctionBody", "$name, $body, $type", [{
  match($name, StringV1Attr($symbol)) match($type, TypeV1Attr(FunctionV1Type($inputs, $outputs)))
  symbol($symbol) `(` each(arg($body) `` `:` type($inputs) loc(arg($body))) `)`
  set(type(arg($body)), $inputs)
  `->` (`(` each(type($outputs)) `)` | next(type($outputs))) body<show-empty-block>($body)
}]>;
