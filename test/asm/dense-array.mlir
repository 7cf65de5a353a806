// Dense arrays.
// RUN: ir-roundtrip --allow-unregistered-dialect --mlir-print-local-scope %s | FileCheck %s

// Any integer or float type of whole bytes, and i1.
// CHECK: a = array<i1: true, false>}
"t.op"() {a = array<i1: true, false>} : () -> ()
// CHECK: a = array<i24: 1, -2>}
"t.op"() {a = array<i24: 1, -2>} : () -> ()
// CHECK: a = array<ui8: 255, 254>}
"t.op"() {a = array<ui8: 255, -2>} : () -> ()
// CHECK: a = array<i128: -1, 18446744073709551616>}
"t.op"() {a = array<i128: -1, 0x10000000000000000>} : () -> ()
// CHECK: a = array<f32: 1.000000e+00, -5.000000e-01, 0x7F800000>}
"t.op"() {a = array<f32: 1.0, -0.5, 0x7F800000>} : () -> ()

// Equal elements stay as they are.
// CHECK: a = array<i64: 3, 3>}
"t.op"() {a = array<i64: 3, 3>} : () -> ()
// CHECK: a = array<f64>}
"t.op"() {a = array<f64>} : () -> ()
