// Each element of an op's format, run: what it reads, what it prints, and what it binds.
// REQUIRES: mlir-td
// RUN: split-file %s %t
// DEFINE: %{run} = ir-roundtrip --dialect %t/Ops.td -I %S/../format/Inputs --bind Sizes=DynamicIndexList \
// DEFINE:   --allow-unregistered-dialect
// RUN: %{run} %t/valid.mlir | FileCheck %t/valid.mlir --strict-whitespace
// RUN: %{run} %t/valid.mlir --mlir-print-op-generic -o %t/generic.mlir
// RUN: FileCheck %t/valid.mlir --check-prefix=GENERIC < %t/generic.mlir
// RUN: %{run} %t/generic.mlir | FileCheck %t/valid.mlir --strict-whitespace
// RUN: %{run} %t/invalid.mlir --split-input-file --verify-diagnostics

//--- Ops.td
include "TestDialect.td"
include "mlir/IR/EnumAttr.td"

def Box : Test_Type {
  let parameters = (ins "int":$size);
  let assemblyFormat = "`<` $size `>`";
}
def Tag : Test_Attr {
  let parameters = (ins "int":$id);
  let assemblyFormat = "`<` $id `>`";
}
def Side : I32EnumAttr<"Side", "", [I32EnumAttrCase<"left", 0>, I32EnumAttrCase<"Far", 1, "far right">]>;

def Literals : Test_Op {
  let assemblyFormat = "`a` `:` `,` `=` `<` `>` `(` `)` `[` `]` `{` `}` `?` `+` `*` `->` `...` `z` attr-dict";
}
def Spaces : Test_Op {
  let assemblyFormat = "`a` `` `-` ` ` `(` `)` `\\n` `b` attr-dict";
}
def Values : Test_Op<[AttrSizedOperandSegments]> {
  let arguments = (ins I32:$one, Optional<I32>:$maybe, Variadic<I32>:$many);
  let assemblyFormat = "$one `(` $maybe `)` `[` $many `]` attr-dict";
}
def Rows : Test_Op {
  let arguments = (ins VariadicOfVariadic<AnyType, "sizes">:$rows, DenseI32ArrayAttr:$sizes);
  let assemblyFormat = "$rows `:` type($rows) attr-dict";
}
def Attributes : Test_Op {
  let arguments = (ins SymbolNameAttr:$name, I32Attr:$count, AnyAttr:$any, Tag:$tag, Side:$side);
  let assemblyFormat = "$name $count `,` $any `,` $tag `,` $side attr-dict";
}
def Props : Test_Op {
  let arguments = (ins I64Prop:$count, BoolProp:$flag, StringProp:$text, I32Prop:$rest);
  let assemblyFormat = "$count $flag $text prop-dict attr-dict";
}
def Qualified : Test_Op {
  let arguments = (ins Tag:$tag);
  let results = (outs Box:$brief, Box:$full);
  let assemblyFormat = "qualified($tag) `->` type($brief) `,` qualified(type($full)) attr-dict";
}
def Groups : Test_Op {
  let arguments = (ins Optional<AnyType>:$step, UnitAttr:$fast, OptionalAttr<I32Attr>:$size,
                       OptionalAttr<I32Attr>:$count, DefaultValuedAttr<I32Attr, "1">:$gap);
  let assemblyFormat = [{
    (`by` $step^ `:` type($step))? (`fast` $fast^)? (`size` $size^) : (`unsized`)?
    (`once`) : (`times` $count^)? (`gap` $gap^)? attr-dict
  }];
}
def Clauses : Test_Op {
  let arguments = (ins Optional<I32>:$condition, UnitAttr:$nowait);
  let assemblyFormat = "oilist(`if` `(` $condition `)` | `nowait` $nowait) attr-dict";
}
def Call : Test_Op {
  let arguments = (ins Variadic<AnyType>:$inputs);
  let results = (outs Variadic<AnyType>:$outputs);
  let assemblyFormat = "`(` operands `)` attr-dict `:` functional-type(operands, results)";
}
def Lists : Test_Op {
  let arguments = (ins AnyType:$a, AnyType:$b);
  let results = (outs AnyType:$c, AnyType:$d);
  let assemblyFormat = "operands attr-dict `:` type(operands) `->` type(results)";
}
def Inferred : Test_Op<[AllTypesMatch<["value", "same"]>]> {
  let arguments = (ins AnyType:$value);
  let results = (outs AnyType:$same, I1:$fixed);
  let assemblyFormat = "$value attr-dict `:` type($value)";
}
def Custom : Test_Op {
  let arguments = (ins Variadic<I32>:$dynamic, DenseI64ArrayAttr:$fixed);
  let assemblyFormat = "custom<Sizes>($dynamic, $fixed) attr-dict";
}
def Bodies : Test_Op {
  let regions = (region AnyRegion:$first, VariadicRegion<AnyRegion>:$rest);
  let assemblyFormat = "attr-dict-with-keyword $first (`or` $rest^)?";
}
def AllBodies : Test_Op {
  let regions = (region AnyRegion:$first, AnyRegion:$second);
  let assemblyFormat = "regions attr-dict";
}
def Jump : Test_Op<[Terminator]> {
  let successors = (successor AnySuccessor:$first, VariadicSuccessor<AnySuccessor>:$rest);
  let assemblyFormat = "$first `[` $rest `]` attr-dict";
}
def AllJumps : Test_Op<[Terminator]> {
  let successors = (successor AnySuccessor:$first, AnySuccessor:$second);
  let assemblyFormat = "successors attr-dict";
}

