// Values are renamed. Sibling regions reuse numbers, except in generic form.
// RUN: ir-roundtrip --allow-unregistered-dialect %s | FileCheck %s
// RUN: ir-roundtrip --allow-unregistered-dialect --mlir-print-op-generic %s \
// RUN:   | FileCheck %s --check-prefix=UNIQUE
// RUN: ir-roundtrip --allow-unregistered-dialect --mlir-print-unique-ssa-ids %s \
// RUN:   | FileCheck %s --check-prefix=UNIQUE
// RUN: ir-roundtrip --allow-unregistered-dialect --mlir-use-nameloc-as-prefix %s \
// RUN:   | FileCheck %s --check-prefix=NAMED

"t.pair"() ({
  // CHECK: %1 = "t.left"(%0)
  // UNIQUE: %2 = "t.left"(%0)
  // NAMED: %size_0 = "t.left"(%size)
  %x = "t.left"(%later) : (i1) -> i1 loc("size")
}, {
  // CHECK: %1 = "t.right"
  // UNIQUE: %1 = "t.right"
  // NAMED: %_1st_one = "t.right"
  %x = "t.right"() : () -> i1 loc("1st one")
}) : () -> ()

// CHECK: %0 = "t.outer"
// NAMED: %size = "t.outer"
%later = "t.outer"() : () -> i1 loc("size")
