// Where MLIR silently changes a float, the value is MLIR's and there is a warning.
// RUN: ir-roundtrip --allow-unregistered-dialect %s 2> %t.errors | FileCheck %s
// RUN: FileCheck %s --check-prefix=WARN < %t.errors

// CHECK: 0x7C00 : f16
// WARN: :[[# @LINE + 1]]:15: warning: this value is too large for f16
"t.op"() {a = 70000.0 : f16} : () -> ()

// CHECK: 0x7FFF0000000000000000000000000000 : f128
// WARN: :[[# @LINE + 1]]:15: warning: this value is too large for double, which it passes through
"t.op"() {a = 1.0e400 : f128} : () -> ()

// CHECK: 0.100000000000000005551 : f80
// WARN: :[[# @LINE + 1]]:15: warning: this f80 value is rounded to double precision
"t.op"() {a = 0.1 : f80} : () -> ()

// Ordinary rounding is no surprise.
// WARN-NOT: warning:
"t.op"() {a = 0.1 : f16, b = 0.5 : f128} : () -> ()
