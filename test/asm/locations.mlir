// Locations.
// DEFINE: %{print} = ir-roundtrip --allow-unregistered-dialect --mlir-print-debuginfo %s
// RUN: %{print} --mlir-print-local-scope | FileCheck %s
// RUN: %{print} --mlir-print-local-scope --mlir-pretty-debuginfo | FileCheck %s --check-prefix=PRETTY
// RUN: %{print} | FileCheck %s --check-prefix=ALIAS

// CHECK: loc(unknown)
// PRETTY: [unknown]
"t.unknown"() : () -> () loc(unknown)

// CHECK: loc("a.c":1:2 to :5)
// CHECK: loc("a.c":1:2 to 3:4)
// PRETTY: a.c:1:2 to :5
"t.columns"() : () -> () loc("a.c":1:2 to 1:5)
"t.lines"() : () -> () loc("a.c":1:2 to 3:4)

// These print alike, but they are not the same location.
// CHECK: loc("b.c":7:0)
// CHECK: loc("b.c":7:0)
// ALIAS-COUNT-2: = loc("b.c":7:0)
"t.line"() : () -> () loc("b.c":7)
"t.point"() : () -> () loc("b.c":7:0)

// CHECK: loc("outer"("inner"))
"t.name"() : () -> () loc("outer"("inner"(unknown)))

// CHECK: loc(callsite("f" at callsite("c.c":1:1 at "main")))
// PRETTY: "f"
// PRETTY-NEXT: at c.c:1:1
// PRETTY-NEXT: at "main"
"t.call"() : () -> () loc(callsite("f" at callsite("c.c":1:1 at "main")))

// Fusing drops repeats and unknowns, and flattens parts that have the same metadata.
// CHECK: loc(fused["a", "b", fused<"why">["c"]])
// CHECK: loc("a")
// CHECK: loc(fused<1 : i64>[unknown])
// PRETTY: ["a", "b", <"why">["c"]]
"t.fused"() : () -> () loc(fused["a", unknown, fused["a", "b"], fused<"why">["c"]])
"t.single"() : () -> () loc(fused["a"])
"t.empty"() : () -> () loc(fused<1>[])
