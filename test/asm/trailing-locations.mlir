// The locations of ops and arguments.
// RUN: ir-roundtrip --allow-unregistered-dialect --mlir-print-debuginfo %s | FileCheck %s
// RUN: ir-roundtrip --allow-unregistered-dialect --mlir-print-debuginfo --mlir-pretty-debuginfo \
// RUN:   --mlir-print-local-scope %s | FileCheck %s --check-prefix=PRETTY
// RUN: ir-roundtrip --allow-unregistered-dialect %s | FileCheck %s --check-prefix=NONE
// NONE-NOT: loc(

// An alias that only ops use is defined after them.
// CHECK:      #loc2 = loc("a.c":1:2)
// CHECK-NEXT: module {
// CHECK-NEXT:   "t.outer"() ({
// CHECK-NEXT:   ^bb0(%arg0: i1 loc("a.c":1:2)):
// CHECK-NEXT:     "t.inner"() : () -> () loc(#loc3)
// CHECK-NEXT:   }) : () -> () loc(#loc1)
// CHECK-NEXT: } loc(#loc)
// CHECK-NEXT: #loc = loc("{{.*}}trailing-locations.mlir":0:0)
// CHECK-NEXT: #loc1 = loc("{{.*}}trailing-locations.mlir":[[# @LINE + 4]]:1)
// CHECK-NEXT: #loc3 = loc("b.c":3:4)
// PRETTY: "t.inner"() : () -> () b.c:3:4
#early = loc("a.c":1:2)
"t.outer"() ({
^entry(%x: i1 loc(#early)):
  "t.inner"() : () -> () loc(#late)
}) : () -> ()
#late = loc("b.c":3:4)
