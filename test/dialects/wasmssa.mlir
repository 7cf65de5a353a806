// REQUIRES: mlir-td
// RUN: ir-roundtrip %s --allow-unregistered-dialect --verify-roundtrip | FileCheck %s

// CHECK: wasmssa.import_global "limit" from "env" as @limit : i32
wasmssa.import_global "limit" from "env" as @limit : i32
// CHECK: wasmssa.import_global "count" from "env" as @count mutable : i64
wasmssa.import_global "count" from "env" as @count mutable : i64
// CHECK: wasmssa.global exported @start i32 mutable : {
wasmssa.global exported @start i32 mutable : {
  // CHECK: %0 = wasmssa.global_get @limit : i32
  %0 = wasmssa.global_get @limit : i32
  // CHECK: wasmssa.return %0 : i32
  wasmssa.return %0 : i32
}

// CHECK: wasmssa.func exported @choose(%arg0: !wasmssa<local ref to i32>) -> i32 attributes {note}
// CHECK-SAME: {
wasmssa.func exported @choose(%a: !wasmssa<local ref to i32>) -> i32 attributes {note} {
  // CHECK: %0 = wasmssa.local_get %arg0 : ref to i32
  %0 = wasmssa.local_get %a : ref to i32
  // CHECK: %1 = wasmssa.local of type i32
  %1 = wasmssa.local of type i32
  // CHECK: %2 = wasmssa.local_tee %1 : ref to i32 to %0 : i32
  %2 = wasmssa.local_tee %1 : ref to i32 to %0 : i32
  // CHECK: wasmssa.if %0 : {
  wasmssa.if %0 : {
    // CHECK: wasmssa.block_return
    wasmssa.block_return
  // CHECK: } > ^bb1
  }> ^next
^next:
  // CHECK: wasmssa.return %2 : i32
  wasmssa.return %2 : i32
}
