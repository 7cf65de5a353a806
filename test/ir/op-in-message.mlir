// An op that is written out in a message has its location if locations are printed.
// RUN: not ir-roundtrip --allow-unregistered-dialect --mlir-print-debuginfo %s 2>&1 | FileCheck %s
// RUN: not ir-roundtrip --allow-unregistered-dialect --mlir-print-debuginfo --mlir-pretty-debuginfo %s 2>&1 \
// RUN:   | FileCheck %s --check-prefix=PRETTY

"t.op"() ({
  "t.branch"()[^next] : () -> ()
^next:
  // CHECK: block with no terminator, has %0 = {{.*}} -> i1 loc("cast.c":3:4)
  // PRETTY: block with no terminator, has %0 = {{.*}} -> i1 cast.c:3:4
  %a = builtin.unrealized_conversion_cast to i1 loc("cast.c":3:4)
}) : () -> ()
