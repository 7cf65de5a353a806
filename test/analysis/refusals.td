// An op's generated inference or default can make MLIR refuse an op that meets all its rules.
// REQUIRES: mlir-td
// RUN: fmt-verify --source-order -I %S/Inputs %s 2>&1 | FileCheck %s
include "Faulty.td"

// CHECK: refusals.td:[[# @LINE + 5]]:{{[0-9]+}}: warning: 'my.after' has generated C++ that infers its result type from the wrong operand [-Wwrong-inference]
// CHECK: note: it takes operand #1 for '$base', but without '$extras' there is none
// CHECK-NEXT: note: declare '$base' before '$extras'
def After : Op<My_Dialect, "after", [AllTypesMatch<["base", "out"]>]> {
  let results = (outs AnyType:$out);
  let arguments = (ins Variadic<I32>:$extras, AnyType:$base);
}

// CHECK: warning: 'my.between'
// CHECK: note: it takes operand #1 for '$base', but without '$mask' that is '$offset'
def Between : Op<My_Dialect, "between", [AllTypesMatch<["base", "out"]>]> {
  let arguments = (ins Optional<I1>:$mask, AnyType:$base, Index:$offset);
  let results = (outs AnyType:$out);
}

// CHECK: warning: 'my.stride' is invalid whenever its generated C++ gives '$step' its default [-Winvalid-default]
// CHECK: note: `0` fails to satisfy the constraint: 64-bit signless integer attribute whose value is positive
def Stride : My_Op<"attr-dict">,
             Arguments<(ins DefaultValuedAttr<ConfinedAttr<I64Attr, [IntPositive]>, "0">:$step)>;

// CHECK: warning: mlir-tblgen generates broken C++ for the default of 'data': 'ElementsAttr' has no 'constBuilderCall' [-Wbroken-cpp]
def Unbuilt : Op<My_Dialect, "unbuilt">, Arguments<(ins DefaultValuedAttr<ElementsAttr, "{}">:$data)>;

// The wrong operand does no harm if it has the same type.
// CHECK-NOT: warning:
def Harmless : Op<My_Dialect, "harmless", [AllTypesMatch<["right", "left", "out"]>]> {
  let arguments = (ins Optional<I1>:$mask, AnyType:$left, AnyType:$right);
  let results = (outs AnyType:$out);
}
def Before : Op<My_Dialect, "before", [AllTypesMatch<["base", "out"]>]> {
  let arguments = (ins AnyType:$base, Variadic<I32>:$extras);
  let results = (outs AnyType:$out);
}
