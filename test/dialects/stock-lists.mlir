// DynamicIndexList and DimensionList serve a loaded dialect with no plugin.
// REQUIRES: mlir-td
// RUN: ir-roundtrip %s --dialect %S/Inputs/Lists.td --split-input-file --verify-diagnostics | FileCheck %s

%n = index.constant 1
// CHECK: list.plain [%idx1, -4, %idx1]
list.plain [%n, -4, %n]
// CHECK: list.plain []
list.plain []
// CHECK: list.typed [2, %idx1 : index]
list.typed [2, %n : index]
// CHECK: list.round (%idx1, 4)
list.round (%n, 4)
// CHECK: list.angle <%idx1 : index, 4>
list.angle <%n : index, 4>
// CHECK: list.scalable [%idx1 : index, [8], 2]
list.scalable [%n : index, [8], 2]
// CHECK: list.shape 2x?x4
list.shape 2x?x4
// CHECK: list.shape []
list.shape []

// Nothing verifies that these have as many values and flags as their integers need.
// CHECK: list.plain [-9223372036854775808]
"list.plain"() <{integers = array<i64: -9223372036854775808>}> : () -> ()
// CHECK: list.scalable {{\[}}[1], 2]
"list.scalable"() <{integers = array<i64: 1, 2>, flags = array<i1: true>}> : () -> ()

// -----
// expected-error @+2 {{expected '(' in dynamic index list}}
// expected-error @+1 {{expected SSA value or integer}}
list.round [4]

// -----
// expected-error @below {{Did you mean an empty list? It must be denoted by "[]".}}
list.shape {note}
