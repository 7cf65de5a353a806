// A diagnostic on an op points at the op's location, wherever that is.
// RUN: not ir-roundtrip --split-input-file %s 2>&1 > /dev/null | FileCheck %s
// RUN: ir-roundtrip --split-input-file --verify-diagnostics=only-expected %s

// CHECK: source.c:3:4: error: 'builtin.module' op
module attributes {plain} {} loc(fused["name", "source.c":3:4])

// -----
// CHECK-NEXT: inner.c:1:1: error: 'builtin.module' op
// CHECK-NEXT: middle.c:2:2: note: called from
// CHECK-NEXT: outer.c:3:3: note: called from
module attributes {plain} {} loc(callsite("inner.c":1:1 at callsite("middle.c":2:2 at "outer.c":3:3)))

// -----
// CHECK-NEXT: <unknown>:0: error: loc("name"): 'builtin.module' op
module attributes {plain} {} loc("name")

// -----
// CHECK-NEXT: <unknown>:0: error: 'builtin.module' op
// expected-error @unknown {{dialect-prefixed}}
module attributes {plain} {} loc(unknown)
