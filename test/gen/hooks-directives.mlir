// A hook for a custom directive reads and writes each kind of argument.
// REQUIRES: mlir-td
// RUN: %cc_plugin %S/Inputs/hooked.c -o %t.so
// DEFINE: %{opt} = ir-roundtrip --dialect %S/Inputs/Hooked.td --load-dialect-plugin=%t.so \
// DEFINE:   --allow-unregistered-dialect --split-input-file
// RUN: %{opt} %s --verify-diagnostics | FileCheck %s
// RUN: %{opt} %s --verify-diagnostics --mlir-print-op-generic | %{opt} | FileCheck %s

// CHECK-LABEL: @type_ref_and_string
func.func @type_ref_and_string(%x: i32) {
  // CHECK-NEXT: hooked.cast %arg0 : i32 into f32
  %0 = hooked.cast %x : i32 into f32
  // CHECK-NEXT: %1 = hooked.cast %arg0 : i32
  // CHECK-NOT: into
  %1 = hooked.cast %x : i32 into i32
  %2 = hooked.cast %x : i32
  // CHECK: "t.end"(%2) : (i32)
  "t.end"(%2) : (i32) -> ()
  return
}

// CHECK-LABEL: @operands
func.func @operands(%x: i32, %y: i32) {
  // CHECK-NEXT: hooked.sum(%arg0 + %arg1){{$}}
  hooked.sum(%x + %y)
  // A directive that starts an optional group decides whether the group is there.
  // CHECK-NEXT: hooked.sum(%arg0) + %arg1 biased
  hooked.sum(%x) + %y biased
  // CHECK-NEXT: hooked.table | %arg0 + %arg1 | %arg1{{$}}
  hooked.table | %x + %y | %y
  return
}

// CHECK-LABEL: @region_successor_and_dictionary
func.func @region_successor_and_dictionary() {
  // CHECK-NEXT: hooked.try {
  // CHECK-NEXT:   "t.work"
  // CHECK-NEXT: } catch ^bb1 with {tries = 2 : i64}
  hooked.try {
    "t.work"() : () -> ()
  } catch ^handler with {tries = 2}
^handler:
  return
}

// CHECK: func.func private @parameter(!hooked.word<4 bytes>)
func.func private @parameter(!hooked.word<0x4 bytes>)

// -----

func.func @f(%x: i32) {
  // expected-error @+1 {{expected SSA operand}}
  hooked.sum(%x + 1)
}

// -----

func.func @f() {
  // expected-error @+1 {{the hook for custom<Guarded> gave back what does not fit its arguments}}
  hooked.try {} catch ^handler with "no dictionary"
}

// -----

// The hook reads a list, but the operand is optional.
func.func @f(%x: i32) {
  // expected-error @+1 {{requires 0 or 1 element, but found 2}}
  hooked.sum(%x) + %x + %x biased
  return
}
