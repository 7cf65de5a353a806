// Integers of any width, empty blocks, and text that is written only along with locations.
// REQUIRES: mlir-td
// RUN: split-file %s %t
// DEFINE: %{tool} = ir-roundtrip --dialect %t/Map.td --syntax %t/syntax.td %t/input.mlir
// RUN: %{tool} | FileCheck %s
// RUN: %{tool} --mlir-print-op-generic | FileCheck %s --check-prefix=GENERIC
// RUN: %{tool} --mlir-print-debuginfo | FileCheck %s --check-prefix=LOCATIONS

//--- Map.td
include "mlir/IR/AttrTypeBase.td"
include "mlir/IR/BuiltinAttributeInterfaces.td"
include "mlir/IR/OpBase.td"
def Map : Dialect {
  let name = "map";
  let useDefaultAttributePrinterParser = 1;
}
def Map_First : AttrDef<Map, "First", [DeclareAttrInterfaceMethods<TypedAttrInterface>]> {
  let mnemonic = "first";
  let parameters = (ins ArrayRefParameter<"::mlir::TypedAttr">:$items);
  let assemblyFormat = "`<` $items `>`";
}
def AtOp : Op<Map, "at"> {
  let arguments = (ins APIntAttr:$address, OptionalAttr<StrAttr>:$origin);
  let results = (outs AnyInteger:$result);
  let hasCustomAssemblyFormat = 1;
}
def ZoneOp : Op<Map, "zone", [NoTerminator]> {
  let regions = (region SizedRegion<1>:$body);
  let hasCustomAssemblyFormat = 1;
}

//--- syntax.td
include "asmform/Syntax.td"
def : SyntaxFor<"map">;
def : OpSyntax<"map.at", [{
  let($number, qualified($address)) int<hex>($number) `:` type($result)
  set($address, "IntegerAttr::get(type($result), $number)")
  (print-if("!shouldPrintDebugInfo()") drop($origin) | `from` $origin | )
}]>;
def : OpSyntax<"map.zone", "body<add-block>($body) attr-dict">;
def : Function<"FirstAttr.getType", "", "$_self.getItems()[0].getType()">;

//--- input.mlir
// CHECK: map.at 0xff : i8{{$}}
// GENERIC: address = -1 : i8
// LOCATIONS: map.at 0xff : i8 from "boot"
%0 = map.at 255 : i8 from "boot"

// CHECK: map.at 0x10000000000000002 : i70
// GENERIC: address = 18446744073709551618 : i70
%1 = map.at 18446744073709551618 : i70

// Sign-extended, and then truncated.
// CHECK: map.at 0xffffffffefffffffffffffffffffffffe : i132
%2 = map.at -0x1000000000000000000000002 : i132
// CHECK: map.at 0x2 : i4
%3 = map.at 0x1000000000000000000000002 : i4

// A method may call its namesake on other objects.
// CHECK: {a = #map.first<#map.first<1 : i8> : i8, 2 : i16> : i8}
// GENERIC: "map.zone"() ({
// GENERIC-NEXT: ^bb0:
map.zone {} {a = #map.first<#map.first<1 : i8>, 2 : i16>}
