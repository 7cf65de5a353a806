// REQUIRES: mlir-td
// RUN: ir-roundtrip %s --allow-unregistered-dialect | FileCheck %s

// CHECK: tosa.variable @weights = dense<1.500000e+00> : tensor<2x4xf32>
tosa.variable @weights = dense<1.500000e+00> : tensor<2x4xf32>
// CHECK: tosa.variable @state {note = 1 : i8} : tensor<?x3xi8>
tosa.variable @state {note = 1 : i8} : tensor<?x3xi8>
// CHECK: tosa.variable @scalar : tensor<i1>
tosa.variable @scalar : tensor<i1>

// CHECK-LABEL: func.func @enums
func.func @enums(%a: tensor<4x8xf32>, %n: i32, %s: i8, %q: tensor<4x32xf32>) {
  // CHECK: %0 = tosa.maximum %arg0, %arg0 : (tensor<4x8xf32>, tensor<4x8xf32>) -> tensor<4x8xf32>
  %0 = tosa.maximum %a, %a {nan_mode = PROPAGATE} : (tensor<4x8xf32>, tensor<4x8xf32>) -> tensor<4x8xf32>
  // CHECK: %1 = tosa.argmax %arg0 {axis = 1 : i32, nan_mode = IGNORE, z = unit} :
  // CHECK-SAME: (tensor<4x8xf32>) -> tensor<4xi32>
  %1 = tosa.argmax %a {z = unit, nan_mode = IGNORE, axis = 1 : i32} : (tensor<4x8xf32>) -> tensor<4xi32>
  // CHECK: %2 = tosa.reduce_min %arg0 {axis = 0 : i32, nan_mode = IGNORE} : (tensor<4x8xf32>) ->
  // CHECK-SAME: tensor<1x8xf32>
  %2 = tosa.reduce_min %a {axis = 0 : i32, nan_mode = #tosa.nan_mode<IGNORE>} : (tensor<4x8xf32>) -> tensor<1x8xf32>
  // CHECK: %3 = tosa.apply_scale %arg1, %arg1, %arg2 {other = PROPAGATE, rounding_mode =
  // CHECK-SAME: DOUBLE_ROUND} : (i32, i32, i8) -> i32
  %3 = tosa.apply_scale %n, %n, %s {other = #tosa.nan_mode<PROPAGATE>, rounding_mode = DOUBLE_ROUND} : (i32, i32, i8) -> i32
  // CHECK: %output_data, %output_scale = tosa.cast_to_block_scaled %arg3 {block_size =
  // CHECK-SAME: BLOCK_SIZE_32} : (tensor<4x32xf32>) -> (tensor<4x32xf4E2M1FN>,
  // CHECK-SAME: tensor<4x1xf8E8M0FNU>)
  %4:2 = tosa.cast_to_block_scaled %q {block_size = BLOCK_SIZE_32} : (tensor<4x32xf32>) -> (tensor<4x32xf4E2M1FN>, tensor<4x1xf8E8M0FNU>)
  // CHECK: %4 = tosa.clamp %arg0 {max_val = 6.000000e+00 : f32, min_val = 0.000000e+00 : f32} :
  // CHECK-SAME: (tensor<4x8xf32>) -> tensor<4x8xf32>
  %5 = tosa.clamp %a {max_val = 6.0 : f32, min_val = 0.0 : f32} : (tensor<4x8xf32>) -> tensor<4x8xf32>
  return
}

// CHECK-LABEL: func.func @control
func.func @control(%c: tensor<i1>, %a: tensor<f32>) {
  // CHECK: %0 = tosa.cond_if %arg0 : tensor<i1> -> tensor<f32> {
  %0 = tosa.cond_if %c : tensor<i1> -> tensor<f32> {
    // CHECK: tosa.yield %arg1 : tensor<f32>
    tosa.yield %a : tensor<f32>
  // CHECK: } else {
  } else {
    // CHECK: tosa.yield %arg1 : tensor<f32>
    tosa.yield %a : tensor<f32>
  // CHECK: } {likely}
  } {likely}
  // CHECK: %1:2 = tosa.cond_if %arg0 (%arg2 = %arg1, %arg3 = %0) : tensor<i1> (tensor<f32>,
  // CHECK-SAME: tensor<f32>) -> (tensor<f32>, tensor<f32>) {
  %1:2 = tosa.cond_if %c (%x = %a, %y = %0) : tensor<i1> (tensor<f32>, tensor<f32>) -> (tensor<f32>, tensor<f32>) {
  ^bb0(%p: tensor<f32>, %q: tensor<f32>):
    // CHECK: tosa.yield %arg2, %arg3 : tensor<f32>, tensor<f32>
    tosa.yield %p, %q : tensor<f32>, tensor<f32>
  // CHECK: } else {
  } else {
  ^bb0(%p: tensor<f32>, %q: tensor<f32>):
    // CHECK: tosa.yield %arg3, %arg2 : tensor<f32>, tensor<f32>
    tosa.yield %q, %p : tensor<f32>, tensor<f32>
  }
  // CHECK: tosa.cond_if %arg0 : tensor<i1> -> () {
  tosa.cond_if %c : tensor<i1> {
    // CHECK: tosa.yield :
    "tosa.yield"() : () -> ()
  // CHECK: } else {
  } else {
    // CHECK: tosa.yield :
    "tosa.yield"() : () -> ()
  }
  // CHECK: %2 = tosa.while_loop (%arg2 = %arg1) : (tensor<f32>) -> tensor<f32> {
  %2 = tosa.while_loop (%i = %a) : (tensor<f32>) -> tensor<f32> {
    // CHECK: tosa.yield %arg0 : tensor<i1>
    tosa.yield %c : tensor<i1>
  // CHECK: } do {
  } do {
  ^bb0(%j: tensor<f32>):
    // CHECK: tosa.yield %arg2 : tensor<f32>
    tosa.yield %j : tensor<f32>
  // CHECK: } attributes {bounded}
  } attributes {bounded}
  // CHECK: tosa.while_loop : () -> () {
  tosa.while_loop : () -> () {
    // CHECK: tosa.yield %arg0 : tensor<i1>
    tosa.yield %c : tensor<i1>
  // CHECK: } do {
  } do {
    // CHECK: tosa.yield :
    "tosa.yield"() : () -> ()
  }
  return
}
