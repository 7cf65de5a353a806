// REQUIRES: mlir-td
// RUN: ir-roundtrip %s --allow-unregistered-dialect --split-input-file --verify-diagnostics

// expected-error @below {{integer return type must be signless}}
%0 = arith.constant 1 : ui8

// -----
// expected-error @below {{value must be an integer, float, or elements attribute}}
%0 = arith.constant "one" : i8

// -----
// expected-error @below {{not supported unless it's a vector splat}}
%0 = arith.constant dense<[1, 2]> : vector<[2]xi8>

// -----
%a = "my.value"() : () -> i16
// expected-error @below {{operand type 'i16' and result type 'i16' are cast incompatible}}
%0 = arith.extui %a : i16 to i16

// -----
%a = "my.value"() : () -> vector<2xf16>
// expected-error @below {{are cast incompatible}}
%0 = arith.truncf %a : vector<2xf16> to vector<2xf32>

// -----
%a = "my.value"() : () -> f32
// expected-error @below {{are cast incompatible}}
%0 = arith.bitcast %a : f32 to i64

// -----
%a = "my.value"() : () -> i32
// expected-error @below {{are cast incompatible}}
%0 = arith.index_cast %a : i32 to i64

// -----
%a = "my.value"() : () -> tensor<2xi32, "packed">
// expected-error @below {{are cast incompatible}}
%0 = arith.sitofp %a : tensor<2xi32, "packed"> to tensor<2xf32>

// -----
%a = "my.value"() : () -> i1
// expected-error @below {{expected 3 operands}}
%0 = arith.select %a, %a : i1

// -----
%a:2 = "my.value"() : () -> (tensor<?xi1>, tensor<2xf32>)
// expected-error @below {{condition is signless i1 or has matching shape}}
%0 = arith.select %a#0, %a#1, %a#1 : tensor<?xi1>, tensor<2xf32>
