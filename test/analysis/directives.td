// A custom directive that has a hook is searched like any other element.
// REQUIRES: mlir-td
// RUN: fmt-verify -I %S/Inputs %s 2>&1 | count 0
// RUN: fmt-verify -I %S/Inputs --bind Sizes=DynamicIndexList %s 2>&1 | FileCheck %s
include "Faulty.td"

// The list writes only the operands that its static sizes leave room for.
// CHECK: warning: 'my.loose' prints text that reads back as a different op [-Wdropped-data]
// CHECK: note: make the parser and the printer of 'custom<Sizes>' agree, or rule this out in a verifier
def Loose : My_Op<"custom<Sizes>($dynamic, $static) attr-dict">,
            Arguments<(ins Variadic<Index>:$dynamic, DenseI64ArrayAttr:$static)>;

// Hand-written syntax may count on a verifier.
// CHECK-NOT: my.verified
def Verified : My_Op<"custom<Sizes>($dynamic, $static) attr-dict">,
               Arguments<(ins Variadic<Index>:$dynamic, DenseI64ArrayAttr:$static)> {
  let hasVerifier = 1;
}
