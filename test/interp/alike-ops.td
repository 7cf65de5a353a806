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
def TasteOp : Op<Mix, "taste"> {
  let arguments = (ins I32:$in);
  let hasCustomAssemblyFormat = 1;
}
def SpillOp : Op<Mix, "spill"> {
  let arguments = (ins Optional<I32>:$in, StrAttr:$text);
  let hasCustomAssemblyFormat = 1;
}
def SwapOp : Op<Mix, "swap"> {
  let arguments = (ins I32:$in, Optional<I32>:$spare, OptionalAttr<I64Attr>:$amount);
  let hasCustomAssemblyFormat = 1;
}
def RestOp : Op<Mix, "rest"> {
  let arguments = (ins OptionalAttr<StrAttr>:$key, OptionalAttr<I64Attr>:$amount);
  let hasCustomAssemblyFormat = 1;
}
def BlendOp : Op<Mix, "blend"> {
  let arguments = (ins Variadic<I32>:$in, StrAttr:$text);
  let assemblyFormat = "$text `with` $in attr-dict";
}
def BoilOp : Op<Mix, "boil", [PredOpTrait<"it is an argument", CPred<"isa<BlockArgument>($in)">>]> {
  let arguments = (ins I32:$in);
  let assemblyFormat = "$in attr-dict";
}

//--- syntax.td
include "asmform/Syntax.td"
def : SyntaxFor<"mix">;
def : OpSyntax<"mix.stir", [{ $a (print-if("$a == $b") `twice` $b | `with` $b) }]>;
def : OpSyntax<"mix.jar", [{ (set($label, "name($result)") | `labelled` $label) `:` type($result) }]>;
def : OpSyntax<"mix.taste", [{ (print-if("isa<BlockArgument>($in)") `given` | `made`) $in }]>;
def : OpSyntax<"mix.spill", [{ $text drop($in) }]>;
def : OpSyntax<"mix.swap", [{ $in `,` ($spare `=` int($amount))? }]>;
def : OpSyntax<"mix.rest", [{ (keyword($key) `=` int($amount))? }]>;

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

// The text around the names may be of any length, and there may be any number of them.
// CHECK-NEXT: mix.blend "a text that is longer than the pieces in which texts are copied" with %2, %3{{$}}
// CHECK-NEXT: mix.blend "a text that is longer than the pieces in which texts are copied" with %0#1, %2{{$}}
mix.blend "a text that is longer than the pieces in which texts are copied" with %a, %b
mix.blend "a text that is longer than the pieces in which texts are copied" with %x#1, %a

// CHECK-NEXT: mix.stir %2 with %3
// CHECK-NEXT: mix.stir %2 twice %2
// CHECK-NEXT: mix.stir %3 with %2
mix.stir %a with %b
mix.stir %a with %a
mix.stir %b with %a

// A rule may ask where an operand comes from.
// CHECK:      mix.taste given %arg0
// CHECK-NEXT: mix.taste made %{{[0-9]+}}
func.func @taste(%given: i32) {
  %made = mix.source : i32
  mix.taste given %given
  mix.taste made %made
  return
}

// CHECK:      mix.blend "" with %[[M:[0-9]+]]#0, {{.*}}, %[[M]]#15, %[[M]]#16{{$}}
// CHECK-NEXT: mix.blend "" with %[[M]]#16, {{.*}}, %[[M]]#1, %[[M]]#0{{$}}
func.func @many() {
  %m:17 = mix.source : i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32
  mix.blend "" with %m#0, %m#1, %m#2, %m#3, %m#4, %m#5, %m#6, %m#7, %m#8, %m#9, %m#10, %m#11, %m#12, %m#13, %m#14, %m#15, %m#16
  mix.blend "" with %m#16, %m#15, %m#14, %m#13, %m#12, %m#11, %m#10, %m#9, %m#8, %m#7, %m#6, %m#5, %m#4, %m#3, %m#2, %m#1, %m#0
  return
}

// The string is not the operand that the rule leaves out.
// CHECK:      mix.spill "%2"
// CHECK-NEXT: mix.spill "%2"
"mix.spill"(%a) <{text = "%2"}> : (i32) -> ()
"mix.spill"(%b) <{text = "%2"}> : (i32) -> ()

// What goes on in the next line may start as an op does.
// CHECK-NEXT: mix.swap %2,{{$}}
// CHECK:      mix.swap %2, %3 = 7
mix.swap %a,
%next = mix.source : i32
mix.swap %a,
%b = 7

// CHECK-NEXT: mix.rest{{$}}
// CHECK-NEXT: mix.rest{{$}}
// CHECK-NEXT: mix.rest mix.rest = 3
mix.rest
mix.rest
mix.rest
mix.rest = 3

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

// -----

func.func @boil(%given: i32) {
  %made = mix.source : i32
  mix.boil %given
  // expected-error @+1 {{failed to verify that it is an argument}}
  mix.boil %made
  return
}
