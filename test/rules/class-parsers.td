// Types whose C++ base class has `parse` and `print`, and classes that other dialects define.
// REQUIRES: mlir-td
// RUN: split-file %s %t
// RUN: ir-roundtrip --dialect %t/Gem.td --dialect %t/Ring.td --syntax %t/syntax.td \
// RUN:   %t/input.mlir --split-input-file --verify-diagnostics | FileCheck %s

//--- Gem.td
include "mlir/IR/AttrTypeBase.td"
include "mlir/IR/OpBase.td"
def Gem : Dialect {
  let name = "gem";
  let useDefaultAttributePrinterParser = 1;
}
def Gem_Stone : TypeDef<Gem, "Stone"> {
  let parameters = (ins "unsigned":$carats);
  let typeName = "gem.stone";
}
def Gem_Dust : TypeDef<Gem, "Dust"> { let mnemonic = "dust"; }
def Gem_Cut : AttrDef<Gem, "Cut"> {
  let mnemonic = "cut";
  let parameters = (ins "unsigned":$faces);
  let assemblyFormat = "`<` $faces `>`";
}
def Precious : Type<CPred<"isa<PreciousType>($_self)">, "precious", "gem::PreciousType">;
def MineOp : Op<Gem, "mine"> {
  let results = (outs Precious:$result);
  let assemblyFormat = "attr-dict `:` type($result)";
}

//--- Ring.td
include "mlir/IR/AttrTypeBase.td"
def Ring : Dialect {
  let name = "ring";
  let useDefaultTypePrinterParser = 1;
}
def Ring_Band : TypeDef<Ring, "Band"> {
  let mnemonic = "band";
  let parameters = (ins "::gem::CutAttr":$cut);
  let assemblyFormat = "`<` $cut `>`";
}

//--- syntax.td
include "asmform/Syntax.td"
def : SyntaxFor<"gem">;
def : TypeSyntax<"StoneType", [{
  let($word, "'i' + to_string($carats)") keyword($word) set($carats, "stoi($word.drop_front())")
}]>;
def : Function<"isa<PreciousType>", "", "isa<StoneType>($_self)">;
def : ParameterSyntax<"PreciousType", "(unprefixed($value) | qualified($value))">;

//--- input.mlir
// The dialect's own keyword comes before that of a builtin type.
// CHECK: gem.mine : i8
// CHECK: gem.mine : i16
// CHECK: (!gem.i8, !gem.i16) -> !ring.band<<57>>
%0 = gem.mine : i8
%1 = gem.mine : !gem.i16
%2 = "builtin.unrealized_conversion_cast"(%0, %1)
    {as = (!gem.i8, !gem.i16) -> !ring.band<#gem.cut<57>>} : (!gem.i8, !gem.i16) -> !ring.band<<57>>

// -----

// expected-error @+1 {{invalid kind of type specified}}
%0 = gem.mine : dust
