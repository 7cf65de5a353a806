// Types and attributes of unregistered dialects keep their text.
// RUN: ir-roundtrip --allow-unregistered-dialect %s | FileCheck %s
// RUN: not ir-roundtrip %s 2>&1 | FileCheck %s --check-prefix=REFUSED

// REFUSED: [[# @LINE + 1]]:13: error: `!"t"<"name">` type created with unregistered dialect.
!alias = !t.name
#alias = #t.name<1> : i32

// CHECK: {a = #t.name<1> : i32, b = #t.name} : () -> !t.name
"t.aliases"() {a = #alias, b = #t.name : none} : () -> !alias

// The pretty form is used if the body is a name, and then nothing or angle brackets.
// CHECK: () -> (!t.a.b<c>, !t<"text">, !t<a-b>, !t<>, !t<a<b>c>)
"t.forms"() : () -> (!t<a.b<c>>, !t<"text">, !t.a-b, !t<>, !t<a<b>c>)

// Brackets nest, but not in strings, and `->` closes nothing.
// CHECK: () -> !t.f<(a  -> [b]), {c}, ">\41">
"t.balanced"() : () -> !t.f<(a  -> [b]), {c}, ">\41">
