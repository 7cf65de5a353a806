// REQUIRES: mlir-td
// RUN: ir-roundtrip %s --allow-unregistered-dialect --verify-roundtrip --mlir-print-local-scope | FileCheck %s

// CHECK-LABEL: func.func @indices
func.func @indices(%n: index) {
  // CHECK-NEXT: %0 = affine.apply affine_map<(d0)[s0] -> (d0 * 2 + s0)>(%arg0)[%arg0] {hint}
  %0 = affine.apply affine_map<(i)[s] -> (s + i * 2)>(%n)[%n] {hint}
  // CHECK-NEXT: %1 = affine.min affine_map<()[s0] -> (s0, 8)>()[%arg0]
  %1 = affine.min affine_map<()[s] -> (s, 8)>()[%n]
  // CHECK-NEXT: %2 = affine.max affine_map<(d0) -> (d0, 0)>(%arg0)
  %2 = affine.max affine_map<(i) -> (i, 0)>(%n)[]
  // CHECK-NEXT: %3:3 = affine.delinearize_index %arg0 into (%arg0, 4) : index, index, index
  %3:3 = affine.delinearize_index %n into (%n, 4) : index, index, index
  // CHECK-NEXT: %4 = affine.linearize_index disjoint [%arg0, %arg0] by (2, %arg0) : index
  %4 = affine.linearize_index disjoint [%n, %n] by (2, %n) : index
  return
}

// CHECK-LABEL: func.func @loops
func.func @loops(%n: index, %x: f32, %k: i32) {
  // CHECK-NEXT: affine.for %arg3 = -4 to %arg0 {
  // CHECK-NEXT: } {unroll}
  affine.for %i = -4 to %n step 1 {
    affine.yield
  } {unroll}
  // CHECK-NEXT: affine.for %arg3 = 0 to %arg0 step 3 {
  // CHECK-NEXT: }
  affine.for %i = max affine_map<() -> (0)>() to affine_map<()[s] -> (s)>()[%n] step 3 {}
  // CHECK-NEXT: affine.for %arg3 = max affine_map<(d0)[s0] -> (d0, s0)>(%arg0)[%arg0] to min affine_map<() -> (4, 8)>() {
  // CHECK-NEXT: }
  affine.for %i = max affine_map<(i)[s] -> (i, s)>(%n)[%n] to min affine_map<() -> (4, 8)>() {}
  // CHECK-NEXT: %0:2 = affine.for %arg3 = 0 to affine_map<(d0) -> (d0)>(%arg0) iter_args(%arg4 = %arg1, %arg5 = %arg2) -> (f32, i32) {
  // CHECK-NEXT:   affine.yield %arg4, %arg5 : f32, i32
  // CHECK-NEXT: }
  %0:2 = affine.for %i = 0 to affine_map<(i) -> (i)>(%n) iter_args(%p = %x, %q = %k) -> (f32, i32) {
    affine.yield %p, %q : f32, i32
  }
  return
}

// CHECK-LABEL: func.func @conditions
func.func @conditions(%n: index, %x: f32) {
  // CHECK-NEXT: affine.if affine_set<(d0)[s0] : (d0 - s0 >= 0)>(%arg0)[%arg0] {
  // CHECK-NEXT: } {rare}
  affine.if affine_set<(i)[s] : (i - s >= 0)>(%n)[%n] {} {rare}
  // CHECK-NEXT: affine.if affine_set<() : (0 == 0)>() {
  // CHECK-NEXT: } else {
  // CHECK-NEXT: }
  affine.if affine_set<() : ()>() {} else {}
  // CHECK-NEXT: %0 = affine.if affine_set<(d0) : (d0 == 0)>(%arg0) -> f32 {
  // CHECK-NEXT:   affine.yield %arg1 : f32
  // CHECK-NEXT: } else {
  // CHECK-NEXT:   affine.yield %arg1 : f32
  // CHECK-NEXT: }
  %0 = affine.if affine_set<(i) : (i == 0)>(%n) -> (f32) {
    affine.yield %x : f32
  } else {
    affine.yield %x : f32
  }
  return
}

// A value that several bounds use becomes one operand.
// CHECK-LABEL: func.func @parallel
func.func @parallel(%n: index, %x: f32, %k: i32) {
  // CHECK-NEXT: %0 = affine.apply affine_map<(d0) -> (d0 + 1)>(%arg0)
  %0 = affine.apply affine_map<(i) -> (i + 1)>(%n)
  // CHECK-NEXT: affine.parallel () = () to () {
  // CHECK-NEXT: }
  affine.parallel () = () to () {}
  // CHECK-NEXT: affine.parallel (%arg3, %arg4) = (max(0, %arg0), symbol(%arg0)) to (%0 + %arg0, min(%0 + %arg0, %0 * 2)) {
  // CHECK-NEXT: }
  affine.parallel (%i, %j) = (max(0, %n), symbol(%n)) to (%0 + %n, min(%n + %0, symbol(%0) * 2)) step (1, 1) {}
  // CHECK-NEXT: affine.parallel (%arg3, %arg4) = (%arg0 - %0, %0 floordiv 2 - %arg0) to (4, 8) step (2, 4) {
  // CHECK-NEXT: } {gpu}
  affine.parallel (%i, %j) = (%n - %0, %0 floordiv 2 - %n) to (min(4), 8) step (2, 2 * 2) {} {gpu}
  // CHECK-NEXT: %1:2 = affine.parallel (%arg3) = (0) to (8) reduce ("mulf", "ori") -> (f32, i32) {
  // CHECK-NEXT:   affine.yield %arg1, %arg2 : f32, i32
  // CHECK-NEXT: }
  %1:2 = affine.parallel (%i) = (0) to (8) reduce ("mulf", "ori") -> (f32, i32) {
    affine.yield %x, %k : f32, i32
  }
  return
}

