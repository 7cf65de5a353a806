// An op's hooks: its format, result types, verifiers, names and default dialect.
// REQUIRES: mlir-td
// RUN: %cc_plugin %S/Inputs/hooked.c -o %t.so
// DEFINE: %{opt} = ir-roundtrip --dialect %S/Inputs/Hooked.td --load-dialect-plugin=%t.so \
// DEFINE:   --allow-unregistered-dialect --split-input-file
// RUN: %{opt} %s --verify-diagnostics | FileCheck %s
// RUN: %{opt} %s --verify-diagnostics --mlir-print-op-generic | %{opt} | FileCheck %s

// CHECK: %n7 = hooked.number = 7 {note}
%0 = hooked.number = 7 {note}

// CHECK-NEXT: %0 = hooked.widen %n7 : i32
// CHECK-NEXT: "t.use"(%0) : (i64)
%1 = hooked.widen %0 : i32
"t.use"(%1) : (i64) -> ()

// CHECK-NEXT: hooked.scope {
// CHECK-NEXT: ^bb0(%self: i8):
// CHECK-NEXT: %1 = widen %self : i8
// CHECK-NEXT: {{^ *}}use @known
hooked.scope {
^bb0(%x: i8):
  %2 = hooked.widen %x : i8
  use @known
}
func.func private @known()

// -----

// expected-error @+1 {{expected '='}}
%0 = hooked.number 7

// -----

%0 = "t.make"() : () -> i64
// expected-error @+1 {{custom op 'hooked.widen' cannot widen past 64 bits}}
%1 = hooked.widen %0 : i64

// -----

// Generic form cannot give other types than custom form would get.
%0 = "t.make"() : () -> i32
// expected-error @+2 {{inferred type(s) 'i64' are incompatible with return type(s) of operation 'i8'}}
// expected-error @+1 {{failed to infer returned types}}
%1 = "hooked.widen"(%0) : (i32) -> i8

// -----

// expected-error @+1 {{'hooked.number' op must not be negative}}
%0 = hooked.number = -1

// -----

// What ODS states is checked first, so a verifier can rely on it.
// expected-error @+1 {{'hooked.number' op requires attribute 'value'}}
%0 = "hooked.number"() : () -> i32

// -----

// expected-error @+1 {{'hooked.scope' op must hold an op}}
hooked.scope {
^bb0:
}

// -----

// expected-error @+1 {{'hooked.use' op finds no @unknown}}
hooked.use @unknown
