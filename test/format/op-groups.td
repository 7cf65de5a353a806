// Optional groups in the formats of ops.
// REQUIRES: mlir-td
// RUN: not fmt-verify -w %s -I %S/Inputs 2> %t
// RUN: FileCheck %s < %t
// RUN: grep "error:" %t | count 16
include "TestDialect.td"

// CHECK: [[# @LINE + 4]]:38: error: expected literal, variable, directive, or optional group
// CHECK: [[# @LINE + 3]]:25: note: this '(' is not closed
def Unclosed : Test_Op {
  let arguments = (ins Optional<I32>:$in);
  let assemblyFormat = "(`(` $in^ `)`? attr-dict";
}

// CHECK: [[# @LINE + 3]]:32: error: expected '?' after optional group
def NoQuestion : Test_Op {
  let arguments = (ins Optional<I32>:$in);
  let assemblyFormat = "($in^) attr-dict";
}

// CHECK: [[# @LINE + 4]]:31: error: expected '?' after optional group
// CHECK: [[# @LINE + 3]]:25: note: to match a bracket in the IR, write `(` in backticks
def MeantAsBrackets : Test_Op {
  let arguments = (ins Optional<I32>:$in);
  let assemblyFormat = "($in) attr-dict";
}

// CHECK: [[# @LINE + 3]]:34: error: expected '(' to start else branch of optional group
def BareElse : Test_Op {
  let arguments = (ins Optional<I32>:$in);
  let assemblyFormat = "($in^) : `none`?";
}

// CHECK: [[# @LINE + 3]]:37: error: optional groups can only be used as top-level elements
def InDirective : Test_Op {
  let arguments = (ins Optional<I32>:$in);
  let assemblyFormat = "custom<Tag>(($in^)?)";
}

// CHECK: [[# @LINE + 4]]:25: error: optional group has no anchor element
// CHECK: note: put '^' after the variable
def NoAnchor : Test_Op {
  let arguments = (ins Optional<I32>:$in);
  let assemblyFormat = "(`of` $in)?";
}

// CHECK: [[# @LINE + 4]]:40: error: only one element can be marked as the anchor of an optional group
// CHECK: [[# @LINE + 3]]:26: note: this is the anchor already
def TwoAnchors : Test_Op {
  let arguments = (ins Optional<I32>:$in);
  let assemblyFormat = "($in^ type($in)^)?";
}

// CHECK: [[# @LINE + 3]]:30: error: first parsable element of an optional group must be a literal, variable, or custom directive
def TypeFirst : Test_Op {
  let arguments = (ins Optional<I32>:$in);
  let assemblyFormat = "(` ` type($in) $in^)?";
}

// CHECK: [[# @LINE + 3]]:26: error: first parsable element of an optional group must be a literal, variable, or custom directive
def NothingFirst : Test_Op {
  let arguments = (ins Optional<I32>:$in);
  let assemblyFormat = "(` `) : ($in^)?";
}

// CHECK: [[# @LINE + 3]]:26: error: only variables and types can be used to anchor an optional group
def LiteralAnchor : Test_Op {
  let arguments = (ins Optional<I32>:$in);
  let assemblyFormat = "(`of`^ $in)?";
}

// CHECK: [[# @LINE + 4]]:31: error: only variable length operands can be used within an optional group
// CHECK: note: 'in' is declared here
def RequiredOperand : Test_Op {
  let arguments = (ins I32:$in);
  let assemblyFormat = "(`of` $in^)?";
}

// CHECK: [[# @LINE + 3]]:36: error: only variable length results can be used within an optional group
def RequiredResult : Test_Op {
  let results = (outs I32:$out);
  let assemblyFormat = "(`->` type($out)^)?";
}

// CHECK: [[# @LINE + 3]]:31: error: only optional or default-valued attributes can be used to anchor an optional group
def RequiredAttribute : Test_Op {
  let arguments = (ins I32Attr:$n);
  let assemblyFormat = "(`of` $n^)?";
}

// CHECK: [[# @LINE + 3]]:31: error: only properties with default values that can be optionally parsed (have the `let optionalParser = ...` field defined) can be used to anchor an optional group
def RequiredProperty : Test_Op {
  let arguments = (ins I32Prop:$n);
  let assemblyFormat = "(`of` $n^)?";
}

// CHECK: [[# @LINE + 3]]:48: error: only optional or default-valued attributes can be used to anchor an optional group
def RequiredInCustom : Test_Op {
  let arguments = (ins Optional<I32>:$in, I32Attr:$n);
  let assemblyFormat = "(`of` custom<Tag>($in, $n)^)?";
}

// CHECK: [[# @LINE + 3]]:31: error: only literals, types, and variables can be used within an optional group
def DictionaryInside : Test_Op {
  let arguments = (ins Optional<I32>:$in);
  let assemblyFormat = "($in^ attr-dict)?";
}

// These are valid.

def WithElse : Test_Op {
  let arguments = (ins Optional<I32>:$in);
  let assemblyFormat = "(`of` $in^ `:` type($in)) : (`none`)? attr-dict";
}

def Inverted : Test_Op {
  let arguments = (ins Optional<I32>:$in);
  let assemblyFormat = "(`none`) : ($in^)? attr-dict";
}

def Nested : Test_Op {
  let arguments = (ins Optional<I32>:$in, DefaultValuedAttr<I32Attr, "1">:$n);
  let assemblyFormat = "(`of` $in^ (`by` $n^)?)? attr-dict";
}

def Flag : Test_Op {
  let arguments = (ins UnitProp:$fast);
  let regions = (region AnyRegion:$body);
  let assemblyFormat = "(`fast` $fast^)? (`else` $body^)? attr-dict";
}
