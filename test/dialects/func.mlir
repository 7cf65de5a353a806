// REQUIRES: mlir-td
// RUN: ir-roundtrip %s --allow-unregistered-dialect --verify-roundtrip | FileCheck %s

// A declaration drops the names of its arguments.
// CHECK: func.func private @declared(i32, f32 {my.flag}) -> i1{{$}}
func.func private @declared(%a: i32, %b: f32 {my.flag}) -> (i1)

// CHECK: func.func nested @"two words"() attributes {no_inline, weight = 2 : i64}
func.func nested @"two words"() -> () attributes {weight = 2, no_inline}

// A lone result keeps its parentheses if it has attributes or is a function.
// CHECK: func.func private @marked() -> (i32 {my.flag})
func.func private @marked() -> (i32 {my.flag})
// CHECK: func.func private @curried() -> ((i32) -> i32)
func.func private @curried() -> ((i32) -> i32)

// Inside a function, the func dialect needs no prefix.
// CHECK:      func.func public @caller(%arg0: i32 {my.unit = "m"}, %arg1: f32) -> (i1, i1) {
// CHECK-NEXT:   %0 = call @declared(%arg0, %arg1) : (i32, f32) -> i1
// CHECK-NEXT:   %f = constant @declared : (i32, f32) -> i1
// CHECK-NEXT:   %1 = call_indirect %f(%arg0, %arg1) : (i32, f32) -> i1
// CHECK-NEXT:   return %0, %1 : i1, i1
func.func public @caller(%a: i32 {my.unit = "m"}, %b: f32) -> (i1, i1) {
  %direct = func.call @declared(%a, %b) : (i32, f32) -> i1
  %callee = func.constant @declared : (i32, f32) -> i1
  %indirect = call_indirect %callee(%a, %b) : (i32, f32) -> i1
  func.return %direct, %indirect : i1, i1
}

// With no names in the signature, the entry block declares them.
// CHECK: func.func @labelled(%arg0: index) {
func.func @labelled(index) {
^entry(%i: index):
  return
}
