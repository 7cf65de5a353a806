// Invalid casts, reshapes and views of the memref dialect.
// REQUIRES: mlir-td
// RUN: ir-roundtrip %s --split-input-file --verify-diagnostics

func.func @f(%m: memref<4xf32>) {
  // expected-error @below {{operand type 'memref<4xf32>' and result type 'memref<5xf32>' are cast incompatible}}
  %0 = memref.cast %m : memref<4xf32> to memref<5xf32>
  return
}

// -----

func.func @f(%m: memref<4xf32>) {
  // expected-error @below {{operand type 'memref<4xf32>' and result type 'memref<4xf32, strided<[2]>>' are cast incompatible}}
  %0 = memref.cast %m : memref<4xf32> to memref<4xf32, strided<[2]>>
  return
}

// -----

func.func @f(%m: memref<4xf32>) {
  // expected-error @below {{operand type 'memref<4xf32>' and result type 'memref<?xf32, 1>' are cast incompatible}}
  %0 = memref.memory_space_cast %m : memref<4xf32> to memref<?xf32, 1>
  return
}

// -----

func.func @f(%m: memref<4xf32>, %i: index) {
  // expected-error @below {{expected result type with size = dynamic instead of 4 in dim = 0}}
  %0 = memref.reinterpret_cast %m to offset: [0], sizes: [%i], strides: [1] : memref<4xf32> to memref<4xf32>
  return
}

// -----

func.func @f(%m: memref<4xf32>) {
  // expected-error @below {{expected result type with offset = 2 instead of 0}}
  %0 = memref.reinterpret_cast %m to offset: [2], sizes: [2], strides: [1] : memref<4xf32> to memref<2xf32>
  return
}

// -----

func.func @f(%m: memref<4xf32>) {
  // expected-error @below {{expected 1 offset values, got 2}}
  %0 = memref.reinterpret_cast %m to offset: [0, 0], sizes: [2, 2], strides: [2, 1] : memref<4xf32> to memref<2x2xf32>
  return
}

// -----

func.func @f(%bytes: memref<64xi8>, %i: index) {
  // expected-error @below {{different memory spaces specified for base memref type 'memref<64xi8>' and view memref type 'memref<4xf32, 1>'}}
  %0 = memref.view %bytes[%i][] : memref<64xi8> to memref<4xf32, 1>
  return
}

// -----

func.func @f(%m: memref<4xf32>, %bytes: memref<64xi8>) {
  // expected-error @below {{length of shape operand differs from the result's memref rank}}
  %0 = memref.reshape %m(%bytes) : (memref<4xf32>, memref<64xi8>) -> memref<2x2xf32>
  return
}

// -----

func.func @f(%grid: memref<4x8xf32>) {
  // expected-error @below {{expected a permutation map}}
  %0 = memref.transpose %grid (a, b) -> (a, a) : memref<4x8xf32> to memref<4x4xf32>
  return
}

// -----

func.func @f(%grid: memref<4x8xf32>) {
  // expected-error @below {{result type 'memref<8x4xf32>' is not equivalent to the canonical transposed input type 'memref<8x4xf32, affine_map<(d0, d1) -> (d0 + d1 * 8)>>'}}
  %0 = memref.transpose %grid (a, b) -> (b, a) : memref<4x8xf32> to memref<8x4xf32>
  return
}

// -----

// The canonical form keeps a single stride of 1, and a stride that is dynamic.
func.func @f(%row: memref<4xf32>) {
  // expected-error @below {{canonical transposed input type 'memref<4xf32, strided<[1]>>'}}
  %0 = memref.transpose %row (a) -> (a) : memref<4xf32> to memref<4xf32>
  return
}

// -----

func.func @f(%grid: memref<?x?xf32>) {
  // expected-error @below {{input type 'memref<?x?xf32, affine_map<(d0, d1)[s0] -> (d0 * s0 + d1)>>'}}
  %0 = memref.transpose %grid (a, b) -> (a, b) : memref<?x?xf32> to memref<?x?xf32>
  return
}

// -----

// A layout has strides only if its divisions cancel.
!whole = memref<8x2xf32, affine_map<(a, b) -> ((a floordiv 4) * 8 + (a mod 4) * 2 + b + 3)>>
!tiled = memref<8xf32, affine_map<(a) -> ((a floordiv 4) * 8 + a mod 4)>>
func.func @f(%whole: !whole, %tiled: !tiled) {
  %0 = memref.cast %whole : !whole to memref<8x2xf32, strided<[2, 1], offset: 3>>
  %1 = memref.transpose %whole (a, b) -> (b, a) : !whole to memref<2x8xf32, strided<[1, 2], offset: 3>>
  // expected-error @below {{are cast incompatible}}
  %2 = memref.cast %tiled : !tiled to memref<8xf32, strided<[1]>>
  return
}

