// An op whose type must come from a dialect's typed attribute has instances, so its faults are found.
// REQUIRES: mlir-td
// RUN: fmt-verify -I %S/Inputs %s 2>&1 | FileCheck %s
include "Faulty.td"
include "mlir/IR/BuiltinAttributeInterfaces.td"

def Pin : My_Type<"">;
def Volts : AttrDef<My_Dialect, "Volts", [TypedAttrInterface]> {
  let mnemonic = "volts";
  let parameters = (ins "int":$n, AttributeSelfTypeParameter<"">:$type);
  let assemblyFormat = "`<` $n `>`";
}

// CHECK: warning: 'my.power' {{.*}} [-Wambiguous-end]
// CHECK: note: it prints `%0 = my.power #my.volts<1> : !my.pin`
def Power : My_Op<"$level attr-dict $rest", [AllTypesMatch<["level", "out"]>]> {
  let arguments = (ins TypedAttrInterface:$level, Variadic<I32>:$rest);
  let results = (outs Pin:$out);
}
