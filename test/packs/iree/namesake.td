// Many projects have a dialect called util. The pack applies only to the one in IREE's namespace.
// REQUIRES: mlir-td
// RUN: split-file %s %t
// RUN: ir-roundtrip --dialect %t/Iree.td %t/input.mlir | FileCheck %s --check-prefix=PACK
// RUN: ir-roundtrip --dialect %t/Other.td %t/input.mlir | FileCheck %s --check-prefix=OTHER

// PACK: util.unfoldable_constant 4 : i32
// OTHER: "util.unfoldable_constant"() <{value = 4 : i32}> : () -> i32

//--- Constant.td
def UnfoldableConstantOp : Op<Util, "unfoldable_constant"> {
  let arguments = (ins AnyAttr:$value);
  let results = (outs AnyType);
  let hasCustomAssemblyFormat = 1;
}

//--- Iree.td
include "mlir/IR/OpBase.td"
def Util : Dialect {
  let name = "util";
  let cppNamespace = "::mlir::iree_compiler::IREE::Util";
}
include "Constant.td"

//--- Other.td
include "mlir/IR/OpBase.td"
def Util : Dialect {
  let name = "util";
  let cppNamespace = "::other::util";
}
include "Constant.td"

//--- input.mlir
%0 = "util.unfoldable_constant"() {value = 4 : i32} : () -> i32
