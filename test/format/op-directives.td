// The syntax of each directive of ops, and where it may stand.
// REQUIRES: mlir-td
// RUN: not fmt-verify -w %s -I %S/Inputs 2> %t
// RUN: FileCheck %s < %t
// RUN: grep "error:" %t | count 17
include "TestDialect.td"

// CHECK: [[# @LINE + 3]]:35: error: 'attr-dict' directive has already been seen
// CHECK: [[# @LINE + 2]]:25: note: first bound here
def DictionaryTwice : Test_Op {
  let assemblyFormat = "attr-dict attr-dict-with-keyword";
}

// CHECK: [[# @LINE + 2]]:35: error: 'prop-dict' directive has already been seen
def PropertiesTwice : Test_Op {
  let assemblyFormat = "prop-dict prop-dict attr-dict";
}

// CHECK: [[# @LINE + 2]]:30: error: 'attr-dict' directive can only be used as a top-level directive
def TypeOfDictionary : Test_Op {
  let assemblyFormat = "type(attr-dict)";
}

// CHECK: [[# @LINE + 2]]:30: error: 'prop-dict' directive can only be used as a top-level directive
def TypeOfProperties : Test_Op {
  let assemblyFormat = "type(prop-dict)";
}

// CHECK: [[# @LINE + 2]]:30: error: 'regions' is only valid as a top-level directive
def TypeOfRegions : Test_Op {
  let assemblyFormat = "type(regions)";
}

// CHECK: [[# @LINE + 2]]:30: error: 'successors' is only valid as a top-level directive
def TypeOfSuccessors : Test_Op {
  let assemblyFormat = "type(successors)";
}

// CHECK: [[# @LINE + 3]]:30: error: 'type' cannot be used as a child of another `type`
def TypeOfType : Test_Op {
  let arguments = (ins I32:$in);
  let assemblyFormat = "type(type($in))";
}

// CHECK: [[# @LINE + 2]]:25: error: 'results' directive can can only be used as a child to a 'type' directive
def BareResults : Test_Op {
  let assemblyFormat = "results attr-dict";
}

// CHECK: [[# @LINE + 4]]:29: error: 'operands' directive creates overlap in format
// CHECK: [[# @LINE + 3]]:25: note: first bound here
def OperandsOverlap : Test_Op {
  let arguments = (ins I32:$in);
  let assemblyFormat = "$in operands attr-dict";
}

// CHECK: [[# @LINE + 3]]:31: error: 'regions' directive creates overlap in format
def RegionsOverlap : Test_Op {
  let regions = (region AnyRegion:$body);
  let assemblyFormat = "$body regions attr-dict";
}

// CHECK: [[# @LINE + 2]]:36: error: 'successors' directive creates overlap in format
def SuccessorsOverlap : Test_Op {
  let assemblyFormat = "successors successors attr-dict";
}

// CHECK: [[# @LINE + 3]]:30: error: expected '(' before argument list
def TypeUnopened : Test_Op {
  let arguments = (ins I32:$in);
  let assemblyFormat = "type $in";
}

// CHECK: [[# @LINE + 3]]:34: error: expected ')' after argument list
def TypeUnclosed : Test_Op {
  let arguments = (ins I32:$in);
  let assemblyFormat = "type($in attr-dict";
}

// CHECK: [[# @LINE + 2]]:50: error: expected ',' after inputs argument
def FunctionNoComma : Test_Op {
  let assemblyFormat = "functional-type(operands results)";
}

// CHECK: [[# @LINE + 2]]:37: error: 'functional-type' is only valid as a top-level directive
def FunctionNested : Test_Op {
  let assemblyFormat = "custom<Tag>(functional-type(operands, results))";
}

// CHECK: [[# @LINE + 4]]:35: error: 'qualified' directive expects an attribute or a `type` directive
// CHECK: note: did you mean 'type($in)'?
def QualifiedOperand : Test_Op {
  let arguments = (ins I32:$in);
  let assemblyFormat = "qualified($in)";
}

// CHECK: [[# @LINE + 3]]:25: error: unsupported directive kind
// CHECK: note: 'params' is only for the formats of attributes and types
def Foreign : Test_Op {
  let assemblyFormat = "params attr-dict";
}

// These are valid.

def Function : Test_Op {
  let arguments = (ins AnyType:$in);
  let results = (outs AnyType:$out);
  let assemblyFormat = "operands attr-dict-with-keyword `:` functional-type(operands, $out)";
}

def Qualified : Test_Op {
  let arguments = (ins AnyType:$in, I32Attr:$n);
  let assemblyFormat = "$in qualified($n) attr-dict `:` qualified(type($in))";
}
