// An op that got a warning gets it again, however often its text repeats.
// REQUIRES: mlir-td
// RUN: ir-roundtrip %s 2>&1 >/dev/null | FileCheck %s

// CHECK: :[[# @LINE + 2]]:6: warning: 'arith.constant' has no property 'spare', so it is dropped
// CHECK: :[[# @LINE + 2]]:6: warning: 'arith.constant' has no property 'spare', so it is dropped
%0 = "arith.constant"() <{value = 1 : i32, spare}> : () -> i32
%1 = "arith.constant"() <{value = 1 : i32, spare}> : () -> i32
