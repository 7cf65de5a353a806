// REQUIRES: mlir-td
// RUN: ir-roundtrip --mlir-version=24 --dialect %S/Inputs/Kiln.td -DSTRICT -DENUM -DOILIST --split-input-file --verify-diagnostics --verify-roundtrip %s | FileCheck %s --strict-whitespace

// CHECK: kiln.throw red <turns = 3, wet, glaze = <gloss>, hands = 2> {pot = #kiln.pot<glaze = matt, size = 1>}
kiln.throw red <hands = 2, glaze = <gloss>, wet, turns = 3> {pot = #kiln.pot<size = 1, glaze = matt>}
// CHECK: kiln.throw red <turns = 1>{{$}}
kiln.throw red <{turns = 1 : i32}>
// CHECK: kiln.dip gloss with dot|bar
"kiln.dip"() {glaze = #kiln.glaze<gloss>, marks = #kiln.marks<dot|bar>} : () -> ()
// CHECK: kiln.fire heat = 900, slowly
kiln.fire slowly, heat = 900
// CHECK: "kiln.shelf"() <{sym_name = "top", sym_visibility = "private"}>
"kiln.shelf"() {sym_name = "top", sym_visibility = "private"} : () -> ()

// -----
// expected-error @below {{inherent attribute 'wet' cannot be parsed from attr-dict when strict properties in assembly format is enabled}}
kiln.throw red <turns = 3> {wet}

// -----
// expected-error @below {{properties dictionary is missing required attribute: turns}}
kiln.throw red <wet>

// -----
// expected-error @below {{duplicate or unknown property in properties dictionary: clay}}
kiln.throw red <clay = red>

// -----
// expected-error @below {{expected string or keyword containing one of the following enum values for attribute 'glaze' [matt, gloss]}}
kiln.dip <matt>

// -----
// expected-error @below {{expected ',' between oilist clauses}}
kiln.fire slowly heat = 900

// -----
// expected-error @below {{expected oilist clause after separator}}
kiln.fire slowly, {hot}
