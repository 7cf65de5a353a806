// The syntax and value names of the tensor dialect.
// REQUIRES: mlir-td
// RUN: ir-roundtrip %s --verify-roundtrip --mlir-print-local-scope | FileCheck %s

// CHECK-LABEL: func.func @making
func.func @making(%x: f32, %n: index) {
  // CHECK: %0 = tensor.empty(%arg1) : tensor<?x2xf32>
  %0 = tensor.empty(%n) : tensor<?x2xf32>
  // CHECK: %from_elements = tensor.from_elements %arg0, %arg0 : tensor<2xf32>
  %1 = tensor.from_elements %x, %x : tensor<2xf32>
  // CHECK: %splat = tensor.splat %arg0[%arg1] : tensor<?xf32>
  %2 = tensor.splat %x[%n] : tensor<?xf32>
  // CHECK: %generated = tensor.generate %arg1 {
  %3 = tensor.generate %n {
  ^bb0(%i: index, %j: index):
    // CHECK: tensor.yield %arg0 : f32
    tensor.yield %x : f32
  // CHECK: } : tensor<?x2xf32>
  } : tensor<?x2xf32>
  return
}

// CHECK-LABEL: func.func @elements
func.func @elements(%t: tensor<4x?xf32>, %i: index) {
  // CHECK: %extracted = tensor.extract %arg0[%arg1, %arg1] : tensor<4x?xf32>
  %0 = tensor.extract %t[%i, %i] : tensor<4x?xf32>
  // CHECK: %inserted = tensor.insert %extracted into %arg0[%arg1, %arg1] : tensor<4x?xf32>
  %1 = tensor.insert %0 into %t[%i, %i] : tensor<4x?xf32>
  // CHECK: %dim = tensor.dim %arg0, %arg1 : tensor<4x?xf32>
  %2 = tensor.dim %t, %i : tensor<4x?xf32>
  // CHECK: %rank = tensor.rank %arg0 : tensor<4x?xf32>
  %3 = tensor.rank %t : tensor<4x?xf32>
  return
}

// CHECK-LABEL: func.func @casts
func.func @casts(%t: tensor<4x?xf32>) {
  // CHECK: %cast = tensor.cast %arg0 : tensor<4x?xf32> to tensor<?x2xf32, "code">
  %0 = tensor.cast %t : tensor<4x?xf32> to tensor<?x2xf32, "code">
  // CHECK: %0 = tensor.bitcast %arg0 : tensor<4x?xf32> to tensor<*xui32>
  %1 = tensor.bitcast %t : tensor<4x?xf32> to tensor<*xui32>
  return
}

// CHECK-LABEL: func.func @slices
func.func @slices(%t: tensor<4x8xf32>, %n: index) {
  // CHECK: %extracted_slice = tensor.extract_slice %arg0[1, %arg1] [2, %arg1] [2, 1] :
  %0 = tensor.extract_slice %t[1, %n] [2, %n] [2, 1] : tensor<4x8xf32> to tensor<2x?xf32>
  // CHECK: %extracted_slice_0 = tensor.extract_slice %arg0[3, 0] [1, 8] [1, 1] :
  %1 = tensor.extract_slice %t[3, 0] [1, 8] [1, 1] : tensor<4x8xf32> to tensor<8xf32>
  // CHECK: %inserted_slice = tensor.insert_slice %extracted_slice_0 into %arg0[%arg1, 0] [1, 8] [1, %arg1] :
  %2 = tensor.insert_slice %1 into %t[%n, 0] [1, 8] [1, %n] : tensor<8xf32> into tensor<4x8xf32>
  // CHECK: %0 = scf.forall (%arg2) in (4) shared_outs(%arg3 = %arg0) -> (tensor<4x8xf32>) {
  %3 = scf.forall (%i) in (4) shared_outs(%out = %t) -> (tensor<4x8xf32>) {
    // CHECK: scf.forall.in_parallel {
    scf.forall.in_parallel {
      // CHECK: tensor.parallel_insert_slice %extracted_slice_0 into %arg3[%arg2, 0] [1, 8] [1, 1] :
      tensor.parallel_insert_slice %1 into %out[%i, 0] [1, 8] [1, 1] : tensor<8xf32> into tensor<4x8xf32>
    }
  }
  return
}

// CHECK-LABEL: func.func @reshapes
func.func @reshapes(%t: tensor<?x6xf32>, %shape: tensor<1xi32>, %x: f32, %n: index) {
  // CHECK: %expanded = tensor.expand_shape %arg0 {{\[\[}}0], [1, 2]] output_shape [%arg3, 2, 3] :
  %0 = tensor.expand_shape %t [[0], [1, 2]] output_shape [%n, 2, 3] : tensor<?x6xf32> into tensor<?x2x3xf32>
  // CHECK: %collapsed = tensor.collapse_shape %expanded {{\[\[}}0, 1], [2]] :
  %1 = tensor.collapse_shape %0 [[0, 1], [2]] : tensor<?x2x3xf32> into tensor<?x3xf32>
  // CHECK: %reshape = tensor.reshape %arg0(%arg1) :
  %2 = tensor.reshape %t(%shape) : (tensor<?x6xf32>, tensor<1xi32>) -> tensor<12xf32>
  // CHECK: %concat = tensor.concat dim(1) %arg0, %collapsed :
  %3 = tensor.concat dim(1) %t, %1 : (tensor<?x6xf32>, tensor<?x3xf32>) -> tensor<5x9xf32>
  // CHECK: %padded = tensor.pad %arg0 nofold low[%arg3, 1] high[0, 2] {
  %4 = tensor.pad %t nofold low[%n, 1] high[0, 2] {
  ^bb0(%i: index, %j: index):
    // CHECK: tensor.yield %arg2 : f32
    tensor.yield %x : f32
  // CHECK: } : tensor<?x6xf32> to tensor<?x9xf32>
  } : tensor<?x6xf32> to tensor<?x9xf32>
  return
}

// CHECK-LABEL: func.func @transfers
func.func @transfers(%t: tensor<4x5x6xf32>, %at: tensor<3x2xindex>) {
  // CHECK: %gather = tensor.gather %arg0[%arg1] gather_dims([0, 2]) :
  %0 = tensor.gather %t[%at] gather_dims([0, 2]) : (tensor<4x5x6xf32>, tensor<3x2xindex>) -> tensor<3x1x5x1xf32>
  // CHECK: %gather_0 = tensor.gather %arg0[%arg1] gather_dims([0, 2]) unique :
  %1 = tensor.gather %t[%at] gather_dims([0, 2]) unique : (tensor<4x5x6xf32>, tensor<3x2xindex>) -> tensor<3x5xf32>
  // CHECK: %scatter = tensor.scatter %gather_0 into %arg0[%arg1] scatter_dims([0, 2]) unique :
  %2 = tensor.scatter %1 into %t[%at] scatter_dims([0, 2]) unique : (tensor<3x5xf32>, tensor<4x5x6xf32>, tensor<3x2xindex>) -> tensor<4x5x6xf32>
  return
}
