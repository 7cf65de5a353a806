// A mnemonic is unknown only if the file that defines the dialect's types has been loaded.
// REQUIRES: mlir-td
// RUN: echo 'include "mlir/Dialect/LLVMIR/LLVMOps.td"' > %t.td
// RUN: ir-roundtrip %s --builtin-only --dialect %t.td | FileCheck %s

// CHECK: !llvm.ptr<1>
module attributes {t.a = !llvm.ptr<1>} {}
