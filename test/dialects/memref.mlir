// The syntax and value names of the memref dialect.
// REQUIRES: mlir-td
// RUN: ir-roundtrip %s --verify-roundtrip --mlir-print-local-scope | FileCheck %s

// CHECK: memref.global "private" constant @table :
memref.global "private" constant @table : memref<2xi32> = dense<[1, 2]> {alignment = 64}
// CHECK: memref.global @blank : memref<4xf32, 1> = uninitialized
memref.global @blank : memref<4xf32, 1> = uninitialized
// CHECK: memref.global "private" @outside : memref<f32>
memref.global "private" @outside : memref<f32>

// CHECK-LABEL: func.func @allocations
func.func @allocations(%n: index, %row: memref<4xf32>) {
  // CHECK: %alloc = memref.alloc(%arg0) {alignment = 8 : i64} : memref<?x4xf32>
  %0 = memref.alloc(%n) {alignment = 8} : memref<?x4xf32>
  // CHECK: %alloca = memref.alloca()[%arg0, %arg0] : memref<4xf32, strided<[?], offset: ?>>
  %1 = memref.alloca()[%n, %n] : memref<4xf32, strided<[?], offset: ?>>
  // CHECK: %alloc_0 = memref.alloc()[%arg0] : memref<4xf32, affine_map<(d0)[s0] -> (d0 + s0)>>
  %2 = memref.alloc()[%n] : memref<4xf32, affine_map<(i)[s] -> (i + s)>>
  // CHECK: %0 = memref.realloc %arg1(%arg0) : memref<4xf32> to memref<?xf32>
  %3 = memref.realloc %row(%n) : memref<4xf32> to memref<?xf32>
  // CHECK: %1 = memref.get_global @table : memref<2xi32>
  %4 = memref.get_global @table : memref<2xi32>
  // CHECK: memref.dealloc %alloc : memref<?x4xf32>
  memref.dealloc %0 : memref<?x4xf32>
  return
}

// CHECK-LABEL: func.func @scopes
func.func @scopes(%n: index) {
  // CHECK: memref.alloca_scope  {
  memref.alloca_scope {
  // CHECK: } {note}
  } {note}
  // CHECK: %0 = memref.alloca_scope  -> (index) {
  %0 = memref.alloca_scope -> index {
    // CHECK: memref.alloca_scope.return %arg0 : index
    memref.alloca_scope.return %n : index
  }
  return
}

// CHECK-LABEL: func.func @accesses
func.func @accesses(%m: memref<8xf32>, %i: index, %x: f32) {
  // CHECK: %0 = memref.load %arg0[%arg1] {nontemporal = true} : memref<8xf32>
  %0 = memref.load %m[%i] {nontemporal = true} : memref<8xf32>
  // CHECK: memref.store %arg2, %arg0[%arg1] : memref<8xf32>
  memref.store %x, %m[%i] {nontemporal = false} : memref<8xf32>
  // CHECK: memref.copy %arg0, %arg0 : memref<8xf32> to memref<8xf32>
  memref.copy %m, %m : memref<8xf32> to memref<8xf32>
  // CHECK: memref.prefetch %arg0[%arg1], write, locality<2>, instr : memref<8xf32>
  memref.prefetch %m[%i], write, locality<2>, instr : memref<8xf32>
  // CHECK: %1 = memref.atomic_rmw addf %arg2, %arg0[%arg1] : (f32, memref<8xf32>) -> f32
  %1 = memref.atomic_rmw addf %x, %m[%i] : (f32, memref<8xf32>) -> f32
  // CHECK: %2 = memref.generic_atomic_rmw %arg0[%arg1] : memref<8xf32> {
  %2 = memref.generic_atomic_rmw %m[%i] : memref<8xf32> {
  ^bb0(%old: f32):
    // CHECK: %3 = arith.mulf %arg3, %arg2 : f32
    %new = arith.mulf %old, %x : f32
    // CHECK: memref.atomic_yield %3 : f32
    memref.atomic_yield %new : f32
  // CHECK: } {note}
  } {note}
  return
}

