// Formats that mlir-tblgen accepts, but for which it generates C++ that does not work.
// REQUIRES: mlir-td
// RUN: fmt-verify %s -I %S/Inputs 2> %t
// RUN: FileCheck %s < %t
// RUN: grep "broken C++" %t | count 9
include "TestDialect.td"
include "mlir/IR/EnumAttr.td"

// CHECK: [[# @LINE + 3]]:37: warning: mlir-tblgen generates broken C++ for this format: this anchor binds nothing that can be absent
def ElseAnchor : Test_Op {
  let arguments = (ins I32Attr:$n);
  let assemblyFormat = "(`none`) : ($n^)? attr-dict";
}

// CHECK: [[# @LINE + 3]]:34: warning: mlir-tblgen generates broken C++ for this format: this anchor binds nothing that can be absent
def RefAnchor : Test_Op {
  let arguments = (ins Optional<I32>:$in);
  let assemblyFormat = "$in (`x` custom<Tag>(ref($in))^)? attr-dict";
}

// CHECK: [[# @LINE + 3]]:25: warning: mlir-tblgen generates broken C++ for this format: a derived attribute cannot be parsed
def Derived : Test_Op {
  DerivedAttr rank = DerivedAttr<"int", "return 1;">;
  let assemblyFormat = "$rank attr-dict";
}

// CHECK: [[# @LINE + 3]]:46: warning: mlir-tblgen generates broken C++ for this format: 'ref' can pass only a variable, its type, or 'attr-dict'
def RefToAll : Test_Op {
  let arguments = (ins I32:$in);
  let assemblyFormat = "operands custom<Tag>(ref(operands)) attr-dict";
}

// CHECK: [[# @LINE + 3]]:25: warning: mlir-tblgen generates broken C++ for this format: two clauses of an oilist have the same keyword
def SameClause : Test_Op {
  let arguments = (ins Optional<I32>:$in);
  let assemblyFormat = "oilist(`if` $in | `if`) attr-dict";
}

// CHECK: [[# @LINE + 3]]:25: warning: mlir-tblgen generates broken C++ for this format: each clause of an oilist must start with a keyword that is a C++ identifier
def DottedClause : Test_Op {
  let arguments = (ins Optional<I32>:$in);
  let assemblyFormat = "oilist(`if.not` $in) attr-dict";
}

// CHECK: [[# @LINE + 3]]:25: warning: mlir-tblgen generates broken C++ for this format: a clause of an oilist cannot test whether a region is there
def RegionClause : Test_Op {
  let regions = (region AnyRegion:$body);
  let assemblyFormat = "oilist(`do` $body) attr-dict";
}

def Pace : I32EnumAttr<"Pace", "a pace", [I32EnumAttrCase<"slow", 0>]>;

// CHECK: [[# @LINE + 3]]:25: warning: mlir-tblgen generates broken C++ for this format: an enum that is written as a keyword cannot be both optional and default-valued
def OptionalDefaultEnum : Test_Op {
  let arguments = (ins DefaultValuedOptionalAttr<Pace, "Pace::slow">:$pace);
  let assemblyFormat = "$pace attr-dict";
}

// CHECK: [[# @LINE + 3]]:25: warning: mlir-tblgen generates broken C++ for this format: the anchor of an else branch cannot be compared with its default
def NegatedOptional : Test_Op {
  let arguments = (ins OptionalProp<I64Prop>:$n);
  let assemblyFormat = "(`all`) : ($n^)? attr-dict";
}

// These are valid.

def OptionalElseAnchor : Test_Op {
  let arguments = (ins OptionalAttr<I32Attr>:$n);
  let assemblyFormat = "(`none`) : ($n^)? attr-dict";
}
