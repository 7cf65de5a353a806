// Clauses in any order.
// REQUIRES: mlir-td
// RUN: not fmt-verify -w %s -I %S/Inputs 2> %t
// RUN: FileCheck %s < %t
// RUN: grep "error:" %t | count 9
include "TestDialect.td"

// CHECK: [[# @LINE + 2]]:32: error: expected '(' before oilist argument list
def Unopened : Test_Op {
  let assemblyFormat = "oilist `if`";
}

// CHECK: [[# @LINE + 3]]:39: error: expected literal, but got '$in'
def NoKeyword : Test_Op {
  let arguments = (ins Optional<I32>:$in);
  let assemblyFormat = "oilist(`if` | $in)";
}

// CHECK: [[# @LINE + 3]]:37: error: only variable length operands can be used within an oilist parsing group
def RequiredOperand : Test_Op {
  let arguments = (ins I32:$in);
  let assemblyFormat = "oilist(`if` $in)";
}

// CHECK: [[# @LINE + 4]]:58: error: only variable length results can be used within an oilist parsing group
def RequiredResult : Test_Op {
  let arguments = (ins Optional<I32>:$in);
  let results = (outs I32:$out);
  let assemblyFormat = "oilist(`as` functional-type($in, $out))";
}

// CHECK: [[# @LINE + 3]]:49: error: only optional attributes can be used in an oilist parsing group
def RequiredAttribute : Test_Op {
  let arguments = (ins I32Attr:$n);
  let assemblyFormat = "oilist(`by` custom<Tag>($n))";
}

// CHECK: [[# @LINE + 3]]:37: error: only default-valued or optional properties can be used in an olist parsing group
def RequiredProperty : Test_Op {
  let arguments = (ins I32Prop:$n);
  let assemblyFormat = "oilist(`by` $n)";
}

// CHECK: [[# @LINE + 3]]:37: error: only literals, types, and variables can be used within an oilist group
def HasSuccessor : Test_Op {
  let successors = (successor AnySuccessor:$dest);
  let assemblyFormat = "oilist(`to` $dest)";
}

// CHECK: [[# @LINE + 3]]:52: error: format ambiguity because if is used in two adjacent oilist elements.
// CHECK: [[# @LINE + 2]]:32: note: this clause would read it first
def SharedKeyword : Test_Op {
  let assemblyFormat = "oilist(`if` | `by`) oilist(`if`) attr-dict";
}

// CHECK: [[# @LINE + 3]]:45: error: format ambiguity because by is used both in oilist element and the adjacent literal.
// CHECK: [[# @LINE + 2]]:39: note: this clause would read it first
def KeywordAfter : Test_Op {
  let assemblyFormat = "oilist(`if` | `by`) `by` attr-dict";
}

// These are valid.

def Clauses : Test_Op {
  let arguments = (ins Optional<I32>:$in, UnitAttr:$fast);
  let regions = (region AnyRegion:$body);
  let assemblyFormat = "oilist(`if` $in | `fast` $fast | `do` $body) attr-dict";
}

def Separated : Test_Op {
  let assemblyFormat = "oilist(`if`) `,` `if` attr-dict";
}
