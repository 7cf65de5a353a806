// Integers that need more than one word.
// RUN: ir-roundtrip --allow-unregistered-dialect --mlir-print-local-scope %s | FileCheck %s

// A signless integer prints as signed.
// CHECK: a = -1 : i64}
"t.op"() {a = 18446744073709551615 : i64} : () -> ()
// CHECK: a = 18446744073709551615 : ui64}
"t.op"() {a = 18446744073709551615 : ui64} : () -> ()
// CHECK: a = 18446744073709551615 : i65}
"t.op"() {a = 18446744073709551615 : i65} : () -> ()
// CHECK: a = -1 : i65}
"t.op"() {a = 36893488147419103231 : i65} : () -> ()

// The ends of a range.
// CHECK: a = -170141183460469231731687303715884105728 : si128}
"t.op"() {a = -170141183460469231731687303715884105728 : si128} : () -> ()
// CHECK: a = 340282366920938463463374607431768211455 : ui128}
"t.op"() {a = 340282366920938463463374607431768211455 : ui128} : () -> ()
// CHECK: a = -18446744073709551616 : i200}
"t.op"() {a = -18446744073709551616 : i200} : () -> ()

// Zeros inside a number, and in front of one.
// CHECK: a = 1000000000000000000000000000000000000001 : i256}
"t.op"() {a = 1000000000000000000000000000000000000001 : i256} : () -> ()
// CHECK: a = 18446744073709551616 : i66}
"t.op"() {a = 0x0000000000000000000000010000000000000000 : i66} : () -> ()

// The width costs nothing when the value is small.
// CHECK: a = -1 : i16777215}
"t.op"() {a = -1 : i16777215} : () -> ()
