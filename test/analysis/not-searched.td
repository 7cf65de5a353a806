// What cannot be searched or proved is listed by --summary, and gets no warning.
// REQUIRES: mlir-td
// RUN: fmt-verify -I %S/Inputs -Wall -Werror --summary %s | FileCheck %s
// RUN: fmt-verify -I %S/Inputs -w --summary %s | not grep searched
include "Faulty.td"

// CHECK: 1 op searched in full
// CHECK-NEXT: 2 ops searched in part
// CHECK: not searched:
def Plain : My_Op<"attr-dict">;

// CHECK-DAG: it needs a hook for custom<Secret> (1): my.hooked
def Hooked : My_Op<"custom<Secret>($x) attr-dict">, Arguments<(ins I32:$x)>;

// CHECK-DAG: its format is hand-written (1): my.manual
def Manual : Op<My_Dialect, "manual"> { let hasCustomAssemblyFormat = 1; }

// CHECK-DAG: in full, since no value is known to be 'handle' (1): my.handled
def Handled : My_Op<"$x attr-dict `:` type($x) `<` `>`">,
              Arguments<(ins Type<CPred<"isHandle($_self)">, "handle">:$x)>;

// CHECK-DAG: in full, since a fault depends on the constraint 'fits', which cannot be run (1): my.ruled
def Ruled : My_Op<"$xs attr-dict", [PredOpTrait<"fits", CPred<"fits($_op)">>]>,
            Arguments<(ins Variadic<I32>:$xs)>;

// CHECK-DAG: no valid instance was found (1): my.impossible
def Impossible : My_Op<"$a $b attr-dict", [AllTypesMatch<["a", "b"]>]>, Arguments<(ins I32:$a, F32:$b)>;

// CHECK-DAG: the parent that it needs cannot be built (1): my.orphan
def Orphan : My_Op<"attr-dict", [HasParent<"ElsewhereOp">]>;
