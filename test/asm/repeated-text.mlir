// The parser remembers what a text meant. That must change nothing.
// RUN: ir-roundtrip --allow-unregistered-dialect %s 2> %t.errors | FileCheck %s
// RUN: FileCheck %s --check-prefix=WARN < %t.errors

// Each pair is alike up to its first closing bracket or line end.
// CHECK: {a = {b}, c}
// CHECK: {a = {b}, d}
// CHECK: () -> (tensor<i1, "> a">, tensor<i1, "> b">)
"t.op"() {a = {b}, c} : () -> ()
"t.op"() {a = {b}, d} : () -> ()
"t.op"() : () -> (tensor<i1, "> a">, tensor<i1, "> b">)

// CHECK: () -> tensor<i1>
// CHECK: () -> tensor<i2>
"t.op"() : () -> tensor
  <i1>
"t.op"() : () -> tensor
  <i2>

// WARN: :[[# @LINE + 2]]:15: warning:
// WARN: :[[# @LINE + 2]]:15: warning:
"t.op"() {a = 1.0e9 : f16} : () -> ()
"t.op"() {a = 1.0e9 : f16} : () -> ()
