// `custom` and `ref`.
// REQUIRES: mlir-td
// RUN: not fmt-verify -w %s -I %S/Inputs 2> %t
// RUN: FileCheck %s < %t
// RUN: grep "error:" %t | count 22
include "TestDialect.td"

// CHECK: [[# @LINE + 3]]:31: error: expected '<' before custom directive name
def NoAngle : Test_Op {
  let arguments = (ins I32:$in);
  let assemblyFormat = "custom($in)";
}

// CHECK: [[# @LINE + 3]]:32: error: expected custom directive name identifier
def ReservedName : Test_Op {
  let arguments = (ins I32:$in);
  let assemblyFormat = "custom<type>($in)";
}

// CHECK: [[# @LINE + 3]]:35: error: expected '>' after custom directive name
def NoClosingAngle : Test_Op {
  let arguments = (ins I32:$in);
  let assemblyFormat = "custom<Tag($in)";
}

// CHECK: [[# @LINE + 2]]:37: error: expected '(' before custom directive parameters
def NoArguments : Test_Op {
  let assemblyFormat = "custom<Tag> attr-dict";
}

// CHECK: [[# @LINE + 3]]:41: error: expected ')' after custom directive parameters
def NoComma : Test_Op {
  let arguments = (ins I32:$in);
  let assemblyFormat = "custom<Tag>($in type($in))";
}

// CHECK: [[# @LINE + 3]]:39: error: `custom` can only be used at the top-level context or within a `struct` directive
def Nested : Test_Op {
  let arguments = (ins I32:$in);
  let assemblyFormat = "custom<Outer>(custom<Inner>($in))";
}

// CHECK: [[# @LINE + 3]]:42: error: only variables and types may be used as parameters to a custom directive
def AllRegions : Test_Op {
  let arguments = (ins I32:$in);
  let assemblyFormat = "custom<Tag>($in, regions)";
}

// CHECK: [[# @LINE + 2]]:42: error: type directives within a custom directive may only refer to variables
def AllTypes : Test_Op {
  let assemblyFormat = "custom<Tag>(type(results))";
}

// CHECK: [[# @LINE + 3]]:29: error: 'ref' is only valid within a `custom` directive
def LooseRef : Test_Op {
  let arguments = (ins I32:$in);
  let assemblyFormat = "$in ref($in)";
}

// CHECK: [[# @LINE + 3]]:41: error: operand 'in' must be bound before it is referenced
def EarlyOperand : Test_Op {
  let arguments = (ins I32:$in);
  let assemblyFormat = "custom<Tag>(ref($in))";
}

// CHECK: [[# @LINE + 3]]:41: error: attribute 'n' must be bound before it is referenced
def EarlyAttribute : Test_Op {
  let arguments = (ins I32Attr:$n);
  let assemblyFormat = "custom<Tag>(ref($n))";
}

// CHECK: [[# @LINE + 3]]:41: error: property 'n' must be bound before it is referenced
def EarlyProperty : Test_Op {
  let arguments = (ins I32Prop:$n);
  let assemblyFormat = "custom<Tag>(ref($n))";
}

// CHECK: [[# @LINE + 3]]:41: error: region 'body' must be bound before it is referenced
def EarlyRegion : Test_Op {
  let regions = (region AnyRegion:$body);
  let assemblyFormat = "custom<Tag>(ref($body))";
}

// CHECK: [[# @LINE + 3]]:41: error: successor 'dest' must be bound before it is referenced
def EarlySuccessor : Test_Op {
  let successors = (successor AnySuccessor:$dest);
  let assemblyFormat = "custom<Tag>(ref($dest))";
}

// CHECK: [[# @LINE + 3]]:46: error: 'ref' of 'type($in)' is not bound by a prior 'type' directive
def EarlyType : Test_Op {
  let arguments = (ins I32:$in);
  let assemblyFormat = "custom<Tag>(ref(type($in)))";
}

// CHECK: [[# @LINE + 3]]:46: error: 'ref' of 'type(operands)' is not bound by a prior 'type' directive
def EarlyOperandTypes : Test_Op {
  let arguments = (ins I32:$in);
  let assemblyFormat = "custom<Tag>(ref(type(operands)))";
}

// CHECK: [[# @LINE + 3]]:46: error: 'ref' of 'type(results)' is not bound by a prior 'type' directive
def EarlyResultTypes : Test_Op {
  let arguments = (ins I32:$in);
  let assemblyFormat = "custom<Tag>(ref(type(results)))";
}

// CHECK: [[# @LINE + 2]]:41: error: 'ref' of 'operands' is not bound by a prior 'operands' directive
def EarlyOperands : Test_Op {
  let assemblyFormat = "custom<Tag>(ref(operands))";
}

// CHECK: [[# @LINE + 2]]:41: error: 'ref' of 'regions' is not bound by a prior 'regions' directive
def EarlyRegions : Test_Op {
  let assemblyFormat = "custom<Tag>(ref(regions))";
}

// CHECK: [[# @LINE + 2]]:41: error: 'ref' of 'successors' is not bound by a prior 'successors' directive
def EarlySuccessors : Test_Op {
  let assemblyFormat = "custom<Tag>(ref(successors))";
}

// CHECK: [[# @LINE + 2]]:41: error: 'ref' of 'attr-dict' is not bound by a prior 'attr-dict' directive
def EarlyAttrDict : Test_Op {
  let assemblyFormat = "custom<Tag>(ref(attr-dict))";
}

// CHECK: [[# @LINE + 2]]:41: error: 'ref' of 'prop-dict' unsupported
def RefToProperties : Test_Op {
  let assemblyFormat = "custom<Tag>(ref(prop-dict))";
}

// These are valid.

def Everything : Test_Op {
  let arguments = (ins I32:$in);
  let regions = (region AnyRegion:$body);
  let successors = (successor AnySuccessor:$dest);
  let assemblyFormat = "custom<Tag>($in, type($in), $body, $dest, attr-dict, prop-dict)";
}

def Later : Test_Op {
  let arguments = (ins I32:$in);
  let assemblyFormat = "$in attr-dict type($in) custom<Tag>(ref($in), ref(type($in)), ref(attr-dict))";
}
