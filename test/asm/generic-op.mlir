// Every part of an op's generic form.
// RUN: ir-roundtrip --allow-unregistered-dialect --verify-roundtrip %s | FileCheck %s

// CHECK: module {

// Results are one group, however they were named.
// CHECK-NEXT: %0:3 = "t.three"() : () -> (i1, i2, i3)
%first, %rest:2 = "t.three"() : () -> (i1, i2, i3)

// CHECK-NEXT: "t.use"(%0#0, %0#2, %0#1) : (i1, i3, i2) -> ()
"t.use"(%first, %rest#1, %rest) : (i1, i3, i2) -> ()

// Results need no name.
// CHECK-NEXT: %1 = "t.unnamed"() : () -> ((i1) -> i1)
"t.unnamed"() : () -> ((i1) -> i1)

// Attributes are sorted. The properties of an unregistered op may be any attribute.
// CHECK-NEXT: "t.parts"() <[1, 2]> {a, b = 1 : i64} : () -> ()
"t.parts"() <[1, 2]> {b = 1, a} : () -> ()

// CHECK-NEXT: "t.odd\22name"() : () -> ()
"t.odd\"name"() {} : () -> ()

// A region with no block differs from one with an empty block.
// CHECK-NEXT: "t.regions"() ({
// CHECK-NEXT: }, {
// CHECK-NEXT: ^bb0:
// CHECK-NEXT: }) : () -> ()
"t.regions"() ({}, {^empty:}) : () -> ()

// A label lists the block's predecessors, once for each edge.
// CHECK-NEXT: "t.blocks"() ({
// CHECK-NEXT: ^bb0(%arg0: i1):
// CHECK-NEXT:   "t.branch"(%arg0)[^bb2, ^bb1, ^bb2] : (i1) -> ()
// CHECK-NEXT: ^bb1(%2: f32): // pred: ^bb0
// CHECK-NEXT:   "t.end"() : () -> ()
// CHECK-NEXT: ^bb2: // 2 preds: ^bb0, ^bb0
// CHECK-NEXT:   "t.end"() : () -> ()
// CHECK-NEXT: ^bb3: // no predecessors
"t.blocks"() ({
^entry(%flag: i1):
  "t.branch"(%flag)[^twice, ^once, ^twice] : (i1) -> ()
^once(%x: f32):
  "t.end"() : () -> ()
^twice():
  "t.end"() : () -> ()
^never:
  "t.end"() : () -> ()
}) : () -> ()
