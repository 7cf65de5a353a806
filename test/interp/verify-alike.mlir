// An op is not let through because an earlier one that looks like it was valid.
// REQUIRES: mlir-td
// RUN: ir-roundtrip %s --dialect %S/Inputs/Alike.td --allow-unregistered-dialect \
// RUN:   --split-input-file --verify-diagnostics

%v:3 = "x.values"() : () -> (i32, i32, i64)
"alike.distinct"(%v#0, %v#1) : (i32, i32) -> ()
// expected-error@below {{operand #1 must be 32-bit signless integer, but got 'i64'}}
"alike.distinct"(%v#0, %v#2) : (i32, i64) -> ()

// -----

"alike.count"() <{count = 1 : i32}> : () -> ()
// expected-error@below {{attribute 'count' failed to satisfy constraint}}
"alike.count"() <{count = 0 : i32}> : () -> ()

// -----

%v:2 = "x.values"() : () -> (i32, i32)
"alike.distinct"(%v#0, %v#1) : (i32, i32) -> ()
// expected-error@below {{failed to verify that the operands differ}}
"alike.distinct"(%v#0, %v#0) : (i32, i32) -> ()

// -----

%v = "x.value"() : () -> i32
"alike.inner"() : () -> ()
"x.parent"(%v) ({
  // expected-error@below {{failed to verify that the parent has no operands}}
  "alike.inner"() : () -> ()
}) : (i32) -> ()

// -----

"alike.box"() ({}) : () -> ()
// expected-error@below {{requires one region}}
"alike.box"() ({}, {}) : () -> ()

// -----

"x.first"() ({ "alike.end"() : () -> () }) : () -> ()
"x.second"() ({
  // expected-error@below {{must be the last operation in the parent block}}
  "alike.end"() : () -> ()
  "alike.end"() : () -> ()
}) : () -> ()

// -----

// The operands of an isolated op belong to the region around it.
func.func @early() {
  // expected-error@below {{operand #0 does not dominate this use}}
  "alike.box"(%late) ({}) : (i32) -> ()
  // expected-note@below {{operand defined here}}
  %late = "x.value"() : () -> i32
  return
}
