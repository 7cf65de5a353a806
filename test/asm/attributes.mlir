// The builtin attributes, but for elements, affine maps and locations.
// RUN: ir-roundtrip --allow-unregistered-dialect --mlir-print-local-scope %s | FileCheck %s

// A signless integer prints as signed.
// CHECK: {a = 16 : i64, b = -1 : i8, c = 255 : ui8, d = -128 : si8, e = -5 : index, f = true, g = 1 : ui1}
"t.integers"() {a = 0x10, b = 255 : i8, c = 255 : ui8, d = -128 : si8, e = -5 : index, f = 1 : i1, g = 1 : ui1} : () -> ()

// CHECK: {a = 1.000000e+02 : f64, b = -5.000000e-01 : f16, c = 1.000000e+00 : f32, d = 0x7FC00000 : f32}
"t.floats"() {a = 1.e2, b = -0.5 : f16, c = 0x3F800000 : f32, d = 0x7FC00000 : f32} : () -> ()

// In an array, the default types are left out, unless the value would then read as an integer.
// CHECK: {a = [1, 1 : i32, 1.000000e+00, 0x7FF0000000000000 : f64, unit, [], {}], b = 1 : i64}
"t.array"() {a = [1, 1 : i32, 1.0, 0x7FF0000000000000 : f64, unit, [], {}], b = 1} : () -> ()

// CHECK: {a = "\09\0A\22\\A\00caf\C3\A9", b = "typed" : i32, c = "plain"}
"t.strings"() {a = "\t\n\"\\\41\00café", b = "typed" : i32, c = "plain" : none} : () -> ()

// Entries are sorted. A name is quoted only if it must be, and `unit` is left out.
// CHECK: {Z, a.b$c = {inner}, i32 = i32, quoted}
"t.dictionary"() {"quoted" = unit, i32 = i32, Z, a.b$c = {inner}} : () -> ()

// CHECK: {a = @plain, b = @outer::@"in ner"::@A}
"t.symbols"() {a = @"plain", b = @outer : : @"in ner"::@"\41"} : () -> ()

// CHECK: {a = strided<[]>, b = strided<[-16, ?]>, c = strided<[1], offset: -2>}
"t.strides"() {a = strided<[]>, b = strided<[-0x10, ?], offset: 0>, c = strided<[1], offset: -2>} : () -> ()

// Distinct attributes are numbered anew.
// CHECK: {a = [distinct[0]<>, distinct[1]<>, distinct[0]<>, distinct[2]<1 : i64>]}
"t.distinct"() {a = [distinct[9]<unit>, distinct[4]<>, distinct[9]<>, distinct[0]<1>]} : () -> ()
