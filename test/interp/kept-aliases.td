// Aliases are written out in the text that is kept for want of a hook, so the output stands alone.
// REQUIRES: mlir-td
// RUN: split-file %s %t
// RUN: ir-roundtrip %t/input.mlir --dialect %t/Loom.td | FileCheck %t/input.mlir
// RUN: %python %t/doubling.py | not ir-roundtrip --dialect %t/Loom.td 2>&1 | FileCheck %t/doubling.py

//--- Loom.td
include "mlir/IR/OpBase.td"

def Loom : Dialect {
  let name = "loom";
  let useDefaultAttributePrinterParser = 1;
  let useDefaultTypePrinterParser = 1;
}

def Cloth : TypeDef<Loom, "Cloth"> {
  let mnemonic = "cloth";
  let hasCustomAssemblyFormat = 1;
}

def FoldOp : Op<Loom, "fold"> {
  let arguments = (ins Cloth:$cloth);
  let assemblyFormat = "$cloth attr-dict `:` type($cloth)";
}

//--- input.mlir
#twill = #loom.weave<2, 1>
#edge = #loom.edge<{of = #twill}>
!thread = i8

// CHECK: @fold(%arg0: !loom.cloth<4 x i8, #loom.edge<{of = #loom.weave<2, 1>}>, "#twill", #other>)
func.func @fold(%cloth: !loom.cloth<4 x !thread, #edge, "#twill", #other>) {
  // With and without an alias, it is one type.
  // CHECK-NEXT: loom.fold %arg0 : <4 x i8, #loom.edge<{of = #loom.weave<2, 1>}>, "#twill", #other>
  loom.fold %cloth : <4 x i8, #loom.edge<{of = #twill}>, "#twill", #other>
  return
}

//--- doubling.py
# CHECK: error: text kept for want of a hook is larger than the limit
print("#a0 = #loom.knot")
for i in range(60):
    print(f"#a{i + 1} = #loom.pair<#a{i}, #a{i}>")
