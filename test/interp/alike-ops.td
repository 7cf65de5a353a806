// An op that is like an earlier one is read and written from what was remembered of that.
// REQUIRES: mlir-td
// RUN: split-file %s %t
// DEFINE: %{tool} = ir-roundtrip --dialect %t/Mix.td --syntax %t/syntax.td
// RUN: %{tool} %t/input.mlir | FileCheck %s
// RUN: %{tool} %t/input.mlir --mlir-print-op-generic | FileCheck %s --check-prefix=GENERIC
// RUN: %{tool} %t/input.mlir --mlir-print-debuginfo --mlir-print-local-scope | FileCheck %s --check-prefix=LOCATIONS
// RUN: %{tool} %t/errors.mlir --split-input-file --verify-diagnostics

//--- Mix.td
include "mlir/IR/OpBase.td"
def Mix : Dialect { let name = "mix"; }
def SourceOp : Op<Mix, "source"> {
  let results = (outs Variadic<AnyType>:$out);
  let assemblyFormat = "attr-dict `:` type($out)";
}
def PourOp : Op<Mix, "pour"> {
  let arguments = (ins I32:$to, I32:$from);
  let assemblyFormat = "$from `into` $to attr-dict";
}
def SayOp : Op<Mix, "say"> {
  let arguments = (ins I32:$in, StrAttr:$text, UnitAttr:$loudly);
  let assemblyFormat = "$text $in attr-dict (`loudly` $loudly^)?";
}
def StirOp : Op<Mix, "stir"> {
  let arguments = (ins I32:$a, I32:$b);
  let hasCustomAssemblyFormat = 1;
}
def JarOp : Op<Mix, "jar"> {
  let arguments = (ins StrAttr:$label);
  let results = (outs I32:$result);
  let hasCustomAssemblyFormat = 1;
}

//--- syntax.td
include "asmform/Syntax.td"
def : SyntaxFor<"mix">;
def : OpSyntax<"mix.stir", [{ $a (print-if("$a == $b") `twice` $b | `with` $b) }]>;
def : OpSyntax<"mix.jar", [{ (set($label, "name($result)") | `labelled` $label) `:` type($result) }]>;

//--- input.mlir
// CHECK: %0:2 = mix.source
%x:2 = mix.source : i32, i32
%y:2 = mix.source : i32, i32
%a = mix.source : i32
%b = mix.source : i32

// The operands are written in another order than the op has them.
// CHECK:      mix.pour %2 into %3
// CHECK-NEXT: mix.pour %3 into %2
// CHECK-NEXT: mix.pour %0#1 into %2
// CHECK-NEXT: mix.pour %1#1 into %3
// CHECK-NEXT: mix.pour %1#0 into %3
// CHECK-NEXT: mix.pour %4 into %2
// GENERIC:      "mix.pour"(%3, %2)
// GENERIC-NEXT: "mix.pour"(%2, %3)
mix.pour %a into %b
mix.pour %b into %a
mix.pour %x#1 into %a
mix.pour %y#1 into %b
mix.pour %y#0 into %b
mix.pour %later into %a
mix.pour %a into %a
%later = mix.source : i32

// A string is text, whatever it looks like.
// CHECK:      mix.say "%2" %2
// CHECK-NEXT: mix.say "%2" %3
// CHECK-NEXT: mix.say "%a" %2
// CHECK-NEXT: mix.say "%b" %2
mix.say "%2" %a
mix.say "%2" %b
mix.say "%a" %a
mix.say "%b" %a

// An op may go on in the next line.
// CHECK-NEXT: mix.say "a" %2{{$}}
// CHECK-NEXT: mix.say "a" %2 loudly
mix.say "a" %a
mix.say "a" %a
  loudly

// CHECK-NEXT: mix.stir %2 with %3
// CHECK-NEXT: mix.stir %2 twice %2
// CHECK-NEXT: mix.stir %3 with %2
mix.stir %a with %b
mix.stir %a with %a
mix.stir %b with %a

// GENERIC:      "mix.jar"() <{label = "salt"}>
// GENERIC-NEXT: "mix.jar"() <{label = "sugar"}>
%salt = mix.jar : i32
%sugar = mix.jar : i32

// LOCATIONS:      mix.source : f32 loc("first")
// LOCATIONS-NEXT: mix.source : f32 loc("second")
%c = mix.source : f32 loc(#first)
%d = mix.source : f32 loc(#second)
#first = loc("first")
#second = loc("second")

//--- errors.mlir
%a = mix.source : i32
// expected-note @+1 {{prior use here}}
%f = mix.source : f32
mix.pour %a into %a
// expected-error @+1 {{use of value '%f' expects different type than prior uses: 'i32' vs 'f32'}}
mix.pour %a into %f
mix.pour %a into %a

// -----

!t = i32
%a = mix.source : !t
mix.pour %a into %a

// -----

!t = f32
// expected-note @+1 {{prior use here}}
%a = mix.source : !t
// expected-error @+1 {{use of value '%a' expects different type than prior uses}}
mix.pour %a into %a
