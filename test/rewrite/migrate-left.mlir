// What cannot be carried over is left as it was, and listed with its place and the reason.
//
// REQUIRES: mlir-td
// RUN: ir-format @%S/Inputs/post-flags.txt %s 2> %t | diff %s -
// RUN: FileCheck %s < %t
// RUN: not ir-format @%S/Inputs/post-flags.txt -Werror %s 2>&1 > /dev/null | FileCheck %s --check-prefix=ERROR
// ERROR: error: {{.*}} is left as it is

// -----

// CHECK: [[# @LINE + 1]]:10: warning: this CHECK line is left as it is: the new syntax has no place for a variable that it defines
// TEST: post.copy %0 : i8 -> [[KEPT:.*]]
// CHECK: [[# @LINE + 1]]:10: warning: this CHECK line is left as it is: what it checks is no longer printed on one line
// TEST: post.sort %[[FLAG]] -> i32 {
// CHECK: [[# @LINE + 1]]:10: warning: this CHECK line is left as it is: it fits neither syntax of 'post.put'
// TEST: post.put ] nonsense
// CHECK: [[# @LINE + 1]]:19: warning: this CHECK line is left as it is: it would need a pattern, which {LITERAL} forbids
// TEST{LITERAL}: post.put %0, %1

// -----

// CHECK: [[# @LINE + 1]]:1: warning: 'post.fax' is left as it is: the new definitions have nothing like 'post.fax'
post.fax

// -----

// CHECK: [[# @LINE + 1]]:1: warning: 'post.put' is left as it is: neither syntax reads it (expected ',')
post.put %a %b

// -----

// CHECK: [[# @LINE + 1]]:1: warning: 'post.send' is left as it is: the new syntax cannot print it
post.send fast %lacks_its_route : i8

// -----

// CHECK: [[# @LINE + 1]]:6: warning: 'post.copy' is left as it is: the new syntax does not read back what it prints for it
%b = post.copy %a : i8 -> i16

// CHECK: ir-format: migrated 0 ops, 0 types or attributes and 0 CHECK lines in 0 files; 8 left as they were
