// Elements that would read the start of what follows them.
// REQUIRES: mlir-td
// RUN: not fmt-verify -w %s -I %S/Inputs 2> %t
// RUN: FileCheck %s < %t
// RUN: grep "error:" %t | count 7
include "TestDialect.td"

// CHECK: [[# @LINE + 4]]:42: error: format ambiguity caused by `:` literal found after attribute `value` which does not have a buildable type
// CHECK: [[# @LINE + 3]]:25: note: this would read the `:` as the start of its own type
def Colon : Test_Op {
  let arguments = (ins AnyAttr:$value);
  let assemblyFormat = "$value attr-dict `:`";
}

// CHECK: [[# @LINE + 3]]:45: error: format ambiguity caused by `:` literal found after attribute `value` which does not have a buildable type
def ColonPastGroup : Test_Op {
  let arguments = (ins AnyAttr:$value, Optional<I32>:$in);
  let assemblyFormat = "$value (`of` $in^)? `:` attr-dict";
}

// CHECK: [[# @LINE + 3]]:47: error: format ambiguity caused by `:` literal found after attribute `value` which does not have a buildable type
def ColonInElse : Test_Op {
  let arguments = (ins AnyAttr:$value, Optional<I32>:$in);
  let assemblyFormat = "$value (`of` $in^) : (`:`)? attr-dict";
}

// CHECK: [[# @LINE + 3]]:41: error: format ambiguity caused by `:` literal found after attribute `value` which does not have a buildable type
def ColonAfterGroup : Test_Op {
  let arguments = (ins OptionalAttr<AnyAttr>:$value);
  let assemblyFormat = "(`is` $value^)? `:` attr-dict";
}

// CHECK: [[# @LINE + 3]]:43: error: format ambiguity caused by `:` literal found after attribute `value` which does not have a buildable type
def ColonAfterQualified : Test_Op {
  let arguments = (ins ElementsAttr:$value);
  let assemblyFormat = "qualified($value) `:` attr-dict";
}

// CHECK: [[# @LINE + 4]]:35: error: format ambiguity caused by `attr-dict` directive followed by region `body`
// CHECK: [[# @LINE + 3]]:25: note: try using `attr-dict-with-keyword` instead
def Brace : Test_Op {
  let regions = (region AnyRegion:$body);
  let assemblyFormat = "attr-dict $body";
}

// CHECK: [[# @LINE + 4]]:39: error: format ambiguity caused by `attr-dict` directive followed by region `body`
def BracePastOperand : Test_Op {
  let arguments = (ins Optional<I32>:$in);
  let regions = (region AnyRegion:$body);
  let assemblyFormat = "attr-dict $in $body";
}

// These are valid.

def KnownType : Test_Op {
  let arguments = (ins I32Attr:$value);
  let assemblyFormat = "$value `:` attr-dict";
}

def KnownClass : Test_Op {
  let arguments = (ins ArrayAttr:$value);
  let assemblyFormat = "$value `:` attr-dict";
}

def Guarded : Test_Op {
  let arguments = (ins AnyAttr:$value, Optional<I32>:$in);
  let assemblyFormat = "$value ($in^ `:`)? attr-dict";
}

def Keyword : Test_Op {
  let regions = (region AnyRegion:$body);
  let assemblyFormat = "attr-dict-with-keyword $body";
}
