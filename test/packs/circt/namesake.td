// HEIR has a dialect called comb too. The pack applies only to the one in CIRCT's namespace.
// REQUIRES: mlir-td
// RUN: split-file %s %t
// RUN: ir-roundtrip --dialect %t/Circt.td %t/concat.mlir | FileCheck %s --check-prefix=CIRCT
// RUN: ir-roundtrip --dialect %t/Heir.td %t/concat.mlir | FileCheck %s --check-prefix=HEIR

// CIRCT: = comb.concat %arg0, %arg0 : i2, i2
// HEIR: = "comb.concat"(%arg0, %arg0) : (i2, i2) -> i4

//--- Concat.td
def ConcatOp : Op<Comb, "concat"> {
  let arguments = (ins Variadic<AnyInteger>:$inputs);
  let results = (outs AnyInteger:$result);
  let hasCustomAssemblyFormat = 1;
}

//--- Circt.td
include "mlir/IR/OpBase.td"
def Comb : Dialect {
  let name = "comb";
  let cppNamespace = "::circt::comb";
}
include "Concat.td"

//--- Heir.td
include "mlir/IR/OpBase.td"
def Comb : Dialect {
  let name = "comb";
  let cppNamespace = "::mlir::heir::comb";
}
include "Concat.td"

//--- concat.mlir
func.func @twice(%a: i2) {
  %0 = "comb.concat"(%a, %a) : (i2, i2) -> i4
  return
}
