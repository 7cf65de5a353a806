// Binding an op's variables and their types.
// REQUIRES: mlir-td
// RUN: not fmt-verify -w %s -I %S/Inputs 2> %t
// RUN: FileCheck %s < %t
// RUN: grep "error:" %t | count 21
include "TestDialect.td"

// CHECK: [[# @LINE + 4]]:25: error: expected variable to refer to an argument, region, result, or successor
// CHECK: note: did you mean '$input'?
def Misspelt : Test_Op {
  let arguments = (ins I32:$input);
  let assemblyFormat = "$inptu attr-dict";
}

// CHECK: [[# @LINE + 4]]:30: error: expected variable to refer to an argument, region, result, or successor
// CHECK: note: not bound so far: '$mode', '$rhs'
def Unknown : Test_Op {
  let arguments = (ins I32:$lhs, I32:$rhs, I32Attr:$mode);
  let assemblyFormat = "$lhs $second attr-dict";
}

// CHECK: [[# @LINE + 4]]:29: error: operand 'in' is already bound
// CHECK: [[# @LINE + 3]]:25: note: first bound here
def OperandTwice : Test_Op {
  let arguments = (ins I32:$in);
  let assemblyFormat = "$in $in attr-dict";
}

// CHECK: [[# @LINE + 4]]:34: error: operand 'in' is already bound
// CHECK: [[# @LINE + 3]]:25: note: first bound here
def OperandAfterAll : Test_Op {
  let arguments = (ins I32:$in);
  let assemblyFormat = "operands $in attr-dict";
}

// CHECK: [[# @LINE + 4]]:40: error: attribute 'n' is already bound
// CHECK: [[# @LINE + 3]]:25: note: first bound here
def AttributeTwice : Test_Op {
  let arguments = (ins I32Attr:$n);
  let assemblyFormat = "$n custom<Tag>($n) attr-dict";
}

// CHECK: [[# @LINE + 3]]:28: error: property 'n' is already bound
def PropertyTwice : Test_Op {
  let arguments = (ins I32Prop:$n);
  let assemblyFormat = "$n $n attr-dict";
}

// CHECK: [[# @LINE + 3]]:31: error: region 'body' is already bound
def RegionTwice : Test_Op {
  let regions = (region AnyRegion:$body);
  let assemblyFormat = "$body $body attr-dict";
}

// CHECK: [[# @LINE + 3]]:31: error: successor 'dest' is already bound
def SuccessorTwice : Test_Op {
  let successors = (successor AnySuccessor:$dest);
  let assemblyFormat = "$dest $dest attr-dict";
}

// CHECK: [[# @LINE + 4]]:25: error: result variables can can only be used as a child to a 'type' directive
// CHECK: note: did you mean 'type($out)'?
def BareResult : Test_Op {
  let results = (outs I32:$out);
  let assemblyFormat = "$out attr-dict";
}

// CHECK: [[# @LINE + 3]]:30: error: attributes cannot be used as children to a `type` directive
def TypeOfAttribute : Test_Op {
  let arguments = (ins I32Attr:$n);
  let assemblyFormat = "type($n) attr-dict";
}

// CHECK: [[# @LINE + 3]]:30: error: properties cannot be used as children to a `type` directive
def TypeOfProperty : Test_Op {
  let arguments = (ins I32Prop:$n);
  let assemblyFormat = "type($n) attr-dict";
}

// CHECK: [[# @LINE + 3]]:30: error: regions can only be used at the top level or in a ref directive
def TypeOfRegion : Test_Op {
  let regions = (region AnyRegion:$body);
  let assemblyFormat = "type($body) attr-dict";
}

// CHECK: [[# @LINE + 3]]:30: error: successors can only be used at the top level or in a ref directive
def TypeOfSuccessor : Test_Op {
  let successors = (successor AnySuccessor:$dest);
  let assemblyFormat = "type($dest) attr-dict";
}

// CHECK: [[# @LINE + 4]]:44: error: 'type' of 'in' is already bound
// CHECK: [[# @LINE + 3]]:34: note: first bound here
def TypeTwice : Test_Op {
  let arguments = (ins I32:$in);
  let assemblyFormat = "$in type($in) type($in) attr-dict";
}

// CHECK: [[# @LINE + 4]]:44: error: 'operands' 'type' is already bound
// CHECK: [[# @LINE + 3]]:34: note: first bound here
def OperandTypesTwice : Test_Op {
  let arguments = (ins I32:$in);
  let assemblyFormat = "$in type($in) type(operands) attr-dict";
}

// CHECK: [[# @LINE + 2]]:44: error: 'results' 'type' is already bound
def ResultTypesTwice : Test_Op {
  let assemblyFormat = "type(results) type(results) attr-dict";
}

// CHECK: [[# @LINE + 4]]:28: error: 'attr-dict' directive not found in custom assembly format
// CHECK: note: add 'attr-dict' where
def NoDictionary : Test_Op {
  let arguments = (ins I32:$in);
  let assemblyFormat = "$in";
}

// CHECK: [[# @LINE + 4]]:39: error: operand #1, named 'rhs', not found
// CHECK: note: suggest adding a '$rhs' directive to the custom assembly format
def NoOperand : Test_Op {
  let arguments = (ins I32:$lhs, I32:$rhs);
  let assemblyFormat = "$lhs attr-dict";
}

// CHECK: [[# @LINE + 4]]:34: error: operand #0, named '', not found
// CHECK: note: give it a name, or bind all of them with 'operands'
def NoUnnamedOperand : Test_Op {
  let arguments = (ins I32);
  let assemblyFormat = "attr-dict";
}

// CHECK: [[# @LINE + 3]]:34: error: region #0, named 'body', not found
def NoRegion : Test_Op {
  let regions = (region AnyRegion:$body);
  let assemblyFormat = "attr-dict";
}

// CHECK: [[# @LINE + 3]]:34: error: successor #0, named 'dest', not found
def NoSuccessor : Test_Op {
  let successors = (successor AnySuccessor:$dest);
  let assemblyFormat = "attr-dict";
}

// These are valid.

def ByName : Test_Op {
  let arguments = (ins I32:$in, I32Attr:$n, I32Prop:$p);
  let results = (outs AnyType:$out);
  let regions = (region AnyRegion:$body);
  let successors = (successor AnySuccessor:$dest);
  let assemblyFormat = "$in $n $p $dest $body attr-dict `:` type($out)";
}

def AllAtOnce : Test_Op {
  let arguments = (ins I32, I32Attr:$n);
  let regions = (region AnyRegion:$body);
  let successors = (successor AnySuccessor:$dest);
  let assemblyFormat = "operands successors regions prop-dict attr-dict";
}
