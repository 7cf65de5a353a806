// Which types a format may leave out.
// REQUIRES: mlir-td
// RUN: not fmt-verify -w %s -I %S/Inputs 2> %t
// RUN: FileCheck %s < %t
// RUN: grep "error:" %t | count 9
include "TestDialect.td"

// CHECK: [[# @LINE + 4]]:25: error: type of operand #0, named 'a', is not buildable and a buildable type cannot be inferred
// CHECK: note: suggest adding a type constraint to the operation or adding a 'type($a)' directive to the custom assembly format
def Operand : Test_Op {
  let arguments = (ins AnyType:$a);
  let assemblyFormat = "$a attr-dict";
}

// CHECK: [[# @LINE + 4]]:34: error: type of result #0, named 'out', is not buildable and a buildable type cannot be inferred
// CHECK: note: suggest adding a type constraint to the operation or adding a 'type($out)' directive to the custom assembly format
def Result : Test_Op {
  let results = (outs AnyType:$out);
  let assemblyFormat = "attr-dict";
}

// CHECK: [[# @LINE + 4]]:34: error: type of result #0, named '', is not buildable and a buildable type cannot be inferred
// CHECK: note: suggest adding a type constraint to the operation or adding a 'type(results)' directive to the custom assembly format
def Unnamed : Test_Op {
  let results = (outs AnyType);
  let assemblyFormat = "attr-dict";
}

// CHECK: [[# @LINE + 3]]:34: error: type of result #0, named 'out', is not buildable and a buildable type cannot be inferred
def UncountedResults : Test_Op {
  let results = (outs Variadic<I32>:$out);
  let assemblyFormat = "attr-dict";
}

// CHECK: [[# @LINE + 3]]:43: error: type of operand #0, named 'a', is not buildable and a buildable type cannot be inferred
def UncountedOperands : Test_Op {
  let arguments = (ins Variadic<I32>:$a);
  let assemblyFormat = "operands attr-dict";
}

// CHECK: [[# @LINE + 4]]:32: error: type of operand #1, named 'b', is not buildable and a buildable type cannot be inferred
def NoChain : Test_Op<[AllTypesMatch<["a", "out"]>, AllTypesMatch<["out", "b"]>]> {
  let arguments = (ins AnyType:$a, AnyType:$b);
  let results = (outs AnyType:$out);
  let assemblyFormat = "$a `,` $b attr-dict type($a)";
}

// CHECK: [[# @LINE + 4]]:52: error: type of result #0, named 'out', is not buildable and a buildable type cannot be inferred
def UnnamedSource : Test_Op<[SameOperandsAndResultType]> {
  let arguments = (ins AnyType:$a);
  let results = (outs AnyType:$out);
  let assemblyFormat = "$a attr-dict type(operands)";
}

// CHECK: [[# @LINE + 3]]:25: error: type of operand #0, named 'a', is not buildable and a buildable type cannot be inferred
def WrongWay : Test_Op<[TypesMatchWith<"", "a", "b", "$_self">]> {
  let arguments = (ins AnyType:$a, AnyType:$b);
  let assemblyFormat = "$a `,` $b attr-dict type($b)";
}

// CHECK: [[# @LINE + 3]]:43: error: type of result #1, named 'b', is not buildable and a buildable type cannot be inferred
def PartlyInferred : Test_Op<[InferTypeOpInterface]> {
  let results = (outs AnyType:$a, AnyType:$b);
  let assemblyFormat = "attr-dict type($a)";
}

// These are valid.

def Buildable : Test_Op {
  let arguments = (ins Variadic<I32>:$a);
  let results = (outs Index:$out);
  let assemblyFormat = "$a attr-dict";
}

def SameOperands : Test_Op<[SameTypeOperands]> {
  let arguments = (ins AnyType:$a, AnyType:$b);
  let assemblyFormat = "$a `,` $b attr-dict type($b)";
}

def SameAsResult : Test_Op<[SameOperandsAndResultType]> {
  let arguments = (ins AnyType:$a, AnyType:$b);
  let results = (outs AnyType:$out);
  let assemblyFormat = "operands attr-dict type($out)";
}

def SameAsAttribute : Test_Op<[AllTypesMatch<["value", "out"]>]> {
  let arguments = (ins TypedAttrInterface:$value);
  let results = (outs AnyType:$out);
  let assemblyFormat = "$value attr-dict";
}

def Transformed : Test_Op<[TypesMatchWith<"", "a", "b", "getElementTypeOrSelf($_self)">]> {
  let arguments = (ins AnyType:$a, AnyType:$b);
  let assemblyFormat = "$a `,` $b attr-dict type($a)";
}

def Inferred : Test_Op<[InferTypeOpInterface]> {
  let results = (outs AnyType:$a, AnyType:$b);
  let assemblyFormat = "attr-dict";
}
