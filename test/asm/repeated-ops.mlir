// The parser remembers whole ops and signatures. That must change nothing.
// REQUIRES: mlir-td
// RUN: ir-roundtrip %s --allow-unregistered-dialect --split-input-file --verify-diagnostics \
// RUN:   --mlir-print-debuginfo --mlir-print-local-scope | FileCheck %s

// CHECK:      "x.use"(%0#0, %1) {text = "%a"}
// CHECK-NEXT: "x.use"(%0#1, %1) {text = "%b"}
// CHECK-NEXT: "x.use"(%1, %2) : (i32, i32) -> () loc("{{.*}}":[[# @LINE + 7]]:1)
// CHECK-NEXT: "x.use"(%2, %1) : (i32, i32) -> () loc("{{.*}}":[[# @LINE + 7]]:3)
%pair:2 = "x.make"() : () -> (i32, i32)
%a = "x.make"() : () -> i32
%b = "x.make"() : () -> i32
"x.use"(%pair#0, %a) {text = "%a"} : (i32, i32) -> ()
"x.use"(%pair#1, %a) {text = "%b"} : (i32, i32) -> ()
"x.use"(%a, %b) : (i32, i32) -> ()
  "x.use"(%b, %a) : (i32, i32) -> ()

// -----

%a = "x.make"() : () -> i32
// expected-error@below {{operation defines 1 results but was provided 2 to bind}}
%b:2 = "x.make"() : () -> i32

// -----

// A name with no dialect means what the op around it says.
func.func @inside() {
  return
}
module {
  // expected-error@below {{custom op 'return' is unknown (tried 'builtin.return' as well)}}
  return
}

// -----

// Each function has its own arguments, and its own attributes after them.
// CHECK: @first(%arg0: i32 {x.a} loc("{{.*}}":[[# @LINE + 4]]:18)) -> (i32 {x.b}) {
// CHECK: @second(%arg0: i32 {x.a} loc("{{.*}}":[[# @LINE + 6]]:19)) -> (i32 {x.b}) {
// CHECK: @third(%arg0: i32 loc("{{.*}}":[[# @LINE + 8]]:18)) attributes {x.c} {
// CHECK: @fourth(%arg0: i32 loc("{{.*}}":[[# @LINE + 10]]:19)) attributes {x.c} {
func.func @first(%a: i32 {x.a}) -> (i32 {x.b}) {
  return %a : i32
}
func.func @second(%a: i32 {x.a}) -> (i32 {x.b}) {
  return %a : i32
}
func.func @third(%a: i32) attributes {x.c} {
  return
}
func.func @fourth(%a: i32) attributes {x.c} {
  return
}

// A signature may go on in the next line.
// CHECK: @short() loc
// CHECK: @long() -> i32
func.func private @short()
func.func private @long()
  -> i32

// CHECK-COUNT-2: (%arg0: i1 loc("here"))
func.func @placed(%a: i1 loc(#here)) {
  return
}
func.func @placed_too(%a: i1 loc(#here)) {
  return
}
#here = loc("here")
