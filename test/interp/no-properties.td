// With `usePropertiesForAttributes = 0`, an op's own attributes stand among the others.
// REQUIRES: mlir-td
// RUN: split-file %s %t
// RUN: ir-roundtrip %t/valid.mlir --dialect %t/Mill.td | FileCheck %t/valid.mlir
// RUN: ir-roundtrip %t/valid.mlir --dialect %t/Mill.td --mlir-print-op-generic --verify-roundtrip \
// RUN:   | FileCheck %t/valid.mlir --check-prefix=GENERIC
// RUN: ir-roundtrip %t/invalid.mlir --dialect %t/Mill.td --split-input-file --verify-diagnostics

//--- Mill.td
include "mlir/IR/OpBase.td"

def Mill : Dialect {
  let name = "mill";
  let usePropertiesForAttributes = 0;
}

def GrindOp : Op<Mill, "grind"> {
  let arguments = (ins I32Attr:$turns, DefaultValuedAttr<I64Attr, "7">:$gap, UnitAttr:$fine);
  let assemblyFormat = "$turns attr-dict";
}

def BlendOp : Op<Mill, "blend", [AttrSizedOperandSegments]> {
  let arguments = (ins Variadic<I32>:$rye, Variadic<I32>:$wheat);
  let assemblyFormat = "`[` $rye `]` `[` $wheat `]` attr-dict";
}

// One native property brings properties back.
def SiftOp : Op<Mill, "sift"> {
  let arguments = (ins I32Attr:$passes, I32Prop:$mesh);
  let assemblyFormat = "$passes $mesh attr-dict";
}

//--- valid.mlir
// CHECK: mill.grind 3 {extra, fine}
// GENERIC: "mill.grind"() {extra, fine, gap = 7 : i64, turns = 3 : i32} : () -> ()
mill.grind 3 {fine, extra}

// CHECK: mill.blend[] []
// GENERIC: "mill.blend"() {operandSegmentSizes = array<i32: 0, 0>} : () -> ()
"mill.blend"() {operandSegmentSizes = array<i32: 0, 0>} : () -> ()

// CHECK: mill.sift 2 80
// GENERIC: "mill.sift"() <{mesh = 80 : i32, passes = 2 : i32}> : () -> ()
mill.sift 2 80

//--- invalid.mlir
// expected-error @+1 {{this operation does not support properties}}
"mill.grind"() <{turns = 3 : i32}> : () -> ()

// -----
// expected-error @+1 {{'mill.grind' op attribute 'gap' failed to satisfy constraint: 64-bit signless integer attribute}}
mill.grind 3
  {gap = "wide"}

// -----
// expected-error @+1 {{attribute 'turns' occurs more than once in the attribute list}}
mill.grind 3 {turns = 4 : i32}

// -----
// expected-error @+1 {{requires dense i32 array attribute 'operandSegmentSizes'}}
"mill.blend"() : () -> ()

// -----
// expected-error @+1 {{for specifying operand segments must have 2 elements, but got 1}}
"mill.blend"() {operandSegmentSizes = array<i32: 0>} : () -> ()
