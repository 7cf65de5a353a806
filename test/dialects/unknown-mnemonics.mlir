// A mnemonic is unknown only if the file that defines the dialect's types has been loaded, and the
// version is the one that the hooks know.
// REQUIRES: mlir-td
// RUN: echo 'include "mlir/Dialect/LLVMIR/LLVMOps.td"' > %t.td
// RUN: ir-roundtrip %s --builtin-only --dialect %t.td | FileCheck %s
// RUN: ir-roundtrip %s --mlir-version=24 | FileCheck %s
// RUN: not ir-roundtrip %s --mlir-version=22 2>&1 | FileCheck %s --check-prefix=REFUSED

// CHECK: t.a = !llvm.ptr<1>, t.b = !llvm.byte<8>
// REFUSED: error: unknown LLVM type: byte
module attributes {t.a = !llvm.ptr<1>, t.b = !llvm.byte<8>} {}
