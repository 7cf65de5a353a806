// REQUIRES: mlir-td
// RUN: ir-roundtrip %s --allow-unregistered-dialect | FileCheck %s

// CHECK-LABEL: func.func @constants
func.func @constants() {
  // CHECK: %0 = shape.const_shape [2, 3] : tensor<2xindex>
  %0 = shape.const_shape [2, 3] : tensor<2xindex>
  // CHECK: %1 = shape.const_shape {note}[] : !shape.shape
  %1 = shape.const_shape {note} [] : !shape.shape
  // CHECK: %2 = shape.const_shape [7, 7, -1] : tensor<3xindex>
  %2 = shape.const_shape [7, 7, -1] : tensor<3xindex>
  // CHECK: %c12 = shape.const_size 12
  %3 = shape.const_size 12
  // CHECK: %c-1 = shape.const_size -1
  %4 = shape.const_size -1
  return
}

// CHECK-LABEL: func.func @regions
func.func @regions(%w: !shape.witness, %s: !shape.shape, %n: !shape.size) {
  // CHECK: %0 = shape.assuming %arg0 -> (!shape.size) {
  %0 = shape.assuming %w -> !shape.size {
    // CHECK: shape.assuming_yield %arg2 : !shape.size
    shape.assuming_yield %n : !shape.size
  // CHECK: } {note}
  } {note}
  // CHECK: shape.assuming %arg0 {
  shape.assuming %w {
    // CHECK-NOT: lost
    shape.assuming_yield {lost}
  }
  // CHECK: %1 = shape.reduce(%arg1, %arg2) : !shape.shape -> !shape.size {
  %1 = shape.reduce(%s, %n) : !shape.shape -> !shape.size {
  ^bb0(%i: index, %extent: !shape.size, %product: !shape.size):
    // CHECK: %2 = shape.mul %arg5, %arg4 : !shape.size, !shape.size -> !shape.size
    %2 = shape.mul %product, %extent : !shape.size, !shape.size -> !shape.size
    // CHECK: shape.yield %2 : !shape.size
    shape.yield %2 : !shape.size
  // CHECK: } {note}
  } {note}
  // CHECK: shape.reduce(%arg1, ) : !shape.shape {
  shape.reduce(%s) : !shape.shape {
  ^bb0(%i: index, %extent: !shape.size):
    // CHECK: shape.yield
    shape.yield
  }
  return
}

// CHECK: shape.function_library @library attributes {note, sym_visibility = "private"} {
shape.function_library @library attributes {note, sym_visibility = "private"} {
  // CHECK: func @same(%arg0: !shape.value_shape) -> !shape.shape {
  func @same(%arg: !shape.value_shape) -> !shape.shape {
    // CHECK: %0 = shape_of %arg0 : !shape.value_shape -> !shape.shape
    %0 = shape_of %arg : !shape.value_shape -> !shape.shape
    // CHECK: return %0 : !shape.shape
    return %0 : !shape.shape
  }
  // CHECK: func private @other(!shape.value_shape)
  func private @other(!shape.value_shape)
// CHECK: } mapping {test.op = @same}
} mapping {test.op = @same}
