// Errors about the members of a struct are where MLIR puts them.
// REQUIRES: mlir-td
// RUN: not ir-roundtrip %s --split-input-file 2>&1 | FileCheck %s

// CHECK: :34: error: invalid LLVM structure element type: '!llvm.void'
func.func private @f(!llvm.struct<packed (i32, void)>)

// -----

// CHECK: :41: error: invalid LLVM structure element type: '!llvm.label'
func.func private @f(!llvm.struct<"a", (i32, label)>)

// -----

// CHECK: :74: error: identified type already used with a different body
func.func private @f(!llvm.struct<"a", (i32)>, !llvm.struct<"a", packed (i32)>)

// -----

// CHECK: :66: error: identified type already used with a different body
func.func private @f(!llvm.struct<"a", (i32)>, !llvm.struct<"a", ()>)
