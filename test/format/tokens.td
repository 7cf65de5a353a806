// Tokens, literals and strings.
// REQUIRES: mlir-td
// RUN: not fmt-verify -w %s -I %S/Inputs 2> %t
// RUN: FileCheck %s < %t
// RUN: grep "error:" %t | count 23
include "TestDialect.td"

// CHECK: [[# @LINE + 4]]:35: error: unexpected character
// CHECK: [[# @LINE + 3]]:35: error: expected literal, variable, directive, or optional group
// CHECK: note: to match this text in the IR, write `[` in backticks
def Stray : Test_Op {
  let assemblyFormat = "attr-dict [";
}

// CHECK: [[# @LINE + 4]]:35: error: unexpected character
// CHECK: [[# @LINE + 3]]:35: error: expected literal, variable, directive, or optional group
// CHECK: note: to match this text in the IR, write `->` in backticks
def BareArrow : Test_Op {
  let assemblyFormat = "attr-dict ->";
}

// CHECK: [[# @LINE + 3]]:25: error: unexpected character
// CHECK: note: this is an en dash; write '-'
def Dash : Test_Op {
  let assemblyFormat = "–> attr-dict";
}

// CHECK: [[# @LINE + 3]]:25: error: unexpected character
// CHECK: [[# @LINE + 2]]:25: error: expected literal, variable, directive, or optional group
def Accent : Test_Op {
  let assemblyFormat = "é attr-dict";
}

// CHECK: [[# @LINE + 3]]:25: error: expected variable name
// CHECK: [[# @LINE + 2]]:25: error: expected literal, variable, directive, or optional group
def LoneDollar : Test_Op {
  let assemblyFormat = "$1 attr-dict";
}

// CHECK: [[# @LINE + 3]]:35: error: unexpected end of file in literal
// CHECK: [[# @LINE + 2]]:35: error: expected literal, variable, directive, or optional group
def OpenLiteral : Test_Op {
  let assemblyFormat = "attr-dict `to";
}

// CHECK: [[# @LINE + 3]]:49: error: unexpected end of file in string
// CHECK: [[# @LINE + 2]]:49: error: expected literal, variable, directive, or optional group
def OpenString : Test_Op {
  let assemblyFormat = [{ attr-dict custom<Tag>("x) }];
}

// CHECK: [[# @LINE + 3]]:25: error: expected literal, variable, directive, or optional group
// CHECK: note: to match this text in the IR, write `into` in backticks
def BareKeyword : Test_Op {
  let assemblyFormat = "into attr-dict";
}

// CHECK: [[# @LINE + 3]]:25: error: expected literal, variable, directive, or optional group
// CHECK: note: did you mean 'attr-dict'?
def Misspelt : Test_Op {
  let assemblyFormat = "attr_dict";
}

// CHECK: [[# @LINE + 4]]:25: error: expected literal, variable, directive, or optional group
// CHECK: note: did you mean '$input'?
def NoDollar : Test_Op {
  let arguments = (ins I32:$input);
  let assemblyFormat = "input attr-dict";
}

// CHECK: [[# @LINE + 4]]:28: error: expected literal, variable, directive, or optional group
// CHECK: note: '^' may only follow an element of an optional group
def StrayCaret : Test_Op {
  let arguments = (ins I32:$in);
  let assemblyFormat = "$in^ attr-dict";
}

// CHECK: [[# @LINE + 2]]:25: error: expected valid literal but got '#': single character literal must be a letter or one of '_:,=<>()[]{}?+-*'
def BadCharacter : Test_Op {
  let assemblyFormat = "`#` attr-dict";
}

// CHECK: [[# @LINE + 2]]:25: error: expected valid literal but got '2d': valid keyword starts with a letter or '_'
def BadStart : Test_Op {
  let assemblyFormat = "`2d` attr-dict";
}

// CHECK: [[# @LINE + 2]]:25: error: expected valid literal but got 'read-only': keywords should contain only alphanum, '_', '$', or '.' characters
def BadKeyword : Test_Op {
  let assemblyFormat = "`read-only` attr-dict";
}

// CHECK: [[# @LINE + 2]]:37: error: literals may only be used in the top-level section of the format
def NestedLiteral : Test_Op {
  let assemblyFormat = "custom<Tag>(`,`) attr-dict";
}

// CHECK: [[# @LINE + 2]]:27: error: strings may only be used as 'custom' directive arguments
def LooseString : Test_Op {
  let assemblyFormat = [{ "x" attr-dict }];
}

// These are valid.

def Punctuation : Test_Op {
  let assemblyFormat = "`{` `}` `...` `->` `*` `?` `x.y$z` `_` attr-dict";
}

def Spacing : Test_Op {
  let assemblyFormat = [{ `a` `` `b` ` ` `\n` attr-dict }];
}

def Quoted : Test_Op {
  let assemblyFormat = [{ custom<Tag>("\"x\"") attr-dict }];
}
