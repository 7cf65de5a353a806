// Ops that mlir-tblgen refuses for something other than their format.
// RUN: not fmt-verify -w %s -I %S/../format/Inputs 2>&1 | FileCheck %s
include "TestDialect.td"

// CHECK: [[# @LINE + 2]]:39: error: undefined type for argument #1
def NotADef : Test_Op {
  let arguments = (ins I32:$a, "i32":$b);
}

// CHECK: [[# @LINE + 2]]:35: error: unexpected def type; only defs deriving from TypeConstraint or Attr or Property are allowed
def RegionAsArgument : Test_Op {
  let arguments = (ins AnyRegion:$body);
}

// CHECK: [[# @LINE + 1]]:5: error: attributes must be named
def UnnamedAttribute : Test_Op {
  let arguments = (ins I32Attr);
}

// CHECK: [[# @LINE + 1]]:5: error: properties must be named
def UnnamedProperty : Test_Op {
  let arguments = (ins I32Prop);
}

// CHECK: [[# @LINE + 2]]:55: error: derived attributes not allowed in argument list
def Derived : Test_Op {
  let arguments = (ins DerivedTypeAttr<"return {};">:$kind);
}

// CHECK: [[# @LINE + 2]]:49: error: op has no attribute 'sizes' to hold the segment sizes of 'groups'
def NoSegments : Test_Op {
  let arguments = (ins VariadicOfVariadic<I32, "sizes">:$groups);
}

// CHECK: [[# @LINE + 1]]:5: error: 'results' must have 'outs' directive
def InsForOuts : Test_Op {
  let results = (ins I32:$out);
}

// CHECK: [[# @LINE + 2]]:32: error: undefined type for result #0
def AttributeAsResult : Test_Op {
  let results = (outs I32Attr:$out);
}

// CHECK: [[# @LINE + 2]]:57: error: 'VariadicOfVariadic' results are currently not supported
def NestedResults : Test_Op {
  let results = (outs VariadicOfVariadic<I32, "sizes">:$out);
}

// CHECK: [[# @LINE + 2]]:52: error: only the last region can be variadic
def EarlyRegions : Test_Op {
  let regions = (region VariadicRegion<AnyRegion>:$arms, AnyRegion:$last);
}

// CHECK: [[# @LINE + 1]]:5: error: variadic regions must be named
def UnnamedRegions : Test_Op {
  let regions = (region VariadicRegion<AnyRegion>);
}

// CHECK: [[# @LINE + 2]]:64: error: only the last successor can be variadic
def EarlySuccessors : Test_Op {
  let successors = (successor VariadicSuccessor<AnySuccessor>:$cases, AnySuccessor:$last);
}

// CHECK: [[# @LINE + 1]]:5: error: Scalarizable requires Elementwise to precede it in traits list
def TraitOrder : Test_Op<[Scalarizable, Elementwise]>;

// CHECK: [[# @LINE + 2]]:37: error: op has a conflict with two operands having the same name 'a'
def TwoOperands : Test_Op {
  let arguments = (ins I32:$a, I32:$a);
}

// CHECK: [[# @LINE + 3]]:28: error: op has a conflict with operands and results both having an entry with the name 'a'
def OperandAndResult : Test_Op {
  let arguments = (ins I32:$a);
  let results = (outs I32:$a);
}

// CHECK: [[# @LINE + 2]]:48: error: Unexpected overlap when generating `getLoopBody` for test.sameaccessor
def SameAccessor : Test_Op {
  let arguments = (ins I32:$loopBody, I32Attr:$loop_body);
}

// CHECK: [[# @LINE + 2]]:29: error: generated accessor for `operands` overlaps with a default one
def TakenAccessor : Test_Op {
  let arguments = (ins I32:$operands);
}

// CHECK: [[# @LINE + 1]]:5: error: op has multiple variadic operands but no specification over their sizes
def Unsized : Test_Op {
  let arguments = (ins Variadic<I32>:$a, Optional<I32>:$b);
}

// CHECK: [[# @LINE + 1]]:5: error: op must have at least two variadic results to use 'AttrSizedResultSegments' trait
def OneSegment : Test_Op<[AttrSizedResultSegments]> {
  let results = (outs Variadic<I32>:$a);
}

// CHECK: [[# @LINE + 1]]:5: error: op cannot have both 'AttrSizedOperandSegments' and 'SameVariadicOperandSize' traits
def SizedTwice : Test_Op<[AttrSizedOperandSegments, SameVariadicOperandSize]> {
  let arguments = (ins Variadic<I32>:$a, Variadic<I32>:$b);
}

// CHECK: [[# @LINE + 1]]:5: error: default builders are skipped and no custom builders provided
def NoBuilders : Test_Op {
  let skipDefaultBuilders = 1;
}

// These are fine.
def AllOperands : Test_Op {
  let arguments = (ins Variadic<I32>:$operands, TypeAttr:$type);
}

def Decorated : Test_Op<[ElementwiseMappable, Elementwise]> {
  let arguments = (ins Arg<I32, "the input">:$a);
  let results = (outs Res<I32, "the output">:$type);
}
// CHECK-NOT: error:
