// REQUIRES: project-stablehlo
// RUN: ir-roundtrip --project %project-stablehlo --verify-roundtrip %s | FileCheck %s
// RUN: ir-roundtrip --project %project-stablehlo --mlir-print-op-generic %s | FileCheck %s --check-prefix=GENERIC

// CHECK-LABEL: @constants
func.func @constants() {
  // CHECK: %c = stablehlo.constant {note} dense<7> : tensor<2xi8>
  %0 = stablehlo.constant {note} dense<7> : tensor<2xi8>
  // CHECK: %cst = stablehlo.constant() <{value = dense<7> : tensor<2xi8>}> : () -> tensor<2x!quant.uniform<i8:f32, 5.000000e-01>>
  %1 = "stablehlo.constant"() {value = dense<7> : tensor<2xi8>} : () -> tensor<2x!quant.uniform<i8:f32, 0.5>>
  return
}

// CHECK-LABEL: @types
func.func @types(%p: tensor<i1>, %x: tensor<4xf32>, %y: tensor<?xf32>) {
  // CHECK: stablehlo.select %arg0, %arg1, %arg1 : tensor<i1>, tensor<4xf32>
  %0 = stablehlo.select %p, %x, %x : (tensor<i1>, tensor<4xf32>, tensor<4xf32>) -> (tensor<4xf32>)
  // CHECK: stablehlo.complex %arg1, %arg2 : (tensor<4xf32>, tensor<?xf32>) -> tensor<4xcomplex<f32>>
  %1 = stablehlo.complex %x, %y : (tensor<4xf32>, tensor<?xf32>) -> tensor<4xcomplex<f32>>
  // GENERIC: "stablehlo.tuple"({{.*}}) : (tensor<i1>, tensor<4xf32>) ->
  %2 = stablehlo.tuple %p, %x : tuple<tensor<i1>, tensor<4xf32>>
  // GENERIC: <{exponent_bits = 4 : i32, mantissa_bits = 11 : i32}>
  %3 = stablehlo.reduce_precision %x, format = e4m11 : tensor<4xf32>
  // CHECK: stablehlo.slice %arg1 [1:3] :
  %4 = stablehlo.slice %x [1:3:1] : (tensor<4xf32>) -> tensor<2xf32>
  return
}

// CHECK-LABEL: @reduce
func.func @reduce(%x: tensor<4xf32>, %n: tensor<4xi32>, %z: tensor<f32>, %k: tensor<i32>) {
  // CHECK: stablehlo.reduce(%arg0 init: %arg2) applies stablehlo.maximum across dimensions = [0] :
  %0 = stablehlo.reduce(%x init: %z) across dimensions = [0] : (tensor<4xf32>, tensor<f32>) -> tensor<f32>
   reducer(%a: tensor<f32>, %b: tensor<f32>) {
    %m = stablehlo.maximum %a, %b : tensor<f32>
    stablehlo.return %m : tensor<f32>
  }
  // CHECK: reducer(%arg4: tensor<f32>, %arg6: tensor<f32>) (%arg5: tensor<i32>, %arg7: tensor<i32>) {
  // CHECK-NEXT: stablehlo.return %arg6, %arg5 :
  %1:2 = stablehlo.reduce(%x init: %z), (%n init: %k) across dimensions = [0]
      : (tensor<4xf32>, tensor<4xi32>, tensor<f32>, tensor<i32>) -> (tensor<f32>, tensor<i32>)
   reducer(%a: tensor<f32> loc("a"), %b: tensor<f32>) (%c: tensor<i32>, %d: tensor<i32>) {
    stablehlo.return %b, %c : tensor<f32>, tensor<i32>
  }
  return
}

// CHECK-LABEL: @loop
func.func @loop(%go: tensor<i1>) {
  // CHECK: stablehlo.while(%iterArg = %arg0) : tensor<i1> attributes {hot}
  // CHECK-NEXT: cond {
  // CHECK-NEXT: stablehlo.return %iterArg
  %0 = stablehlo.while(%on = %go) : tensor<i1> attributes {hot}
  cond { stablehlo.return %on : tensor<i1> } do { stablehlo.return %on : tensor<i1> }
  return
}

// CHECK-LABEL: @convolve
func.func @convolve(%x: tensor<1x2x8xf32>, %k: tensor<3x4x2xf32>) {
  // CHECK: dim_numbers = [b, f, 0]x[0, o, i]->[b, 0, f], window = {stride = [1], pad = {{\[}}[1, 1]], reverse = [true]}
  // GENERIC: padding = dense<1> : tensor<1x2xi64>
  %0 = stablehlo.convolution(%x, %k) dim_numbers = [b, f, 0]x[0, o, i]->[b, 0, f],
      window = {reverse = [1], pad = [[1, 1]], stride = [1]}
      {batch_group_count = 1, feature_group_count = 1}
      : (tensor<1x2x8xf32>, tensor<3x4x2xf32>) -> tensor<1x8x4xf32>
  return
}

// RUN: fmt-verify -w --summary %project-stablehlo | FileCheck %s --check-prefix=WHOLE
// WHOLE-COUNT-3: , 0 incomplete

// CHECK: bounds = #stablehlo.bounds<?, 4>
// CHECK-SAME: conv = #stablehlo.conv<[f, b]x[i, o]->[b, f]>
// CHECK-SAME: gather = #stablehlo.gather<offset_dims = [1], start_index_map = [0, 2]>
// CHECK-SAME: old = #vhlo.dict_v1<{#vhlo.string_v1<"n"> = #vhlo.integer_v1<3 : i8>}>
func.func private @attributes() attributes {
  bounds = #stablehlo.type_extensions<bounds = [?, 4]>,
  conv = #stablehlo.conv<raw input_batch_dimension = 1, kernel_output_feature_dimension = 1,
                             output_feature_dimension = 1>,
  gather = #stablehlo.gather<start_index_map = [0, 2], index_vector_dim = 0, offset_dims = [1],>,
  old = #vhlo.dict_v1<{#vhlo.string_v1<"n"> = #vhlo.integer_v1<3 : i8>}>}