// CHECK-LABEL: func.func @dma
func.func @dma(%far: memref<8x8xf32>, %near: memref<8xf32, 2>, %tag: memref<i32>, %i: index) {
  // CHECK: memref.dma_start %arg0[%arg3, %arg3], %arg1[%arg3], %arg3, %arg2[] :
  memref.dma_start %far[%i, %i], %near[%i], %i, %tag[] : memref<8x8xf32>, memref<8xf32, 2>, memref<i32>
  // CHECK: memref.dma_start %arg1[%arg3], %arg0[%arg3, %arg3], %arg3, %arg2[], %arg3, %arg3 :
  memref.dma_start %near[%i], %far[%i, %i], %i, %tag[], %i, %i : memref<8xf32, 2>, memref<8x8xf32>, memref<i32>
  // CHECK: memref.dma_wait %arg2[], %arg3 : memref<i32>
  memref.dma_wait %tag[], %i : memref<i32>
  return
}

// CHECK-LABEL: func.func @facts
func.func @facts(%m: memref<?x4xf32>, %point: memref<f32, 3>, %i: index) {
  // CHECK: %dim = memref.dim %arg0, %arg2 : memref<?x4xf32>
  %0 = memref.dim %m, %i : memref<?x4xf32>
  // CHECK: %0 = memref.rank %arg0 : memref<?x4xf32>
  %1 = memref.rank %m : memref<?x4xf32>
  // CHECK: %assume_align = memref.assume_alignment %arg0, 16 : memref<?x4xf32>
  %2 = memref.assume_alignment %m, 16 : memref<?x4xf32>
  // CHECK: %1:2 = memref.distinct_objects %arg0, %arg1 : memref<?x4xf32>, memref<f32, 3>
  %3:2 = memref.distinct_objects %m, %point : memref<?x4xf32>, memref<f32, 3>
  // CHECK: %intptr = memref.extract_aligned_pointer_as_index %arg0 : memref<?x4xf32> -> index
  %4 = memref.extract_aligned_pointer_as_index %m : memref<?x4xf32> -> index
  // CHECK: %base_buffer, %offset, %sizes:2, %strides:2 = memref.extract_strided_metadata %arg0 :
  %5:6 = memref.extract_strided_metadata %m : memref<?x4xf32> -> memref<f32>, index, index, index, index, index
  // CHECK: %base_buffer_0, %offset_1 = memref.extract_strided_metadata %arg1 :
  %6:2 = memref.extract_strided_metadata %point : memref<f32, 3> -> memref<f32, 3>, index
  return
}

// CHECK-LABEL: func.func @casts
func.func @casts(%m: memref<2x4xf32>, %bytes: memref<64xi8>, %shape: memref<1xindex>, %n: index) {
  // CHECK: %cast = memref.cast %arg0 :
  %0 = memref.cast %m : memref<2x4xf32> to memref<?x4xf32, strided<[?, 1], offset: ?>>
  // CHECK: %cast_0 = memref.cast %arg0 :
  %1 = memref.cast %m : memref<2x4xf32> to memref<2x4xf32, affine_map<(i, j) -> (i * 4 + j)>>
  // CHECK: %cast_1 = memref.cast %arg0 : memref<2x4xf32> to memref<*xf32>
  %2 = memref.cast %m : memref<2x4xf32> to memref<*xf32>
  // CHECK: %memspacecast = memref.memory_space_cast %arg0 : memref<2x4xf32> to memref<2x4xf32, 5>
  %3 = memref.memory_space_cast %m : memref<2x4xf32> to memref<2x4xf32, 5>
  // CHECK: %reinterpret_cast = memref.reinterpret_cast %cast_1 to offset: [1], sizes: [%arg3, 2], strides: [4, %arg3] :
  %4 = memref.reinterpret_cast %2 to offset: [1], sizes: [%n, 2], strides: [4, %n] : memref<*xf32> to memref<?x2xf32, strided<[4, ?], offset: 1>>
  // CHECK: %view = memref.view %arg1[%arg3][%arg3] : memref<64xi8> to memref<?x2xf32>
  %5 = memref.view %bytes[%n][%n] : memref<64xi8> to memref<?x2xf32>
  // CHECK: %reshape = memref.reshape %arg0(%arg2) :
  %6 = memref.reshape %m(%shape) : (memref<2x4xf32>, memref<1xindex>) -> memref<8xf32>
  return
}

