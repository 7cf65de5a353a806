// The syntax and value names of the bufferization dialect.
// REQUIRES: mlir-td
// RUN: ir-roundtrip %s --verify-roundtrip --mlir-print-local-scope | FileCheck %s

// CHECK-LABEL: func.func @allocations
func.func @allocations(%t: tensor<?xf32>, %n: index) {
  // CHECK: %0 = bufferization.alloc_tensor(%arg1) : tensor<?x2xf32>
  %0 = bufferization.alloc_tensor(%n) : tensor<?x2xf32>
  // CHECK: %1 = bufferization.alloc_tensor() copy(%arg0) size_hint=%arg1 {memory_space = 1 :
  %1 = bufferization.alloc_tensor() copy(%t) size_hint = %n {memory_space = 1} : tensor<?xf32>
  // CHECK: bufferization.dealloc_tensor %1 : tensor<?xf32>
  bufferization.dealloc_tensor %1 : tensor<?xf32>
  return
}

// CHECK-LABEL: func.func @conversions
func.func @conversions(%t: tensor<4xf32>, %any: tensor<*xf32>) {
  // CHECK: %0 = bufferization.to_buffer %arg0 read_only : tensor<4xf32> to memref<4xf32, 1>
  %0 = bufferization.to_buffer %t read_only : tensor<4xf32> to memref<4xf32, 1>
  // CHECK: %1 = bufferization.to_tensor %0 restrict writable : memref<4xf32, 1> to tensor<4xf32>
  %1 = bufferization.to_tensor %0 restrict writable : memref<4xf32, 1> to tensor<4xf32>
  // CHECK: %2 = bufferization.to_buffer %arg1 : tensor<*xf32> to memref<*xf32>
  %2 = bufferization.to_buffer %any : tensor<*xf32> to memref<*xf32>
  // CHECK: %3 = bufferization.clone %2 : memref<*xf32> to memref<*xf32>
  %3 = bufferization.clone %2 : memref<*xf32> to memref<*xf32>
  return
}

// CHECK-LABEL: func.func @destinations
func.func @destinations(%t: tensor<4xf32>, %m: memref<?xf32>) {
  // CHECK: %0 = bufferization.materialize_in_destination %arg0 in %arg0 :
  %0 = bufferization.materialize_in_destination %t in %t : (tensor<4xf32>, tensor<4xf32>) -> tensor<4xf32>
  // CHECK: bufferization.materialize_in_destination %arg0 in restrict writable %arg1 :
  bufferization.materialize_in_destination %t in restrict writable %m : (tensor<4xf32>, memref<?xf32>) -> ()
  return
}

// There is a result for each retained memref.
// CHECK-LABEL: func.func @deallocations
func.func @deallocations(%m: memref<2xf32>, %c: i1) {
  // CHECK: bufferization.dealloc
  bufferization.dealloc
  // CHECK: %0:2 = bufferization.dealloc (%arg0 :
  %0:2 = bufferization.dealloc (%m : memref<2xf32>) if (%c) retain (%m, %m : memref<2xf32>, memref<2xf32>)
  return
}
