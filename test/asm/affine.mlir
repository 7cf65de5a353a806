// Affine maps and integer sets, which are simplified as they are read.
// RUN: ir-roundtrip --allow-unregistered-dialect --mlir-print-local-scope %s | FileCheck %s

// Identifiers are renamed. Keywords may serve as identifiers.
// CHECK: a = affine_map<(d0, d1)[s0] -> (d1, d0 + s0)>}
"t.op"() {a = affine_map<(i, mod)[n] -> (mod, i + n)>} : () -> ()
// CHECK: a = affine_map<() -> ()>}
"t.op"() {a = affine_map<()[] -> ()>} : () -> ()

// Constants fold. Division rounds as its name says, and a remainder is never negative.
// CHECK: a = affine_map<() -> (14, -4, -3, 1)>}
"t.op"() {a = affine_map<() -> (2 + 3 * 4, -7 floordiv 2, -7 ceildiv 2, -7 mod 2)>} : () -> ()
// CHECK: a = affine_map<() -> (9223372036854775807 + 1, 1 floordiv 0, 1 mod -2)>}
"t.op"() {a = affine_map<() -> (9223372036854775807 + 1, 1 floordiv 0, 1 mod -2)>} : () -> ()

// Dimensions move left, and constants right.
// CHECK: a = affine_map<(d0, d1)[s0] -> (d0 + s0 + 1, d0 + d1, (d0 * s0) * 2)>}
"t.op"() {a = affine_map<(d0, d1)[s0] -> (1 + s0 + d0, d1 + d0, 2 * d0 * s0)>} : () -> ()

// Like terms combine.
// CHECK: a = affine_map<(d0) -> (d0 * 3, 0, d0)>}
"t.op"() {a = affine_map<(d0) -> (d0 + d0 * 2, d0 - d0, d0 * 1 + 0)>} : () -> ()

// Known multiples divide out.
// CHECK: a = affine_map<(d0, d1) -> (d0 * 2 + d1 floordiv 4, d1 mod 4, d0 * 2, d0 mod 4)>}
"t.op"() {a = affine_map<(d0, d1) -> ((d0 * 8 + d1) floordiv 4, (d0 * 8 + d1) mod 4, d0 * 8 ceildiv 4, d0 mod 8 mod 4)>} : () -> ()

// A remainder that is spelled out is recognized.
// CHECK: a = affine_map<(d0)[s0] -> (d0 mod 4, d0 mod s0)>}
"t.op"() {a = affine_map<(d0)[s0] -> (d0 - d0 floordiv 4 * 4, d0 - d0 floordiv s0 * s0)>} : () -> ()

// Negative factors print as subtraction.
// CHECK: a = affine_map<(d0, d1)[s0] -> (d0 - d1 * 3, d0 - (d1 + s0), -(d0 + d1), d0 - 2)>}
"t.op"() {a = affine_map<(d0, d1)[s0] -> (d0 + d1 * -3, d0 - (d1 + s0), -(d0 + d1), d0 + -2)>} : () -> ()

// Constraints are compared with zero.
// CHECK: a = affine_set<(d0)[s0] : (-d0 + s0 >= 0, d0 - 1 >= 0, d0 mod 2 - 1 == 0)>}
"t.op"() {a = affine_set<(d0)[s0] : (d0 <= s0, d0 >= 1, d0 mod 2 == 1)>} : () -> ()
// CHECK: a = affine_set<(d0) : (0 == 0)>}
"t.op"() {a = affine_set<(d0) : ()>} : () -> ()
