// A list means the same however it is spaced, and a fault late in one is still reported in place.
// RUN: not ir-roundtrip --allow-unregistered-dialect --split-input-file %s 2> %t | FileCheck %s
// RUN: FileCheck %s --check-prefix=ERROR < %t

// CHECK-COUNT-3: dense<{{\[\[\[}}1, -2], [3, 4]], {{\[\[}}5, 6], [7, -128]]]> : tensor<2x2x2xi8>
"t.op"() {a = dense<[[[1, -2], [3, 4]], [[5, 6], [7, -128]]]> : tensor<2x2x2xi8>} : () -> ()
"t.op"() {a = dense<[[[1,- 2],[0x3,4]],[[5,  6],[7,-128]]]> : tensor<2x2x2xi8>} : () -> ()
"t.op"() {a = dense<[[[1, -2], [3, 4]], // A comment.
                     [ [5, 6], [7, -128 ]]]> : tensor<2x2x2xi8>} : () -> ()

// CHECK-COUNT-2: dense<[(1,-2), (3,4)]> : tensor<2xcomplex<i32>>
"t.op"() {a = dense<[(1,-2), (3, 4)]> : tensor<2xcomplex<i32>>} : () -> ()
"t.op"() {a = dense<[(1,-2), (3, 4 )]> : tensor<2xcomplex<i32>>} : () -> ()

// CHECK: dense<{{\[\[\[\[\[\[\[\[\[}}true], [false]]]]]]]]]>
"t.op"() {a = dense<[[[[[[[[[true], [false]]]]]]]]]> : tensor<1x1x1x1x1x1x1x2x1xi1>} : () -> ()

// -----
// ERROR: :[[# @LINE + 1]]:33: error: tensor literal is invalid; ranks are not consistent
#a = dense<[[[1], [2]], [[3, 4]], [5]]> : tensor<2x2x1xi8>

// -----
// ERROR: :[[# @LINE + 1]]:20: error: expected integer or floating point literal
#a = dense<[true, -false]> : tensor<2xi1>

// -----
// ERROR: :[[# @LINE + 1]]:18: error: expected element literal of primitive type
#a = dense<[1, 2,]> : tensor<2xi8>
