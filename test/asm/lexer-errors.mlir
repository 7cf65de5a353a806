// Text that is no token, and where an error about a missing token points.
// RUN: not ir-roundtrip --allow-unregistered-dialect --split-input-file %s 2>&1 | FileCheck %s

// CHECK: :[[# @LINE + 1]]:6: error: unexpected character
#a = $

// -----
// CHECK: :[[# @LINE + 1]]:8: error: expected three consecutive dots for an ellipsis
#a = [..]

// -----
// CHECK: :[[# @LINE + 1]]:7: error: @ identifier expected to start with letter or '_'
#a = @1

// -----
// CHECK: :[[# @LINE + 1]]:7: error: invalid attribute name
#a = [# ]

// -----
// CHECK: :[[# @LINE + 1]]:7: error: invalid type identifier
#a = [! ]

// -----
// CHECK: :[[# @LINE + 1]]:1: error: invalid SSA name
% = "t.op"() : () -> i1

// -----
// CHECK: :[[# @LINE + 1]]:1: error: invalid block name
^ :

// -----
// CHECK: :[[# @LINE + 1]]:11: error: expected '"' in string literal
#a = "open

// -----
// CHECK: :[[# @LINE + 1]]:8: error: unknown escape in string literal
#a = "a\q"

// -----
// CHECK: :[[# @LINE + 1]]:17: error: expected '"' in string literal
#a = !t.a<"open>

// -----
// CHECK: :[[# @LINE + 1]]:8: error: expected ',' or ']'
#a = [1  // The comma is missing here,

      // not here,
      2]
