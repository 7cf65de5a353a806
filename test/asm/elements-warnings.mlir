// Where MLIR silently changes elements, the output is MLIR's, with a warning.
// RUN: ir-roundtrip --allow-unregistered-dialect %s 2> %t | FileCheck %s
// RUN: FileCheck %s --check-prefix=WARNING < %t

// CHECK: dense<[1, 2]> : tensor<2xi32>
// WARNING: [[# @LINE + 1]]:15: warning: only the first 2 of these 4 values are kept, as 'i32' is not complex
"t.op"() {a = dense<[(1, 2), (3, 4)]> : tensor<2xi32>} : () -> ()

// CHECK: dense<(true,false)>
// WARNING: [[# @LINE + 1]]:15: warning: elements of type 'complex<i1>' do not keep their values
"t.op"() {a = dense<(true, true)> : tensor<2xcomplex<i1>>} : () -> ()

// CHECK: dense<[1.000000e+00, 0x7C00]>
// WARNING: [[# @LINE + 1]]:27: warning:
"t.op"() {a = dense<[1.0, 70000.0]> : tensor<2xf16>} : () -> ()

// A double holds 0.5 exactly, but not 0.1.
// CHECK: array<f128: 5.000000e-01, 0.1000000000000000055511151231257827
// WARNING: [[# @LINE + 1]]:32: warning:
"t.op"() {a = array<f128: 0.5, 0.1>} : () -> ()
// WARNING-NOT: warning