// CHECK-LABEL: func.func @memory
func.func @memory(%n: index, %A: memref<8xf32>, %B: memref<8x8xf32>, %Z: memref<f32>) {
  // CHECK-NEXT: %0 = affine.load %arg2[%arg0 + 1, %arg0 mod 4] {cached} : memref<8x8xf32>
  %0 = affine.load %B[1 + %n, symbol(%n) mod 4] {cached} : memref<8x8xf32>
  // CHECK-NEXT: affine.store %0, %arg3[] : memref<f32>
  affine.store %0, %Z[] : memref<f32>
  // CHECK-NEXT: %1 = affine.vector_load %arg1[%arg0 * 4] : memref<8xf32>, vector<4xf32>
  %1 = affine.vector_load %A[%n * 4] : memref<8xf32>, vector<4xf32>
  // CHECK-NEXT: affine.vector_store %1, %arg2[%arg0, %arg0] {aligned} : memref<8x8xf32>, vector<4xf32>
  affine.vector_store %1, %B[%n, %n] {aligned} : memref<8x8xf32>, vector<4xf32>
  // CHECK-NEXT: affine.prefetch %arg1[%arg0 + 1], write, locality<3>, instr : memref<8xf32>
  affine.prefetch %A[%n + 1], write, locality<3>, instr : memref<8xf32>
  // CHECK-NEXT: affine.prefetch %arg1[0], read, locality<0>, data {soon} : memref<8xf32>
  affine.prefetch %A[0], read, locality<0>, data {soon} : memref<8xf32>
  return
}

// CHECK-LABEL: func.func @dma
func.func @dma(%n: index, %A: memref<8xf32>, %B: memref<8x8xf32>, %Z: memref<f32>, %tag: memref<1xi32>) {
  // CHECK-NEXT: affine.dma_start %arg2[%arg0, 0], %arg1[%arg0 + 1], %arg4[0], %arg0 : memref<8x8xf32>, memref<8xf32>, memref<1xi32>
  affine.dma_start %B[%n, 0], %A[%n + 1], %tag[0], %n : memref<8x8xf32>, memref<8xf32>, memref<1xi32>
  // CHECK-NEXT: affine.dma_start %arg3[], %arg1[symbol(%arg0)], %arg4[%arg0], %arg0, %arg0, %arg0 : memref<f32>, memref<8xf32>, memref<1xi32>
  affine.dma_start %Z[], %A[symbol(%n)], %tag[%n], %n, %n, %n : memref<f32>, memref<8xf32>, memref<1xi32>
  // CHECK-NEXT: affine.dma_wait %arg4[%arg0], %arg0 : memref<1xi32>
  affine.dma_wait %tag[%n], %n : memref<1xi32>
  return
}

// Inside a loop, constants, pure ops on symbols, and sizes that are symbols are all symbols.
// CHECK-LABEL: func.func @symbols
func.func @symbols(%n: index, %x: f32, %B: memref<8x8xf32>) {
  // CHECK-NEXT: affine.for %arg3 = 0 to 4 {
  // CHECK-NEXT:   %c0 = arith.constant 0 : index
  // CHECK-NEXT:   %0 = arith.addi %arg0, %arg0 : index
  // CHECK-NEXT:   %alloc = memref.alloc(%0) : memref<?xf32>
  // CHECK-NEXT:   %dim = memref.dim %alloc, %c0 : memref<?xf32>
  // CHECK-NEXT:   affine.for %arg4 = %c0 to %dim {
  // CHECK-NEXT:   }
  // CHECK-NEXT:   %1:2 = affine.delinearize_index %arg3 into (2) : index, index
  // CHECK-NEXT:   affine.store %arg1, %arg2[%arg3, %1#1 + symbol(%0)] : memref<8x8xf32>
  // CHECK-NEXT: }
  affine.for %i = 0 to 4 {
    %c0 = arith.constant 0 : index
    %twice = arith.addi %n, %n : index
    %buffer = memref.alloc(%twice) : memref<?xf32>
    %size = memref.dim %buffer, %c0 : memref<?xf32>
    affine.for %j = %c0 to %size {}
    %parts:2 = affine.delinearize_index %i into (2) : index, index
    affine.store %x, %B[%i, %parts#1 + symbol(%twice)] : memref<8x8xf32>
  }
  return
}
