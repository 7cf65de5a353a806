// The flags that print large elements in hexadecimal, or leave them out. A splat is never large.
// RUN: ir-roundtrip --allow-unregistered-dialect --mlir-print-elementsattrs-with-hex-if-larger=2 %s \
// RUN:   | FileCheck %s --check-prefixes=CHECK,HEX
// RUN: ir-roundtrip --allow-unregistered-dialect --mlir-elide-elementsattrs-if-larger=2 %s \
// RUN:   | FileCheck %s --check-prefixes=CHECK,ELIDE

// CHECK: small = dense<[1, 2]>
"t.op"() {small = dense<[1, 2]> : tensor<2xi16>} : () -> ()
// CHECK: splat = dense<1>
"t.op"() {splat = dense<1> : tensor<300xi16>} : () -> ()
// CHECK: array = array<i8: 1, 2, 3>
"t.op"() {array = array<i8: 1, 2, 3>} : () -> ()

// HEX: large = dense<"0x01000200FDFF"> : tensor<3xi16>
// ELIDE: large = dense_resource<__elided__> : tensor<3xi16>
"t.op"() {large = dense<[1, 2, -3]> : tensor<3xi16>} : () -> ()
// HEX: bits = dense<"0x05">
// ELIDE: bits = dense_resource<__elided__>
"t.op"() {bits = dense<[true, false, true]> : tensor<3xi1>} : () -> ()
// HEX: strings = dense<["a", "b", "c"]>
// ELIDE: strings = dense_resource<__elided__>
"t.op"() {strings = dense<["a", "b", "c"]> : tensor<3x!t.text>} : () -> ()
// HEX: sparse = sparse<[0, 1, 2], "0x040506">
// ELIDE: sparse = dense_resource<__elided__> : tensor<9xi8>
"t.op"() {sparse = sparse<[0, 1, 2], [4, 5, 6]> : tensor<9xi8>} : () -> ()
