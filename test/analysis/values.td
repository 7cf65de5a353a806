// Some faults show only for awkward values, or for several optional parts at once.
// REQUIRES: mlir-td
// RUN: fmt-verify -Wall --source-order -I %S/Inputs %s 2>&1 | grep -e 'warning[:]' -e 'note: it prints' | FileCheck %s
include "Faulty.td"

// CHECK: 'my.minus' {{.*}} [-Wambiguous-optional]
// CHECK-NEXT: it prints `my.minus -1`
def Minus : My_Op<"(`-` $negated^)? $n attr-dict">, Arguments<(ins UnitAttr:$negated, I64Attr:$n)>;

// CHECK-NEXT: 'my.keyword' {{.*}} [-Wambiguous-optional]
// CHECK-NEXT: it prints `my.keyword %arg0 : index`
def Keyword : My_Op<"$x attr-dict `:` (`index` $flag^)? type($x)">,
              Arguments<(ins AnyType:$x, UnitAttr:$flag)>;

// CHECK-NEXT: 'my.function' {{.*}} [-Wambiguous-optional]
// CHECK-NEXT: it prints `my.function %arg0 : () -> ()`
def Function : My_Op<"$x attr-dict `:` (`(` $flag^ `)`)? type($x)">,
               Arguments<(ins AnyType:$x, UnitAttr:$flag)>;

// CHECK-NEXT: 'my.angle' {{.*}} [-Wgreedy-value]
// CHECK-NEXT: it prints `my.angle %arg0 : !some.type<1>`
def Angle : My_Op<"$x attr-dict `:` type($x) `<` $n `>`">, Arguments<(ins AnyType:$x, I64Attr:$n)>;

def Heat : I32EnumAttr<"Heat", "", [I32EnumAttrCase<"cold", 0>, I32EnumAttrCase<"mild", 1>]>;
def Taste : I32EnumAttr<"Taste", "", [I32EnumAttrCase<"sour", 0>, I32EnumAttrCase<"mild", 1>]>;
// CHECK-NEXT: 'my.cases' {{.*}} [-Wambiguous-optional]
// CHECK-NEXT: '$heat' is absent, but takes the `mild` that follows
def Cases : My_Op<"`(` ($heat^)? ($taste^)? `)` attr-dict">,
            Arguments<(ins OptionalAttr<Heat>:$heat, OptionalAttr<Taste>:$taste)>;

// The values meet the bounds and shapes that constraints state.
// CHECK-NEXT: 'my.confined' {{.*}} [-Wglued-tokens]
// CHECK-NEXT: it prints `my.confined %arg0, %arg1 k700 : vector<4x4xf16>`
def Confined : My_Op<"$a `,` $b `k` `` $n attr-dict `:` type($a)", [AllTypesMatch<["a", "b"]>]>,
               Arguments<(ins AnyType:$a, VectorOfRankAndType<[2], [F16]>:$b,
                              ConfinedAttr<I32Attr, [IntMinValue<700>]>:$n)>;

// Among many clauses, only these two collide, and only when both are there.
// CHECK-NEXT: 'my.clauses' {{.*}} [-Wgreedy-list]
// CHECK-NEXT: it prints `my.clauses c %arg0,`
def Clauses : My_Op<[{
  oilist(`a` $a | `b` $b | `c` $c | `d` $d | `e` $e | `f` $f | `g` $g | `h` $h)
  (`,` $more^)? attr-dict
}]> {
  let arguments = !con((ins Variadic<I32>:$c, UnitAttr:$more),
                       !dag(ins, !listsplat(UnitAttr, 7), ["a", "b", "d", "e", "f", "g", "h"]));
}

def End : My_Op<"prop-dict attr-dict", [Terminator]>,
          Arguments<(ins DefaultValuedProp<I64Prop, "0">:$code)>;
// CHECK: 'my.implicit' {{.*}} [-Wdropped-data]
// CHECK-NEXT: it prints `my.implicit { }`
def Implicit : My_Op<"$body attr-dict", [SingleBlockImplicitTerminator<"End">]> {
  let regions = (region SizedRegion<1>:$body);
}
// CHECK-NOT: warning
