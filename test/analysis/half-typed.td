// The language server searches a file while it is being typed, so empty names must do no harm.
// REQUIRES: mlir-td
// RUN: fmt-verify -Wall --examples --source-order -I %S/Inputs %s 2>&1 | FileCheck %s
include "Faulty.td"

def Mode : I32Enum<"Mode", "", [I32EnumCase<"Fast", 0, "">]>;
def NoMnemonic : EnumAttr<My_Dialect, Mode, "">;
def NoName : Op<My_Dialect, ""> { let assemblyFormat = "attr-dict"; let description = "```mlir\n%"; }

// CHECK: warning: 'my.after'
def After : My_Op<"$xs attr-dict">, Arguments<(ins Variadic<I32>:$xs)>;
