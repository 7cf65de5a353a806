// REQUIRES: mlir-td
// RUN: ir-roundtrip %s --allow-unregistered-dialect --split-input-file --verify-diagnostics

// expected-error @below {{expected SSA identifier}}
func.func private @mixed(%a: i32, f32)

// -----
// expected-error @below {{expected type instead of SSA identifier}}
func.func private @mixed(i32, %b: f32)

// -----
// expected-error @below {{'sym_name' is an inferred attribute}}
func.func private @twice() attributes {sym_name = "again"}

// -----
// expected-error @below {{expected non-empty function body}}
func.func @hollow() {}

// -----
func.func @short() -> i32 {
  // expected-error @below {{has 0 operands, but enclosing function (@short) returns 1}}
  return
}

// -----
func.func @other(%a: f32) -> i32 {
  // expected-error @below {{type of return operand 0 ('f32') doesn't match function result type ('i32') in function @other}}
  return %a : f32
}

// -----
// expected-error @below {{'nowhere' does not reference a valid function}}
func.call @nowhere() : () -> ()

// -----
func.func private @unary(i32)
// expected-error @below {{incorrect number of operands for callee}}
func.call @unary() : () -> ()

// -----
func.func @self(%a: i32, %b: f32) {
  // expected-error @below {{expected operand type 'f32', but provided 'i32' for operand number 1}}
  call @self(%a, %a) : (i32, i32) -> ()
  return
}

// -----
func.func private @source() -> i32
// expected-error @below {{incorrect number of results for callee}}
func.call @source() : () -> ()

// -----
func.func private @pair() -> (i32, f32)
// expected-error @below {{result type mismatch at index 1}}
// expected-note @below {{op result types: 'i32', 'i32'}}
// expected-note @below {{function result types: 'i32', 'f32'}}
%0:2 = func.call @pair() : () -> (i32, i32)

// -----
// expected-error @below {{reference to undefined function 'nowhere'}}
%0 = func.constant @nowhere : () -> ()

// -----
func.func private @source() -> i32
// expected-error @below {{reference to function with mismatched type}}
%0 = func.constant @source : () -> i64
