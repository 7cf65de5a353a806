// What the casts of the quant dialect refuse.
// REQUIRES: mlir-td
// RUN: ir-roundtrip %s --allow-unregistered-dialect --split-input-file --verify-diagnostics

func.func @f(%x: f64) {
  // expected-error @below {{expressed type in quantized type expected to match float type}}
  %0 = quant.qcast %x : f64 to !quant.uniform<i8:f32, 1.0>
  return
}

// -----

func.func @f(%x: i16) {
  // expected-error @below {{storage type in quantized type expected to match integer type}}
  %0 = quant.scast %x : i16 to !quant.uniform<i8:f32, 1.0>
  return
}

// -----

!axis = !quant.uniform<i8:f32:1, {1.0, 2.0}>
func.func @f(%x: !axis) {
  // expected-error @below {{scalar types may not use per-axis quantization}}
  %0 = quant.dcast %x : !axis to f32
  return
}

// -----

!axis = !quant.uniform<i8:f32:1, {1.0, 2.0}>
func.func @f(%x: tensor<2xf32>) {
  // expected-error @below {{quantized dimension must be less than tensor rank}}
  %0 = quant.qcast %x : tensor<2xf32> to tensor<2x!axis>
  return
}

// -----

!axis = !quant.uniform<i8:f32:1, {1.0, 2.0}>
func.func @f(%x: tensor<2x3xf32>) {
  // expected-error @below {{quantized dimension size does not match number of scales}}
  %0 = quant.qcast %x : tensor<2x3xf32> to tensor<2x3x!axis>
  return
}

// -----

!blocks = !quant.uniform<i8:f32:{0:1, 1:2}, {{1.0, 2.0}, {3.0, 4.0}}>
func.func @f(%x: tensor<*xf32>) {
  // expected-error @below {{tensor containing the sub-channel quantized type must be ranked}}
  %0 = quant.qcast %x : tensor<*xf32> to tensor<*x!blocks>
  return
}

// -----

!blocks = !quant.uniform<i8:f32:{0:1, 1:2}, {{1.0, 2.0}, {3.0, 4.0}}>
func.func @f(%x: tensor<2xf32>) {
  // expected-error @below {{quantized dimension 1 must be less than tensor rank 1}}
  %0 = quant.qcast %x : tensor<2xf32> to tensor<2x!blocks>
  return
}

// -----

!blocks = !quant.uniform<i8:f32:{0:1, 1:2}, {{1.0, 2.0}, {3.0, 4.0}}>
func.func @f(%x: tensor<2x5xf32>) {
  // expected-error @below {{tensor dimension size 5 at axis 1 must be divisible by the corresponding block size 2}}
  %0 = quant.qcast %x : tensor<2x5xf32> to tensor<2x5x!blocks>
  return
}

// -----

!blocks = !quant.uniform<i8:f32:{0:1, 1:2}, {{1.0, 2.0}, {3.0, 4.0}}>
func.func @f(%x: tensor<2x6xf32>) {
  // expected-error @below {{dimension size 3 of scales tensor at axis 1 should match (tensor dimension at axis / block sizes at axis) = 3}}
  %0 = quant.qcast %x : tensor<2x6xf32> to tensor<2x6x!blocks>
  return
}

// -----

!blocks = !quant.uniform<i8:f32:{0:1, 1:2}, {{1.0, 2.0}, {3.0, 4.0}}>
func.func @f(%x: tensor<2x4x1xf32>) {
  // expected-error @below {{Rank of scales 2 must match the rank of the tensor 3}}
  %0 = quant.qcast %x : tensor<2x4x1xf32> to tensor<2x4x1x!blocks>
  return
}

// -----

// expected-error @below {{illegal block size: 0}}
func.func private @f(!quant.uniform<i8:f32:{0:0}, {1.0}>)

// -----

// expected-error @below {{scale 0.000000e+00 out of expressed type range [1.401298e-45, 3.402823e+38]}}
func.func private @f(!quant.uniform<i8:f32, 0.0>)

// -----

// expected-error @below {{scale 1.000000e+09 out of expressed type range [5.960464e-08, 6.550400e+04]}}
func.func private @f(!quant.uniform<i8:f16:0, {1.0, 1.0e9}>)

// -----

// expected-error @below {{scale 4.490000e+02 out of expressed type range [1.953125e-03, 4.480000e+02]}}
func.func private @f(!quant.uniform<i8:f8E4M3FN, 449.0>)

// -----

// expected-error @below {{scale -2.000000e+00 out of expressed type range [1.401298e-45, 3.402823e+38]}}
func.func private @f(!quant.uniform<i8:f32:{0:1}, {1.0, -2.0}>)
