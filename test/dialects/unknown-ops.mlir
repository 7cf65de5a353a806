// Five of MLIR's dialects let an op that they do not define stand in generic form.
// REQUIRES: mlir-td
// RUN: ir-roundtrip %s --split-input-file --verify-diagnostics | FileCheck %s

// CHECK: "llvm.newer"() : () -> ()
// CHECK-NEXT: "nvvm.newer"() : () -> ()
// CHECK-NEXT: "rocdl.newer"() : () -> ()
// CHECK-NEXT: "shape.newer"() : () -> ()
// CHECK-NEXT: "spirv.newer"() : () -> ()
"llvm.newer"() : () -> ()
"nvvm.newer"() : () -> ()
"rocdl.newer"() : () -> ()
"shape.newer"() : () -> ()
"spirv.newer"() : () -> ()

// -----

// expected-error @below {{custom op 'llvm.newer' is unknown}}
llvm.newer

// -----

// expected-error @below {{that does not allow unknown operations}}
"gpu.newer"() : () -> ()
