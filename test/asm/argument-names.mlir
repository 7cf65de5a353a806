// A value that asks for an argument's name gets a suffix, and so does an argument that comes later.
// RUN: ir-roundtrip %s --allow-unregistered-dialect --mlir-use-nameloc-as-prefix | FileCheck %s

// CHECK:      ^bb0(%arg0: i32):
// CHECK-NEXT:   %arg0_0 = "x.first"
// CHECK-NEXT:   %arg1 = "x.second"
// CHECK:        ^bb0(%arg1_1: i32):
"x.outer"() ({
^bb0(%a: i32):
  %0 = "x.first"() : () -> i32 loc("arg0")
  %1 = "x.second"() : () -> i32 loc("arg1")
  "x.inner"() ({
  ^bb0(%b: i32):
    "x.end"() : () -> ()
  }) : () -> ()
}) : () -> ()
