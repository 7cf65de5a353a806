// How floats are rounded, and which digits they print with.
// RUN: ir-roundtrip --allow-unregistered-dialect --mlir-print-local-scope %s | FileCheck %s

// Six digits, when they read back as the same value.
// CHECK: a = 1.000000e-01 : f32}
"t.op"() {a = 0.1 : f32} : () -> ()
// CHECK: a = -0.000000e+00 : f64}
"t.op"() {a = -0.0 : f64} : () -> ()
// CHECK: a = 1.401300e-45 : f32}
"t.op"() {a = 1.0e-45 : f32} : () -> ()
// CHECK: a = 6.550400e+04 : f16}
"t.op"() {a = 65504.0 : f16} : () -> ()

// Otherwise the long form, which is plain near 1 and scientific elsewhere.
// CHECK: a = 3.14159274 : f32}
"t.op"() {a = 3.14159265 : f32} : () -> ()
// CHECK: a = 0.00123456703 : f32}
"t.op"() {a = 0.001234567 : f32} : () -> ()
// CHECK: a = 1.23456703E-4 : f32}
"t.op"() {a = 0.0001234567 : f32} : () -> ()
// CHECK: a = 1.7976931348623157E+308 : f64}
"t.op"() {a = 1.7976931348623157e308 : f64} : () -> ()
// CHECK: a = 0.100000000000000005551115123125782702 : f128}
"t.op"() {a = 0.1 : f128} : () -> ()

// A long form with no point would read back as an integer, so the bits are printed.
// CHECK: a = 0x4B7FFFFF : f32}
"t.op"() {a = 16777215.0 : f32} : () -> ()

// So are infinities and NaNs.
// CHECK: a = 0x7F800000 : f32}
"t.op"() {a = 0x7F800000 : f32} : () -> ()
// CHECK: a = 0xFFF8000000000001 : f64}
"t.op"() {a = 0xFFF8000000000001 : f64} : () -> ()
// CHECK: a = 0x7FFF8000000000000000 : f80}
"t.op"() {a = 0x7FFF8000000000000000 : f80} : () -> ()

// Ties go to the even value.
// CHECK: a = 2.000000e+00 : f4E2M1FN}
"t.op"() {a = 2.5 : f4E2M1FN} : () -> ()
// CHECK: a = 4.000000e+00 : f4E2M1FN}
"t.op"() {a = 3.5 : f4E2M1FN} : () -> ()
// CHECK: a = 0x4340000000000000 : f64}
"t.op"() {a = 9007199254740993.0 : f64} : () -> ()
// CHECK: a = 0x4340000000000001 : f64}
"t.op"() {a = 9007199254740993.00000000000000000000001 : f64} : () -> ()

// What is too large becomes infinity, NaN or the largest value, whichever the format has.
// CHECK: a = 0x7C00 : f16}
"t.op"() {a = 1.0e9 : f16} : () -> ()
// CHECK: a = 0x7F : f8E4M3FN}
"t.op"() {a = 465.0 : f8E4M3FN} : () -> ()
// CHECK: a = 0x80 : f8E5M2FNUZ}
"t.op"() {a = -1.0e9 : f8E5M2FNUZ} : () -> ()
// CHECK: a = 2.800000e+01 : f6E3M2FN}
"t.op"() {a = 1.0e9 : f6E3M2FN} : () -> ()

// Some formats have no negative zero, and one has no zero at all.
// CHECK: a = 0.000000e+00 : f8E4M3FNUZ}
"t.op"() {a = -0.0 : f8E4M3FNUZ} : () -> ()
// CHECK: a = 5.877470e-39 : f8E8M0FNU}
"t.op"() {a = 0.0 : f8E8M0FNU} : () -> ()

// The ends of the widest format.
// CHECK: a = 6.475180e-4966 : f128}
"t.op"() {a = 0x1 : f128} : () -> ()
// CHECK: a = 1.18973149535723176508575932662800702E+4932 : f128}
"t.op"() {a = 0x7FFEFFFFFFFFFFFFFFFFFFFFFFFFFFFF : f128} : () -> ()
