// Dense elements.
// RUN: ir-roundtrip --allow-unregistered-dialect --mlir-print-local-scope %s | FileCheck %s

// Lists nest as the shape does. Equal elements become a splat.
// CHECK{LITERAL}: a = dense<[[1, 2, 3], [4, 5, -6]]> : tensor<2x3xi8>}
"t.op"() {a = dense<[[1, 2, 3], [4, 5, -6]]> : tensor<2x3xi8>} : () -> ()
// CHECK: a = dense<7> : vector<2x2xindex>}
"t.op"() {a = dense<[[7, 7], [7, 7]]> : vector<2x2xindex>} : () -> ()
// CHECK: a = dense<[255, 1]> : tensor<2xui8>}
"t.op"() {a = dense<[255, 1]> : tensor<2xui8>} : () -> ()
// CHECK: a = dense<[1.500000e+00, 0x7FC0]> : memref<2xbf16>}
"t.op"() {a = dense<[1.5, 0x7FC0]> : memref<2xbf16>} : () -> ()
// CHECK: a = dense<[1, -36893488147419103232]> : tensor<2xi67>}
"t.op"() {a = dense<[1, -36893488147419103232]> : tensor<2xi67>} : () -> ()
// CHECK: a = dense<2.000000e+00> : tensor<f32>}
"t.op"() {a = dense<2.0> : tensor<f32>} : () -> ()

// No elements.
// CHECK: a = dense<> : tensor<2x0xi32>}
"t.op"() {a = dense<[[], []]> : tensor<2x0xi32>} : () -> ()
// CHECK: a = dense<> : tensor<0xf32>}
"t.op"() {a = dense<> : tensor<0xf32>} : () -> ()

// Booleans.
// CHECK: a = dense<[true, false, true]> : tensor<3xi1>}
"t.op"() {a = dense<[true, 0, 1]> : tensor<3xi1>} : () -> ()
// CHECK: a = dense<true> : tensor<9xi1>}
"t.op"() {a = dense<[1, 1, 1, 1, 1, 1, 1, 1, 1]> : tensor<9xi1>} : () -> ()

// Complex numbers.
// CHECK: a = dense<(1,-2)> : tensor<4xcomplex<i16>>}
"t.op"() {a = dense<(1, -2)> : tensor<4xcomplex<i16>>} : () -> ()
// CHECK: a = dense<[(1.000000e+00,2.000000e+00), (3.000000e+00,4.000000e+00)]> : tensor<2xcomplex<f32>>}
"t.op"() {a = dense<[(1.0, 2.0), (3.0, 4.0)]> : tensor<2xcomplex<f32>>} : () -> ()

// Any other element type takes strings.
// CHECK: a = dense<["a", "b\0A"]> : tensor<2x!t.text>}
"t.op"() {a = dense<["a", "b\n"]> : tensor<2x!t.text>} : () -> ()
// CHECK: a = dense<"same"> : tensor<2x!t.text>}
"t.op"() {a = dense<["same", "same"]> : tensor<2x!t.text>} : () -> ()
// CHECK: a = dense<"0x00"> : tensor<2x!t.text>}
"t.op"() {a = dense<"0x00"> : tensor<2x!t.text>} : () -> ()

// Hexadecimal data is little-endian, with one bit for each i1. One element stands for all.
// CHECK: a = dense<[1, -2]> : tensor<2xi16>}
"t.op"() {a = dense<"0x0100FeFf"> : tensor<2xi16>} : () -> ()
// CHECK: a = dense<1.000000e+00> : tensor<3xf32>}
"t.op"() {a = dense<"0x0000803F"> : tensor<3xf32>} : () -> ()
// CHECK: a = dense<[true, false, true]> : tensor<3xi1>}
"t.op"() {a = dense<"0x05"> : tensor<3xi1>} : () -> ()
// CHECK: a = dense<true> : tensor<30xi1>}
"t.op"() {a = dense<"0xFF"> : tensor<30xi1>} : () -> ()
// CHECK: a = dense<[0, 1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14, 15, 16]> : tensor<17xi8>}
"t.op"() {a = dense<"0x000102030405060708090a0B0c0D0e0F10"> : tensor<17xi8>} : () -> ()
