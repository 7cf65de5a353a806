// Invalid ops of the bufferization dialect.
// REQUIRES: mlir-td
// RUN: ir-roundtrip %s --split-input-file --verify-diagnostics

func.func @f() {
  // expected-error @below {{incorrect number of dynamic sizes, has 0, expected 1}}
  %0 = bufferization.alloc_tensor() : tensor<?xf32>
  return
}

// -----

func.func @f(%t: tensor<4x8xf32>, %i: index) {
  // expected-error @below {{dynamic sizes not needed when copying a tensor}}
  %0 = bufferization.alloc_tensor(%i) copy(%t) : tensor<4x8xf32>
  return
}

// -----

func.func @f() {
  // expected-error @below {{invalid kind of type specified}}
  %0 = bufferization.alloc_tensor() : memref<2xf32>
  return
}

// -----

func.func @f(%m: memref<4xf32>) {
  // expected-error @below {{shapes do not match}}
  // expected-error @below {{failed to verify that specified tensor and buffer types match}}
  %0 = bufferization.to_tensor %m : memref<4xf32> to tensor<5xf32>
  return
}

// -----

func.func @f(%t: tensor<4x8xf32>) {
  // expected-error @below {{element types do not match}}
  // expected-error @below {{failed to verify that specified tensor and buffer types match}}
  %0 = bufferization.to_buffer %t : tensor<4x8xf32> to memref<4x8xi32>
  return
}

// -----

func.func @f(%grid: memref<4x8xf32>, %t: tensor<4x8xf32>) {
  // expected-error @below {{'writable' must be specified if and only if the destination is of memref type}}
  bufferization.materialize_in_destination %t in %grid : (tensor<4x8xf32>, memref<4x8xf32>) -> ()
  return
}

// -----

func.func @f(%t: tensor<4x8xf32>) {
  // expected-error @below {{tensor 'dest' implies exactly one tensor result}}
  bufferization.materialize_in_destination %t in %t : (tensor<4x8xf32>, tensor<4x8xf32>) -> ()
  return
}

// -----

func.func @f(%m: memref<4xf32>, %t: tensor<4x8xf32>) {
  // expected-error @below {{rank mismatch between source and destination shape}}
  bufferization.materialize_in_destination %t in writable %m : (tensor<4x8xf32>, memref<4xf32>) -> ()
  return
}

// -----

func.func @f(%m: memref<4xf32>, %c: i1) {
  // expected-error @below {{must have the same number of conditions as memrefs to deallocate}}
  bufferization.dealloc (%m : memref<4xf32>) if (%c, %c)
  return
}

// -----
// expected-error @below {{'bufferization.writable' is expected to be a boolean attribute}}
func.func @f(%t: tensor<i8> {bufferization.writable = 1}) { return }

// -----
// expected-error @below {{'bufferization.writable' is invalid on external functions}}
func.func private @f(tensor<i8> {bufferization.writable = true})

// -----
// expected-error @below {{invalid value for 'bufferization.access'}}
func.func private @f(tensor<i8> {bufferization.access = "append"})

// -----
// expected-error @below {{is expected to be a memref layout attribute}}
func.func private @f(tensor<i8> {bufferization.buffer_layout = "dense"})

// -----
// expected-error @below {{not supported as a region arg attribute}}
func.func private @f(tensor<i8> {bufferization.writeable = true})

// -----
// expected-error @below {{not supported as an op attribute}}
module attributes {bufferization.done} {}

// -----
// expected-error @below {{can be used only on ops that have an allocation and/or free side effect}}
%0 = index.constant {bufferization.manual_deallocation} 1

// -----
func.func @valid(%t: tensor<i8> {bufferization.writable = true, bufferization.access = "read"}) {
  %m = memref.alloc() {bufferization.manual_deallocation} : memref<i8>
  memref.dealloc %m {bufferization.manual_deallocation} : memref<i8>
  return
}
