// REQUIRES: mlir-td
// RUN: ir-roundtrip %s --allow-unregistered-dialect | FileCheck %s

// CHECK: emitc.include <"stdio.h">
emitc.include <"stdio.h">
// CHECK: emitc.include "own.h"
emitc.include "own.h"
// CHECK: emitc.global static const @table : !emitc.array<2x2xi8> = dense<{{\[}}[1, 2], [3, 4]]>
emitc.global static const @table : !emitc.array<2x2xi8> = dense<[[1, 2], [3, 4]]>
// CHECK: emitc.global extern @count : i32
emitc.global extern @count : i32
// CHECK: emitc.global @ratio : f32 = 1.500000e+00 {note}
emitc.global @ratio : f32 = 1.5 {note}
// CHECK: emitc.global @flag : i1 = true
emitc.global @flag : i1 = true
// CHECK: emitc.global @name : !emitc.opaque<"char"> = #emitc.opaque<"'a'">
emitc.global @name : !emitc.opaque<"char"> = #emitc.opaque<"'a'">

// CHECK: emitc.class final @Counter {
emitc.class final @Counter {
  // CHECK: emitc.field @value : i32 = 3
  emitc.field @value : i32 = 3
  // CHECK: emitc.field @history : !emitc.array<0x4xf32> {note}
  emitc.field @history : !emitc.array<0x4xf32> {note}
}

// CHECK: emitc.func private @declared(i32) -> i32 attributes {specifiers = ["extern"]}
emitc.func private @declared(i32) -> i32 attributes {specifiers = ["extern"]}

// CHECK: emitc.func @statements(%arg0: index, %arg1: i32, %arg2: i1) {
emitc.func @statements(%n: index, %k: i32, %c: i1) {
  // CHECK: for %arg3 = %arg0 to %arg0 step %arg0 {
  for %i = %n to %n step %n {
  }
  // CHECK: for %arg3 = %arg1 to %arg1 step %arg1 : i32 {
  for %i = %k to %k step %k : i32 {
    // CHECK: verbatim "f({});" args %arg3 : i32
    verbatim "f({});" args %i : i32
  // CHECK: } {note}
  } {note}
  // CHECK: if %arg2 {
  if %c {
  }
  // CHECK: if %arg2 {
  if %c {
  // CHECK: } else {
  } else {
    // CHECK: verbatim "g();"
    verbatim "g();"
  // CHECK: } {note}
  } {note}
  // CHECK: switch %arg1 : i32 {note}
  switch %k : i32 {note}
  // CHECK: case -1 {
  case -1 {
    // CHECK: yield
    yield
  }
  // CHECK: case 2 {
  case 2 {
    // CHECK: yield
    yield
  }
  // CHECK: default {
  default {
  }
  // CHECK: do {
  do {
    // CHECK: verbatim "h();"
    verbatim "h();"
  // CHECK: } while {
  } while {
    // CHECK: %0 = expression %arg1 : (i32) -> i1 {
    %0 = expression %k : (i32) -> i1 {
      // CHECK: %1 = cmp lt, %arg1, %arg1 : (i32, i32) -> i1
      %1 = cmp lt, %k, %k : (i32, i32) -> i1
      // CHECK: yield %1 : i1
      yield %1 : i1
    }
    // CHECK: yield %0 : i1
    yield %0 : i1
  // CHECK: } attributes {note}
  } attributes {note}
  return
}

// CHECK: emitc.func @expressions(%arg0: i32, %arg1: i32) -> i32 {
emitc.func @expressions(%a: i32, %b: i32) -> i32 {
  // CHECK: %0 = expression %arg1, %arg0 : (i32, i32) -> i32 {
  %0 = expression %b, %a noinline : (i32, i32) -> i32 {
    // CHECK: %2 = sub %arg0, %arg1 : (i32, i32) -> i32
    %1 = sub %a, %b : (i32, i32) -> i32
    // CHECK: yield %2 : i32
    yield %1 : i32
  }
  // CHECK: %1 = expression : () -> i32 {
  %2 = expression : () -> i32 {
    // CHECK: %2 = "emitc.constant"() <{value = 1 : i32}> : () -> i32
    %1 = "emitc.constant"() <{value = 1 : i32}> : () -> i32
    // CHECK: yield %2 : i32
    yield %1 : i32
  }
  // CHECK: return %0 : i32
  return %0 : i32
}
