// A parameter's class may be defined in a file that its parent's does not include. Its stripped form
// cannot be read then, so the parent is kept as text.
// REQUIRES: mlir-td
// RUN: echo 'module attributes {a.b = #loom.label<<@a::@b>>} {}' \
// RUN:   | ir-roundtrip --dialect %s --dialect %S/Inputs/Kept.td | FileCheck %s
// CHECK: a.b = #loom.label<<@a::@b>>
include "mlir/IR/OpBase.td"

def Mill : Dialect {
  let name = "mill";
  let cppNamespace = "::mill";
  let useDefaultAttributePrinterParser = 1;
}

def Mark : AttrDef<Mill, "Mark"> {
  let mnemonic = "mark";
  let hasCustomAssemblyFormat = 1;
}
