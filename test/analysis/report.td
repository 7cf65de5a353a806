// A warning points at the elements that collide, shows the text, and says what to change.
// REQUIRES: mlir-td
// RUN: fmt-verify -Wall --source-order -I %S/Inputs %s 2>&1 | FileCheck %s
include "Faulty.td"

// CHECK: report.td:[[# @LINE + 8]]:23: warning: 'my.pair' prints text that its parser rejects [-Wgreedy-list]
// CHECK-NEXT: def Pair
// CHECK-NEXT: {{^ *}}^~~{{$}}
// CHECK-NEXT: report.td:[[# @LINE + 5]]:27: note: '$xs' collides with `,`
// CHECK: note: it prints `my.pair(%arg0, %arg1)`; reading that back, '$xs' takes the comma after it for its own: expected ','
// CHECK-NEXT: note: put '$xs' last, or enclose it in brackets
// CHECK-NOT: verifier

def Pair : My_Op<"`(` $xs `,` $y `)` attr-dict">, Arguments<(ins Variadic<I32>:$xs, I32:$y)>;

// What the format lacks is reported where it is declared.
// CHECK: report.td:[[# @LINE + 3]]:60: warning: 'my.silent' prints text that reads back as a different op [-Wdropped-data]
// CHECK: note: it prints `my.silent`; reading that back, '$count' is lost
// CHECK-NEXT: note: name '$count' in the format, or add 'prop-dict'
def Silent : My_Op<"attr-dict">, Arguments<(ins I64Prop : $count)>;

// CHECK: report.td:[[# @LINE + 1]]:26: warning: 'my.derived' {{.*}} [-Wambiguous-end]
class Open_Op : My_Op<"  $xs attr-dict">, Arguments<(ins Variadic<I32>:$xs)>;
// CHECK: report.td:[[# @LINE + 1]]:5: note: in the format of 'Derived'
def Derived : Open_Op;

// CHECK: warning: 'my.checked' can crash its printer, unless C++ rules that out [-Wprinter-crash]
// CHECK: note: the generated printer writes '$n' even if it is absent
// CHECK-NEXT: note: make it the anchor of an optional group: (`n` $n^)?
// CHECK-NEXT: note: the C++ verifier of 'my.checked', which cannot be run here, may rule this out
def Checked : My_Op<"`[` $n `]` attr-dict">, Arguments<(ins OptionalAttr<I64Attr>:$n)> {
  let hasVerifier = 1;
}

// Each cause gets one warning, the gravest first.
// CHECK: warning: 'my.twice' {{.*}} [-Wempty-list]
// CHECK: warning: 'my.twice' {{.*}} [-Wtyped-string]
// CHECK-NOT: warning:
def Twice : My_Op<"$a $b `(` $xs `:` type($xs) `)` attr-dict">,
            Arguments<(ins StrAttr:$a, StrAttr:$b, Variadic<AnyType>:$xs)>;
