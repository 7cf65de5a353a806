// REQUIRES: mlir-td
// RUN: ir-roundtrip %s --allow-unregistered-dialect --split-input-file --verify-diagnostics

// expected-error @below {{expected 'public', 'private', or 'nested'}}
ml_program.global @g : i32

// -----
// expected-error @below {{immutable global must have an initial value}}
ml_program.global private @g : i32

// -----
func.func @f() {
  // expected-error @below {{undefined global: @absent}}
  %0 = ml_program.global_load @absent : i32
  return
}

// -----
ml_program.global private @g(1 : i32) : i32
func.func @f(%a: i32) {
  // expected-error @below {{cannot store to an immutable global @g}}
  ml_program.global_store @g = %a : i32
  return
}

// -----
ml_program.global private @g(1 : i32) : i32
func.func @f() {
  // expected-error @below {{cannot load from global typed 'i32' as 'i8'}}
  %0 = ml_program.global_load_const @g : i8
  return
}
