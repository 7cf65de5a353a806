// Errors in locations, each in the words and at the place that MLIR gives.
// RUN: not ir-roundtrip --allow-unregistered-dialect --split-input-file %s 2>&1 | FileCheck %s

// CHECK: :[[# @LINE + 1]]:9: error: expected '(' in inline location
#a = loc "a"

// -----
// CHECK: :[[# @LINE + 1]]:10: error: expected location instance
#a = loc()

// -----
// CHECK: :[[# @LINE + 1]]:13: error: expected ')' in inline location
#a = loc("a" "b")

// -----
// CHECK: :[[# @LINE + 1]]:14: error: expected integer line number in FileLineColRange
#a = loc("a":b)

// -----
// CHECK: :[[# @LINE + 1]]:14: error: expected integer line number in FileLineColRange
#a = loc("a":4294967296)

// -----
// CHECK: :[[# @LINE + 1]]:16: error: expected integer column number in FileLineColRange
#a = loc("a":1:-1)

// -----
// CHECK: :[[# @LINE + 1]]:22: error: expected either integer or `:` post `to` in FileLineColRange
#a = loc("a":1:2 to 3)

// -----
// CHECK: :[[# @LINE + 1]]:17: error: expected ')' after child location of NameLoc
#a = loc("a"("b" "c"))

// -----
// CHECK: :[[# @LINE + 1]]:18: error: expected '(' in callsite location
#a = loc(callsite "a")

// -----
// CHECK: :[[# @LINE + 1]]:22: error: expected 'at' in callsite location
#a = loc(callsite("a", "b"))

// -----
// CHECK: :[[# @LINE + 1]]:29: error: expected ')' in callsite location
#a = loc(callsite("a" at "b" at "c"))

// -----
// CHECK: :[[# @LINE + 1]]:17: error: expected '>' after fused location metadata
#a = loc(fused<1 ["a"])

// -----
// CHECK: :[[# @LINE + 1]]:15: error: expected '[' in fused location
#a = loc(fused("a"))

// -----
// CHECK: :[[# @LINE + 1]]:19: error: expected ']' in fused location
#a = loc(fused["a" "b"])
