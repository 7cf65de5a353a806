// REQUIRES: mlir-td
// RUN: ir-roundtrip %s --verify-roundtrip --split-input-file --verify-diagnostics | FileCheck %s

// CHECK: @any(!quant.any<i4>, !quant.any<u8<1:200>:bf16>)
func.func private @any(!quant.any<i4<-8:7>>, !quant.any<u8<1:200>:bf16>)
// CHECK: @calibrated(!quant.calibrated<f32<-1.500000e+00:2.000000e+00>>)
func.func private @calibrated(!quant.calibrated<f32<-1.5:2.0>>)
// CHECK: @axis(!quant.uniform<i8:f32:1, {5.000000e-01,2.500000e-01:-3}>)
func.func private @axis(!quant.uniform<i8:f32:1, {0.5:0, 0.25:-3}>)
// CHECK: @blocks(!quant.uniform<i8:f32:{0:1, 1:2}, {{[{][{]}}5.000000e-01:1}, {2.000000e+00}}>)
func.func private @blocks(!quant.uniform<i8:f32:{0:1,1:2}, {{0.5:1}, {2.0}}>)
// The scales of blocks are rounded to the expressed type, and their zero points wrap.
// CHECK: @rounded(!quant.uniform<u8:f16:{0:1}, {1.234740e-01:-56, 2.000000e+00}>)
func.func private @rounded(!quant.uniform<u8:f16:{0:1}, {0.123456789:200, 2.0}>)

// CHECK-LABEL: @cast
func.func @cast(%x: f32) {
  // CHECK: quant.qcast %arg0 : f32 to !quant.uniform<u8:f32, 5.000000e-01:9>
  %0 = quant.qcast %x : f32 to !quant.uniform<u8:f32, 0.5:9>
  return
}

// -----
func.func @not_quantized(%x: f32) {
  // expected-error @below {{result #0 must be scalar or tensor of quantized type, but got 'i8'}}
  %0 = quant.qcast %x : f32 to i8
  return
}

// -----
// expected-error @below {{illegal storage type maximum: 128}}
func.func private @range(!quant.any<i8<0:128>>)

// -----
// expected-error @below {{ranks are not consistent between elements}}
func.func private @ragged(!quant.uniform<i8:f32:{0:1, 1:2}, {{1.0}, {2.0, 3.0}}>)

// -----
// expected-error @below {{expected floating point literal}}
func.func private @no_scales(!quant.uniform<i8:f32:1, {}>)

// -----
// expected-error @below {{illegal quantized dimension: -1}}
func.func private @axis(!quant.uniform<i8:f32:-1, {1.0}>)

// RUN: echo 'func.func private @f(!quant.any<ui8>)' | ir-roundtrip | FileCheck %s --check-prefix=V22
// RUN: echo 'func.func private @f(!quant.any<ui8>, !quant.any<f8E4M3FN<-448:448>>)' | ir-roundtrip --mlir-version=23 | FileCheck %s --check-prefix=V23
// V22: @f(!quant.any<u8>)
// V23: @f(!quant.any<ui8>, !quant.any<f8E4M3FN>)
