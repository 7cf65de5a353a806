// A mnemonic is unknown only to a built-in dialect, under the version that it was built from.
// REQUIRES: mlir-td
// RUN: echo 'include "mlir/Dialect/LLVMIR/LLVMOps.td"' > %t.td
// RUN: echo 'include "mlir/Dialect/SPIRV/IR/SPIRVBase.td"' >> %t.td
// RUN: ir-roundtrip %s --builtin-only --allow-unregistered-dialect --dialect %t.td | FileCheck %s
// RUN: ir-roundtrip %s --mlir-version=24 | FileCheck %s
// RUN: not ir-roundtrip %s --mlir-version=22 2>&1 | FileCheck %s --check-prefix=REFUSED

// CHECK-DAG: t.a = !llvm.ptr<1>
// CHECK-DAG: t.b = #spirv.entry_point_abi<subgroup_size = 4>
// CHECK-DAG: t.c = !transform.of_an_extension
// CHECK-DAG: t.d = !llvm.byte<8>
// REFUSED: error: unknown LLVM type: byte
module attributes {
  t.a = !llvm.ptr<1>, t.b = #spirv.entry_point_abi<subgroup_size = 4>,
  t.c = !transform.of_an_extension, t.d = !llvm.byte<8>
} {}
