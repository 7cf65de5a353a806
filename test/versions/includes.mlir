// REQUIRES: mlir-td
// RUN: rm -rf %t && %python %S/Inputs/make_newer.py %mlir_include %t
// RUN: ir-roundtrip -I %t --version | FileCheck %s --check-prefix=FOUND
// FOUND: MLIR 23, as in

// MLIR's own dialects come from the newer files, and keep their hooks.
// RUN: ir-roundtrip -I %t %s | FileCheck %s --check-prefix=NEW
// RUN: ir-format -I %t --from %mlir_include %s | FileCheck %s --check-prefix=NEW
// NEW: {{^ *}}%alloc = memref.alloc() alignment = 64 : memref<8xf32>
// NEW: {{^ *}}%0 = vector.load %alloc[%arg0] alignment = 4 nontemporal = true : memref

// An installation states its version.
// RUN: mkdir -p %t/llvm/Config && echo '#define LLVM_VERSION_MAJOR 24' > %t/llvm/Config/llvm-config.h
// RUN: ir-roundtrip -I %t --version | FileCheck %s --check-prefix=STATED
// STATED: MLIR 24, as in

func.func @load(%arg0: index) {
  %alloc = memref.alloc() {alignment = 64} : memref<8xf32>
  %0 = vector.load %alloc[%arg0] {alignment = 4, nontemporal = true} : memref<8xf32>, vector<2xf32>
  return
}
