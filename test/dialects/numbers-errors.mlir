// REQUIRES: mlir-td
// RUN: ir-roundtrip %s --allow-unregistered-dialect --split-input-file --verify-diagnostics

%a = "my.value"() : () -> index
// expected-error @below {{operand type 'index' and result type 'index' are cast incompatible}}
%0 = index.casts %a : index to index

// -----
// expected-error @below {{represented as array of two values}}
%0 = complex.constant [1.0] : complex<f64>

// -----
// expected-error @below {{requires attribute's elements to be float or integer attributes}}
%0 = complex.constant [1.0, "i"] : complex<f64>

// -----
// expected-error @below {{element types ('f32', 'f64') to match the element type of the op's return type ('f32')}}
%0 = complex.constant [1.0 : f32, 2.0] : complex<f32>

// -----
%a = "my.value"() : () -> index
// expected-error @below {{operand must be int/float/complex}}
%0 = complex.bitcast %a : index to complex<f32>

// -----
%a = "my.value"() : () -> i32
// expected-error @below {{requires that either input or output has a complex type}}
%0 = complex.bitcast %a : i32 to f32

// -----
%a = "my.value"() : () -> i32
// expected-error @below {{casting bitwidths do not match}}
%0 = complex.bitcast %a : i32 to complex<f32>

// -----
// expected-error @below {{Invalid attribute `value` in property conversion: "bad"}}
%0 = "ub.poison"() <{value = "bad"}> : () -> i1
