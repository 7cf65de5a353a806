// Sparse elements.
// RUN: ir-roundtrip --allow-unregistered-dialect --mlir-print-local-scope %s | FileCheck %s

// Indices, then values.
// CHECK{LITERAL}: a = sparse<[[0, 1], [2, 0]], [1.500000e+00, 2.500000e+00]> : tensor<3x2xf32>}
"t.op"() {a = sparse<[[0, 1], [2, 0]], [1.5, 2.5]> : tensor<3x2xf32>} : () -> ()
// CHECK: a = sparse<[0, 2], ["a", "b"]> : tensor<3x!t.text>}
"t.op"() {a = sparse<[0, 2], ["a", "b"]> : tensor<3x!t.text>} : () -> ()
// CHECK{LITERAL}: a = sparse<[[0, 1], [1, 0]], [1, 2]> : tensor<2x2xi8>}
"t.op"() {a = sparse<[[0, 1], [1, 0]], "0x0102"> : tensor<2x2xi8>} : () -> ()

// Either may be a splat.
// CHECK: a = sparse<1, 4> : tensor<2x2xi32>}
"t.op"() {a = sparse<[[1, 1]], [4]> : tensor<2x2xi32>} : () -> ()
// CHECK{LITERAL}: a = sparse<[[0, 1], [1, 0]], 4> : tensor<2x2xi32>}
"t.op"() {a = sparse<[[0, 1], [1, 0]], 4> : tensor<2x2xi32>} : () -> ()

// No values.
// CHECK: a = sparse<> : tensor<2xi32>}
"t.op"() {a = sparse<[], []> : tensor<2xi32>} : () -> ()
// CHECK: a = sparse<> : tensor<2x2xi32>}
"t.op"() {a = sparse<> : tensor<2x2xi32>} : () -> ()