//--- valid.mlir
%i = "some.value"() : () -> i32
%f = "some.value"() : () -> f32

// CHECK: test.literals a :, = <> () [] {} ? + * -> ... z
test.literals a:,=< >( )[ ]{ }?+*->... z

// CHECK: test.spaces a- ()
// CHECK-NEXT: {{^ *}}b
test.spaces a - () b

// CHECK: test.values %0() []
// CHECK: test.values %0(%0) [%0, %0]
// GENERIC: "test.values"(%0) <{operandSegmentSizes = array<i32: 1, 0, 0>}>
// GENERIC: "test.values"(%0, %0, %0, %0) <{operandSegmentSizes = array<i32: 1, 1, 2>}>
test.values %i () []
test.values %i (%i) [%i, %i]

// CHECK: test.rows (%0, %1), (), (%0) : (i32, f32), (), (i32)
// GENERIC: "test.rows"(%0, %1, %0) <{sizes = array<i32: 2, 0, 1>}>
test.rows (%i, %f), (), (%i) : (i32, f32), (), (i32)

// CHECK: test.attributes @n 4, 4 : i8, <7>, left
// CHECK: test.attributes @"a b" 0, [], <7>, "far right" {extra}
// GENERIC: <{any = 4 : i8, count = 4 : i32, name = "n", side = 0 : i32, tag = #test.tag<7>}>
test.attributes @n 4, 4 : i8, <7>, left
test.attributes @"a b" 0, [], #test.tag<7>, "far right" {extra}

// CHECK: test.props -3 true "t" <{rest = 9 : i32}> {extra}
// GENERIC: "test.props"() <{count = -3 : i64, flag = true, rest = 9 : i32, text = "t"}> {extra}
test.props -3 true "t" <{rest = 9 : i32}> {extra}

// CHECK: test.qualified #test.tag<1> -> <2>, !test.box<3>
// GENERIC: () -> (!test.box<2>, !test.box<3>)
%q:2 = test.qualified #test.tag<1> -> !test.box<2>, !test.box<3>

// CHECK: test.groups by %1 : f32 fast size 8 times 5 gap 2
// CHECK: test.groups unsized once{{$}}
// GENERIC: "test.groups"(%1) <{count = 5 : i32, fast, gap = 2 : i32, size = 8 : i32}>
// GENERIC: "test.groups"() <{gap = 1 : i32}>
test.groups by %f : f32 fast size 8 times 5 gap 2
test.groups unsized once gap 1

// CHECK: test.clauses if(%0) nowait
// CHECK: test.clauses{{$}}
// GENERIC: "test.clauses"(%0) <{nowait}>
test.clauses nowait if(%i)
test.clauses

// CHECK: test.call(%0, %1) : (i32, f32) -> i1
// CHECK: test.call() : () -> ()
%c = test.call (%i, %f) : (i32, f32) -> (i1)
test.call () : () -> ()

// CHECK: test.lists %0, %1 : i32, f32 -> i8, i16
// GENERIC: "test.lists"(%0, %1) : (i32, f32) -> (i8, i16)
%l:2 = test.lists %i, %f : i32, f32 -> i8, i16

// CHECK: test.inferred %1 : f32
// GENERIC: "test.inferred"(%1) : (f32) -> (f32, i1)
%n:2 = test.inferred %f : f32

// CHECK: test.custom [2, %0]
// GENERIC: "test.custom"(%0) <{fixed = array<i64: 2, -9223372036854775808>}>
test.custom [2, %i]

// CHECK: test.bodies attributes {extra} {
// CHECK-NEXT: } or {
// CHECK-NEXT: }, {
test.bodies attributes {extra} {} or {}, {}

// CHECK: test.allbodies {
// CHECK: test.jump ^bb1[^bb1, ^bb2]
// CHECK: test.alljumps ^bb2, ^bb1
// CHECK: }, {
// GENERIC: "test.jump"()[^bb1, ^bb1, ^bb2]
// GENERIC: "test.alljumps"()[^bb2, ^bb1]
test.allbodies {
  test.jump ^a [^a, ^b]
^a:
  test.alljumps ^b, ^a
^b:
  "some.end"() : () -> ()
}, {}

//--- invalid.mlir
// expected-error @+1 {{expected 'a'}}
test.literals b
// -----
// expected-error @+1 {{expected ':'}}
test.literals a ,
// -----
// expected-error @+1 {{expected SSA operand}}
test.values ()
// -----
// expected-error @+1 {{enum values for attribute 'side' [left, far right]}}
test.attributes @n 4, 4, <7>, up
// -----
// expected-error @+1 {{expected 'unsized'}}
test.groups once
// -----
// expected-error @+1 {{`nowait` clause can appear at most once}}
test.clauses nowait nowait
// -----
%i = "some.value"() : () -> i32
// expected-error @+1 {{number of operands and types do not match: got 1 operands and 0 types}}
test.call (%i) : () -> ()
// -----
// expected-error @+1 {{expected '{' to begin a region}}
test.bodies or {}
// -----
// expected-error @+1 {{expected block name}}
test.jump []
