// RUN: ir-roundtrip --mlir-version=24 --allow-unregistered-dialect --split-input-file --verify-diagnostics --mlir-print-local-scope --mlir-print-elementsattrs-with-hex-if-larger=4 %s | FileCheck %s
// RUN: not ir-roundtrip --allow-unregistered-dialect --split-input-file --mlir-print-local-scope %s 2>%t | FileCheck %s --check-prefix=OLD
// RUN: FileCheck %s --check-prefix=NOTE < %t
// RUN: not ir-roundtrip --mlir-version=22 --allow-unregistered-dialect --split-input-file %s 2>&1 | FileCheck %s --check-prefix=KNOWN

// CHECK: () -> token
// NOTE: note: the 'token' type needs MLIR 23
%0 = "x.a"() : () -> token

// -----
// CHECK: dense<[1.146880e+05, 0xFF]> : tensor<2xf8E5M3FNU>
// NOTE: note: the 'f8E5M3FNU' type needs MLIR 24
"x.a"() {a = dense<[114688.0, 0xFF]> : tensor<2xf8E5M3FNU>} : () -> ()

// -----
// CHECK: a = dense<{{\[}}[1], [2]]> : tensor<2x1xi8>, b = dense<(1,2)> : tensor<1xcomplex<i8>>
// NOTE: note: a type at the start of 'dense<...>' needs MLIR 23
"x.a"() {a = dense<tensor<2x1xi8> : [[1 : i8], [2 : i8]]>,
         b = dense<tensor<1xcomplex<i8>> : [[1 : i8, 2 : i8]]>} : () -> ()

// -----
// CHECK: dense<"0x0100010001"> : tensor<5xi1>
// NOTE: note: hexadecimal i1 data with a byte for each element needs MLIR 23
"x.a"() {a = dense<"0x0700010001"> : tensor<5xi1>} : () -> ()

// -----
// CHECK: a = dense<true> : tensor<4xi1>, b = affine_map<()[s0] -> (1, 0)>
// OLD: a = dense<[true, false, true, false]> : tensor<4xi1>, b = affine_map<()[s0] -> (s0 ceildiv s0, s0 mod s0)>
// NOTE: warning: MLIR 23 and later read this byte as one value for all elements
// KNOWN: note: hexadecimal i1 data
// KNOWN-NOT: read this byte
"x.a"() {a = dense<"0x05"> : tensor<4xi1>, b = affine_map<()[s0] -> (s0 ceildiv s0, s0 mod s0)>} : () -> ()

// -----
// expected-error @below {{expected 2 elements in dimension, got 1}}
"x.a"() {a = dense<tensor<2xi8> : [1 : i8]>} : () -> ()

// -----
// expected-error @below {{incompatible attribute for element type}}
"x.a"() {a = dense<tensor<2xi8> : 1>} : () -> ()

// -----
// expected-error @below {{negative floating point literal for a type with no signed representation}}
"x.a"() {a = -1.0 : f8E8M0FNU} : () -> ()

// -----
%0 = "x.a"() : () -> token
// expected-error @below {{consumes token operand #0 but does not have the TokenConsumerTrait}}
%1 = builtin.unrealized_conversion_cast %0 : token to i32
