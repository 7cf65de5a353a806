// What a rule writes in full, what it writes with no alias, and a region that it leaves out.
// REQUIRES: mlir-td
// RUN: split-file %s %t
// RUN: ir-roundtrip --dialect %t/Shop.td --syntax %t/syntax.td --verify-roundtrip %t/input.mlir \
// RUN:   | FileCheck %s

//--- Shop.td
include "mlir/IR/OpBase.td"
def Shop : Dialect { let name = "shop"; }
def PriceOp : Op<Shop, "price"> {
  let arguments = (ins AnyType:$item, OptionalAttr<I32Attr>:$cents);
  let hasCustomAssemblyFormat = 1;
}
def AislesOp : Op<Shop, "aisles", [NoTerminator]> {
  let arguments = (ins StrArrayAttr:$names);
  let regions = (region VariadicRegion<AnyRegion>:$aisles);
  let hasCustomAssemblyFormat = 1;
}

//--- syntax.td
include "asmform/Syntax.td"
def : OpSyntax<"shop.price", "$item `:` unaliased(type($item)) (`=` qualified($cents))? attr-dict">;
def : OpSyntax<"shop.aisles", "each(string($names) match($aisles, $aisle) ($aisle^)?)">;

//--- input.mlir
// CHECK: func.func @shop(%arg0: memref<4xi8, #map>)
func.func @shop(%item: memref<4xi8, affine_map<(i) -> (i + 1)>>) {
  // CHECK-NEXT: shop.price %arg0 : memref<4xi8, affine_map<(d0) -> (d0 + 1)>> = 99 : i32
  shop.price %item : memref<4xi8, affine_map<(i) -> (i + 1)>> = 99 : i32
  // CHECK-NEXT: shop.aisles "closed", "open" {
  // CHECK-NEXT: arith.constant
  shop.aisles "closed", "open" {
    %true = arith.constant true
  }
  return
}