// -----

func.func @f(%grid: memref<4x8xf32>) {
  // expected-error @below {{has source rank 2 and result rank 1. This is not an expansion (2 > 1).}}
  %0 = memref.expand_shape %grid [[0], [1]] output_shape [32] : memref<4x8xf32> into memref<32xf32>
  return
}

// -----

func.func @f(%m: memref<4xf32>) {
  // expected-error @below {{collapsed dim size (4) must equal reassociation group size (6)}}
  %0 = memref.expand_shape %m [[0, 1]] output_shape [2, 3] : memref<4xf32> into memref<2x3xf32>
  return
}

// -----

func.func @f(%m: memref<4xf32>) {
  // expected-error @below {{invalid output shape provided at pos 0}}
  %0 = memref.expand_shape %m [[0, 1]] output_shape [4, 1] : memref<4xf32> into memref<2x2xf32>
  return
}

// -----

func.func @f(%grid: memref<4x8xf32>) {
  // expected-error @below {{reassociation indices must be contiguous}}
  %0 = memref.collapse_shape %grid [[1, 0]] : memref<4x8xf32> into memref<32xf32>
  return
}

// -----

func.func @f(%grid: memref<4x8xf32>) {
  // expected-error @below {{collapsed dim (0) must be dynamic if and only if reassociation group is dynamic}}
  %0 = memref.collapse_shape %grid [[0, 1]] : memref<4x8xf32> into memref<?xf32>
  return
}

// -----

func.func @f(%grid: memref<4x8xf32>) {
  // expected-error @below {{rank 0 memrefs can only be extended/collapsed with/from ones}}
  %0 = memref.collapse_shape %grid [] : memref<4x8xf32> into memref<f32>
  return
}

// -----

func.func @f(%gappy: memref<2x2xf32, strided<[8, 1]>>) {
  // expected-error @below {{invalid source layout map or collapsing non-contiguous dims}}
  %0 = memref.collapse_shape %gappy [[0, 1]] : memref<2x2xf32, strided<[8, 1]>> into memref<4xf32>
  return
}

// -----

func.func @f(%grid: memref<4x8xf32>) {
  // expected-error @below {{expected 2 offset values, got 1}}
  %0 = memref.subview %grid[0] [2] [1] : memref<4x8xf32> to memref<2xf32>
  return
}

// -----

func.func @f(%m: memref<4xf32>) {
  // expected-error @below {{expected offsets to be non-negative, but got -1}}
  %0 = memref.subview %m[-1] [2] [1] : memref<4xf32> to memref<2xf32>
  return
}

// -----

func.func @f(%m: memref<4xf32>) {
  // expected-error @below {{expected result type to be 'memref<2xf32, strided<[1]>>' or a rank-reduced version. (mismatch of result sizes), but got 'memref<3xf32>'}}
  %0 = memref.subview %m[0] [2] [1] : memref<4xf32> to memref<3xf32>
  return
}

// -----

func.func @f(%m: memref<4xf32>) {
  // expected-error @below {{expected result type to be 'memref<2xf32, strided<[1], offset: 1>>' or a rank-reduced version. (mismatch of result layout), but got 'memref<2xf32>'}}
  %0 = memref.subview %m[1] [2] [1] : memref<4xf32> to memref<2xf32>
  return
}

// -----

func.func @f(%grid: memref<4x8xf32>) {
  // expected-error @below {{expected result type to be 'memref<4x1xf32, strided<[8, 1]>>' or a rank-reduced version. (mismatch of result layout), but got 'memref<4xf32>'}}
  %0 = memref.subview %grid[0, 0] [4, 1] [1, 1] : memref<4x8xf32> to memref<4xf32>
  return
}

// -----

func.func @f(%m: memref<4xf32>) {
  // expected-error @below {{slice along dimension 0 runs out-of-bounds: 4 >= 4}}
  %0 = memref.subview %m[0] [5] [1] : memref<4xf32> to memref<5xf32>
  return
}

// -----

func.func @f(%m: memref<4xf32>) {
  // expected-error @below {{expected integer value}}
  // expected-error @below {{expected SSA value or integer}}
  %0 = memref.subview %m[0] [x] [1] : memref<4xf32> to memref<5xf32>
  return
}
