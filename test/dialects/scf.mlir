// REQUIRES: mlir-td
// RUN: ir-roundtrip %s --allow-unregistered-dialect --verify-roundtrip | FileCheck %s

// CHECK-LABEL: func.func @loops
func.func @loops(%n: index, %k: i32, %x: f32, %go: i1) {
  // CHECK:      scf.for %arg4 = %arg0 to %arg0 step %arg0 {
  // CHECK-NEXT: } {unroll}
  scf.for %i = %n to %n step %n {
    scf.yield
  } {unroll}
  // CHECK:      scf.for unsigned %arg4 = %arg1 to %arg1 step %arg1 iter_args(%arg5 = %arg2) -> (f32) : i32 {
  // CHECK-NEXT:   scf.yield %arg5 : f32
  %sum = scf.for unsigned %i = %k to %k step %k iter_args(%carried = %x) -> f32 : i32 {
    scf.yield %carried : f32
  }
  // CHECK:      scf.while (%arg4 = %arg2) : (f32) -> i32 {
  // CHECK-NEXT:   scf.condition(%arg3) %arg1 : i32
  // CHECK-NEXT: } do {
  // CHECK-NEXT: ^bb0(%arg4: i32):
  // CHECK-NEXT:   scf.yield %arg2 : f32
  // CHECK-NEXT: } attributes {hot}
  %last = scf.while (%a = %x) : (f32) -> i32 {
    scf.condition(%go) %k : i32
  } do {
  ^body(%b: i32):
    scf.yield %x : f32
  } attributes {hot}
  return
}

// CHECK-LABEL: func.func @choices
func.func @choices(%c: i1, %i: index) {
  // CHECK:      scf.if %arg0 {
  // CHECK-NEXT: }{{$}}
  scf.if %c {}
  // CHECK:      scf.if %arg0 -> (index) {
  // CHECK-NEXT:   scf.yield %arg1 : index
  // CHECK-NEXT: } else {
  %0 = scf.if %c -> index { scf.yield %i : index } else { scf.yield %i : index }
  // CHECK: scf.execute_region -> index no_inline {
  %1 = scf.execute_region -> (index) no_inline {
    cf.br ^exit
  ^exit:
    scf.yield %i : index
  }
  // CHECK:      scf.index_switch %arg1 -> i1
  // CHECK-NEXT: case -2 {
  // CHECK:      default {
  %2 = scf.index_switch %i -> i1 case -2 { scf.yield %c : i1 } default { scf.yield %c : i1 }
  return
}

// CHECK-LABEL: func.func @parallel
func.func @parallel(%n: index, %x: f32, %t: tensor<4xf32>) {
  %zero = arith.constant 0 : index
  // CHECK:      scf.parallel (%arg3, %arg4) = (%c0, %c0) to (%arg0, %arg0) step (%arg0, %arg0) {
  // CHECK-NEXT:   scf.reduce
  scf.parallel (%i, %j) = (%zero, %zero) to (%n, %n) step (%n, %n) {}
  // CHECK:      step (%arg0) init (%arg1) -> f32 {
  // CHECK-NEXT:   scf.reduce(%arg1 : f32) {
  %0 = scf.parallel (%i) = (%zero) to (%n) step (%n) init (%x) -> (f32) {
    scf.reduce(%x : f32) {
    ^combine(%a: f32, %b: f32):
      scf.reduce.return %a : f32
    }
  }
  // A loop from 0 in steps of 1 has a short form.
  // CHECK:      scf.forall (%arg3, %arg4) in (%arg0, 8) {
  // CHECK-NEXT: }
  scf.forall (%i, %j) = (0, %zero) to (%n, 8) step (1, 1) {}
  // CHECK:      scf.forall (%arg3) = (1) to (4) step (%arg0) shared_outs(%arg4 = %arg2) -> (tensor<4xf32>) {
  // CHECK-NEXT:   scf.forall.in_parallel {
  // CHECK-NEXT:     tensor.parallel_insert_slice %arg2 into %arg4[0] [4] [1]
  %1 = scf.forall (%i) = (1) to (4) step (%n) shared_outs(%out = %t) -> tensor<4xf32> {
    scf.forall.in_parallel {
      tensor.parallel_insert_slice %t into %out[0] [4] [1] : tensor<4xf32> into tensor<4xf32>
    }
  }
  return
}