// CHECK-LABEL: func.func @transposes
func.func @transposes(%m: memref<2x4xf32>, %any: memref<?x?xf32, strided<[?, 1], offset: ?>>) {
  // CHECK: %transpose = memref.transpose %arg0 (d0, d1) -> (d1, d0) {note} :
  %0 = memref.transpose %m (i, j) -> (j, i) {note} : memref<2x4xf32> to memref<4x2xf32, strided<[1, 4]>>
  // CHECK: %transpose_0 = memref.transpose %transpose (d0, d1) -> (d1, d0) :
  %1 = memref.transpose %0 (i, j) -> (j, i) : memref<4x2xf32, strided<[1, 4]>> to memref<2x4xf32>
  // CHECK: %transpose_1 = memref.transpose %arg1 (d0, d1) -> (d1, d0) :
  %2 = memref.transpose %any (i, j) -> (j, i) : memref<?x?xf32, strided<[?, 1], offset: ?>> to memref<?x?xf32, strided<[1, ?], offset: ?>>
  return
}

// CHECK-LABEL: func.func @reassociations
func.func @reassociations(%m: memref<?x6xf32>, %spaced: memref<6xf32, strided<[2], offset: 1>>, %one: memref<1x1xf32>, %n: index) {
  // CHECK: %expand_shape = memref.expand_shape %arg0 {{\[\[}}0], [1, 2]] output_shape [%arg3, 2, 3] :
  %0 = memref.expand_shape %m [[0], [1, 2]] output_shape [%n, 2, 3] : memref<?x6xf32> into memref<?x2x3xf32>
  // CHECK: %collapse_shape = memref.collapse_shape %arg0 {{\[\[}}0, 1]] :
  %1 = memref.collapse_shape %m [[0, 1]] : memref<?x6xf32> into memref<?xf32>
  // CHECK: %expand_shape_0 = memref.expand_shape %arg1 {{\[\[}}0, 1, 2]] output_shape [2, 3, 1] :
  %2 = memref.expand_shape %spaced [[0, 1, 2]] output_shape [2, 3, 1] : memref<6xf32, strided<[2], offset: 1>> into memref<2x3x1xf32, strided<[6, 2, 2], offset: 1>>
  // CHECK: %collapse_shape_1 = memref.collapse_shape %expand_shape_0 {{\[\[}}0, 1, 2]] :
  %3 = memref.collapse_shape %2 [[0, 1, 2]] : memref<2x3x1xf32, strided<[6, 2, 2], offset: 1>> into memref<6xf32, strided<[2], offset: 1>>
  // CHECK: %collapse_shape_2 = memref.collapse_shape %arg2 [] : memref<1x1xf32> into memref<f32>
  %4 = memref.collapse_shape %one [] : memref<1x1xf32> into memref<f32>
  return
}

// CHECK-LABEL: func.func @subviews
func.func @subviews(%m: memref<4x8x2xf32>, %n: index) {
  // CHECK: %subview = memref.subview %arg0[1, 2, 0] [2, 3, 2] [1, 2, 1] :
  %0 = memref.subview %m[1, 2, 0] [2, 3, 2] [1, 2, 1] : memref<4x8x2xf32> to memref<2x3x2xf32, strided<[16, 4, 1], offset: 20>>
  // CHECK: %subview_0 = memref.subview %arg0[%arg1, 0, 0] [%arg1, 8, 2] [%arg1, 1, 1] :
  %1 = memref.subview %m[%n, 0, 0] [%n, 8, 2] [%n, 1, 1] : memref<4x8x2xf32> to memref<?x8x2xf32, strided<[?, 2, 1], offset: ?>>
  // The strides say which dimension of size 1 is left out.
  // CHECK: %subview_1 = memref.subview %arg0[0, 0, 0] [1, 1, 2] [1, 1, 1] :
  %2 = memref.subview %m[0, 0, 0] [1, 1, 2] [1, 1, 1] : memref<4x8x2xf32> to memref<1x2xf32, strided<[16, 1]>>
  // CHECK: %subview_2 = memref.subview %arg0[0, 0, 0] [1, 1, 2] [1, 1, 1] :
  %3 = memref.subview %m[0, 0, 0] [1, 1, 2] [1, 1, 1] : memref<4x8x2xf32> to memref<1x2xf32>
  return
}
