// REQUIRES: mlir-td
// RUN: ir-roundtrip %s --allow-unregistered-dialect --verify-roundtrip | FileCheck %s

// The index, complex, math and ub dialects.

// CHECK:      %idx-3 = index.constant -3
// CHECK-NEXT: %false = index.bool.constant false
// CHECK-NEXT: index.castu %idx-3 : index to i32
// CHECK-NEXT: index.cmp ult(%idx-3, %idx-3)
%i = index.constant -3
%no = index.bool.constant false
%narrow = index.castu %i : index to i32
%less = index.cmp ult(%i, %i)

// CHECK:      %cst = complex.constant [1.000000e+00 : f32, 2.000000e+00 : f32] : complex<f32>
// CHECK-NEXT: complex.bitcast %cst : complex<f32> to i64
// CHECK-NEXT: %[[SIZE:.*]] = complex.abs %cst fastmath<fast> : complex<f32>
// CHECK-NEXT: {z = #complex.number<:f16 1.500000e+00, 9.997550e-02> : complex<f16>}
%z = complex.constant [1.0 : f32, 2.0 : f32] : complex<f32>
%bits = complex.bitcast %z : complex<f32> to i64
%size = complex.abs %z fastmath<fast> : complex<f32>
"my.op"() {z = #complex.number<:f16 1.5, 0.1>} : () -> ()

// CHECK:      %sin, %cos = math.sincos %[[SIZE]] : f32
// CHECK-NEXT: math.isnan %cos : f32
%both:2 = math.sincos %size : f32
%nan = math.isnan %both#1 : f32

// CHECK:      ub.poison : i32
// CHECK-NEXT: ub.poison : f32
%p = ub.poison : i32
%q = ub.poison <#ub.poison> : f32
