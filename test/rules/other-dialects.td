// A rule may use the types of a dialect whose .td file its own does not include.
// REQUIRES: mlir-td
// RUN: split-file %s %t
// RUN: ir-roundtrip --dialect %t/Box.td --dialect %t/Shop.td --syntax %t/box-syntax.td \
// RUN:   --syntax %t/shop-syntax.td %t/input.mlir 2>&1 | FileCheck %s

//--- Box.td
include "mlir/IR/AttrTypeBase.td"
def Box : Dialect {
  let name = "box";
  let useDefaultTypePrinterParser = 1;
}
def Box_Crate : TypeDef<Box, "Crate"> {
  let mnemonic = "crate";
  let parameters = (ins "::mlir::Type":$content, "int64_t":$layers);
  let assemblyFormat = "`<` $content `,` $layers `>`";
}
def Box_Shelf : TypeDef<Box, "Shelf"> {
  let mnemonic = "shelf";
  let parameters = (ins ArrayRefParameter<"ShelfType::Slot">:$slots);
  let assemblyFormat = "`<` $slots `>`";
}

//--- box-syntax.td
include "asmform/Syntax.td"
def : SyntaxFor<"box">;
def : Simplify<"CrateType", "$layers == 0 ? $content : nullptr">;
def : CxxStruct<"box", "ShelfType::Slot", (ins "StringRef":$label)>;
def : AttrSyntax<"ShelfType::Slot", "ssa-name($label)">;

//--- Shop.td
include "mlir/IR/OpBase.td"
def Shop : Dialect { let name = "shop"; }
def WrapOp : Op<Shop, "wrap"> {
  let arguments = (ins AnyType:$input);
  let results = (outs AnyType:$result);
  let hasCustomAssemblyFormat = 1;
}
def Crate : Type<CPred<"::llvm::isa<::box::CrateType>($_self)">, "a crate", "::box::CrateType">;
def ShipOp : Op<Shop, "ship"> {
  let arguments = (ins Crate:$crate);
  let assemblyFormat = "$crate attr-dict `:` type($crate)";
}
def AisleOp : Op<Shop, "aisle"> {
  let regions = (region AnyRegion:$body);
  let assemblyFormat = "$body attr-dict";
}

//--- shop-syntax.td
include "asmform/Syntax.td"
def : SyntaxFor<"shop">;
def : OpSyntax<"shop.wrap", [{
  $input attr-dict `:` type($input)
  set(type($result), "isa<box::CrateType>(type($input))
      ? box::CrateType::get(type($input).getContent(), type($input).getLayers() + 1)
      : box::CrateType::get(type($input), 1)")
}]>;
def : ValueNames<"shop.aisle", "arg($body)", "{'first', '', nullptr, 'later'}">;

//--- input.mlir
// CHECK-NOT: warning
// CHECK: func.func @wrap(%arg0: i8, %arg1: !box.shelf<%top, %0>) -> !box.crate<i8, 2>
func.func @wrap(%a: !box.crate<i8, 0>, %b: !box.shelf<%top, %0>) -> !box.crate<i8, 2> {
  // CHECK-NEXT: %0 = shop.wrap %arg0 : i8
  %0 = shop.wrap %a : i8
  // CHECK-NEXT: %1 = shop.wrap %0 : !box.crate<i8, 1>
  %1 = shop.wrap %0 : !box.crate<i8, 1>
  // A format strips such a type's prefix too.
  // CHECK-NEXT: shop.ship %1 : <i8, 2>
  shop.ship %1 : <i8, 2>
  // CHECK: ^bb0(%first: i1, %2: i1, %arg2: i1):
  // CHECK: ^bb1(%later: i1):
  shop.aisle {
  ^bb0(%w: i1, %x: i1, %y: i1):
    cf.br ^bb1(%w : i1)
  ^bb1(%z: i1):
    cf.br ^bb1(%z : i1)
  }
  return %1 : !box.crate<i8, 2>
}
