// Formats that look like faulty ones, but round-trip, are searched in full and get no warning.
// REQUIRES: mlir-td
// RUN: fmt-verify -I %S/Inputs -Wall -Werror --summary %s | FileCheck %s
// CHECK: 9 ops searched in full
// CHECK-NOT: not searched
include "Faulty.td"

def Sides : I32BitEnum<"Sides", "", [I32BitEnumCaseNone<"none">, I32BitEnumCaseBit<"in", 0>,
                                     I32BitEnumCaseBit<"out", 1>]>;
def SidesAttr : EnumAttr<My_Dialect, Sides, "sides">;
def Box : My_Type<"`<` $inner `>`"> { let parameters = (ins "::mlir::Type":$inner); }
def Keyed : My_Attr<"`<` struct(params) `>`"> {
  let parameters = (ins "int":$rank, OptionalArrayRefParameter<"int64_t">:$sizes);
}

def Bars : My_Op<"$sides `,` $x attr-dict">, Arguments<(ins SidesAttr:$sides, I32:$x)>;
def Last : My_Op<"`(` $y `,` $xs `)` attr-dict">, Arguments<(ins Variadic<I32>:$xs, I32:$y)>;
def Groups : My_Op<"`[` $xs `]` attr-dict">,
             Arguments<(ins VariadicOfVariadic<I32, "sizes">:$xs, DenseI32ArrayAttr:$sizes)>;
def Array : My_Op<"($items^)? attr-dict">, Arguments<(ins OptionalAttr<I64ArrayAttr>:$items)>;
def Typed : My_Op<"attr-dict type($result)">, Results<(outs Optional<AnyType>:$result)>;
def Paired : My_Op<"`(` $a `)` `(` $b `)` attr-dict", [SameVariadicOperandSize]>,
             Arguments<(ins Variadic<I32>:$a, Variadic<I32>:$b)>;
def Props : My_Op<"$flag $items prop-dict attr-dict">,
            Arguments<(ins BoolProp:$flag, IntArrayProp<I32Prop>:$items, StringProp:$name)>;
def Unbox : My_Op<"$box attr-dict `:` type($box)",
                  [TypesMatchWith<"", "box", "inner", "::llvm::cast<::my::BoxType>($_self).getInner()">]>,
            Arguments<(ins Box:$box)>, Results<(outs AnyFloat:$inner)>;

// The rule that the .td file states makes the list never empty.
def Never : My_Op<"$xs attr-dict `:` type($xs)",
                  [PredOpTrait<"has operands", CPred<"$_op.getNumOperands() > 0">>]>,
            Arguments<(ins Variadic<AnyType>:$xs)>;
