// What is refused of text that is kept for want of a hook, and the note that an error may be false.
// REQUIRES: mlir-td
// RUN: not ir-roundtrip %s --dialect %S/Inputs/Kept.td --split-input-file 2>&1 | FileCheck %s

// Spaces count between words, and in strings.
func.func @words(%a: !loom.cloth<1 2>) {
  // CHECK: :[[# @LINE + 2]]:13: error: use of value '%a' expects different type than prior uses
  // CHECK: note: this error may come from '!loom.cloth', which is kept as text for want of a hook
  loom.fold %a : <12>
}

// -----

func.func @strings(%a: !loom.cloth<"a b">, %b: !loom.cloth<"a  b">) {
  // CHECK: :[[# @LINE + 2]]:3: error: 'loom.join' op requires all operands to have the same type
  // CHECK: note: this error may come from '!loom.cloth'
  "loom.join"(%a, %b) : (!loom.cloth<"a b">, !loom.cloth<"a  b">) -> ()
  return
}

// -----

// The kept text is in the message, and not in the op.
func.func @quoted(%a: i32) -> tuple<!loom.yarn<1>> {
  // CHECK: :[[# @LINE + 2]]:3: error: type of return operand 0
  // CHECK: note: this error may come from '!loom.yarn'
  return %a : i32
}

// -----

// The mnemonic tells which def it is.
func.func @other_def(%a: !loom.yarn<1>) {
  // CHECK: :[[# @LINE + 1]]:3: error: 'loom.fold' op operand #0 must be {{.*}}, but got '!loom.yarn<1>'
  "loom.fold"(%a) : (!loom.yarn<1>) -> ()
  return
}

// -----

// CHECK: :[[# @LINE + 1]]:37: error: invalid memref element type
func.func private @element(memref<4x!loom.cloth<1>>)

// -----

// CHECK: :[[# @LINE + 1]]:{{[0-9]+}}: error: multiple memory spaces specified in memref type
func.func private @layout(memref<4xf32, #loom.knot<1>, 1>)

// -----

// CHECK: :[[# @LINE + 1]]:1: error: invalid properties {{.*}} for op loom.stain: Invalid attribute
"loom.stain"() <{value = #loom.knot<1>}> : () -> ()

// -----

// An error that comes before the hand-written part is still an error, and has no such note.
// CHECK: :[[# @LINE + 2]]:{{[0-9]+}}: error: expected ','
// CHECK-NOT: may come from
module attributes {loom.a = #loom.hem<1 [1]>} {}
