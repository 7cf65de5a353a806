// The formats of attributes and types.
// REQUIRES: mlir-td
// RUN: not fmt-verify -w %s -I %S/Inputs 2> %t
// RUN: FileCheck %s < %t
// RUN: grep "error:" %t | count 25
include "TestDialect.td"

// CHECK: [[# @LINE + 4]]:25: error: Misspelt has no parameter named 'widht'
// CHECK: note: did you mean '$width'?
def Misspelt : Test_Type {
  let parameters = (ins "int":$width);
  let assemblyFormat = "$widht";
}

// CHECK: [[# @LINE + 4]]:28: error: duplicate parameter 'a'
// CHECK: [[# @LINE + 3]]:25: note: first bound here
def Twice : Test_Type {
  let parameters = (ins "int":$a);
  let assemblyFormat = "$a $a";
}

// CHECK: [[# @LINE + 4]]:35: error: format is missing reference to parameter: b
// CHECK: note: add '$b' to the format
def Missing : Test_Type {
  let parameters = (ins "int":$a, "int":$b);
  let assemblyFormat = "`<` $a `>`";
}

// CHECK: [[# @LINE + 3]]:25: error: unexpected self type parameter in assembly format
def SelfType : Test_Attr {
  let parameters = (ins AttributeSelfTypeParameter<"", "::mlir::ShapedType">:$type);
  let assemblyFormat = "$type";
}

// CHECK: [[# @LINE + 4]]:28: error: unsupported directive kind
// CHECK: note: 'attr-dict' is only for the formats of ops
def Foreign : Test_Type {
  let parameters = (ins "int":$a);
  let assemblyFormat = "$a attr-dict";
}

// CHECK: [[# @LINE + 3]]:41: error: parameter 'a' must be bound before it is referenced
def EarlyRef : Test_Type {
  let parameters = (ins "int":$a);
  let assemblyFormat = "custom<Tag>(ref($a))";
}

// CHECK: [[# @LINE + 3]]:35: error: `qualified` argument list expected a variable
def QualifiedAll : Test_Type {
  let parameters = (ins "int":$a);
  let assemblyFormat = "qualified(params)";
}

// CHECK: [[# @LINE + 4]]:28: error: `params` captures duplicate parameter: b
// CHECK: [[# @LINE + 3]]:25: note: first bound here
def ParamsOverlap : Test_Type {
  let parameters = (ins "int":$a, "int":$b);
  let assemblyFormat = "$b params";
}

// CHECK: [[# @LINE + 3]]:37: error: `params` can only be used at the top-level context or within a `struct` directive
def ParamsNested : Test_Type {
  let parameters = (ins "int":$a);
  let assemblyFormat = "custom<Tag>(params)";
}

// CHECK: [[# @LINE + 3]]:37: error: `struct` can only be used at the top-level context
def StructNested : Test_Type {
  let parameters = (ins "int":$a);
  let assemblyFormat = "custom<Tag>(struct($a))";
}

// CHECK: [[# @LINE + 3]]:32: error: expected '(' before `struct` argument list
def StructUnopened : Test_Type {
  let parameters = (ins "int":$a);
  let assemblyFormat = "struct $a";
}

// CHECK: [[# @LINE + 3]]:35: error: expected ')' at the end of an argument list
def StructUnclosed : Test_Type {
  let parameters = (ins "int":$a, "int":$b);
  let assemblyFormat = "struct($a $b)";
}

// CHECK: [[# @LINE + 4]]:32: error: expected literal, variable, directive, or optional group
// CHECK: [[# @LINE + 3]]:32: error: `struct` argument list expected a parameter or directive
def StructEmpty : Test_Type {
  let parameters = (ins "int":$a);
  let assemblyFormat = "struct()";
}

// CHECK: [[# @LINE + 4]]:36: error: literals may only be used in the top-level section of the format
// CHECK: [[# @LINE + 3]]:36: error: expected a parameter or `custom` directive in `struct` argument list
def StructLiteral : Test_Type {
  let parameters = (ins "int":$a);
  let assemblyFormat = "struct($a, `=`)";
}

// CHECK: [[# @LINE + 3]]:48: error: `struct` can only contain `custom` directives with a single argument
def StructWideCustom : Test_Type {
  let parameters = (ins "int":$a, "int":$b);
  let assemblyFormat = "struct(custom<Tag>($a, $b))";
}

// CHECK: [[# @LINE + 3]]:47: error: a `custom` directive nested within a `struct` must be passed a parameter
def StructKeylessCustom : Test_Type {
  let parameters = (ins "int":$a);
  let assemblyFormat = "$a struct(custom<Tag>(ref($a)))";
}

// CHECK: [[# @LINE + 3]]:36: error: `struct` directive with optional parameters cannot be followed by a comma literal
def StructThenComma : Test_Type {
  let parameters = (ins OptionalParameter<"int">:$a, "int":$b);
  let assemblyFormat = "struct($a) `,` $b";
}

// CHECK: [[# @LINE + 4]]:34: error: parameters in an optional group must be optional
// CHECK: note: 'b' is declared here
def GroupRequired : Test_Type {
  let parameters = (ins OptionalParameter<"int">:$a, "int":$b);
  let assemblyFormat = "($a^ `x` $b)?";
}

// CHECK: [[# @LINE + 3]]:30: error: `params` directive allowed in optional group only if all parameters are optional
def GroupParams : Test_Type {
  let parameters = (ins OptionalParameter<"int">:$a, "int":$b);
  let assemblyFormat = "(`<` params^ `>`)?";
}

// CHECK: [[# @LINE + 3]]:41: error: `struct` is only allowed in an optional group if all captured parameters are optional
def GroupStruct : Test_Type {
  let parameters = (ins OptionalParameter<"int">:$a, "int":$b);
  let assemblyFormat = "(`<` struct($a, $b)^ `>`)?";
}

// CHECK: [[# @LINE + 3]]:46: error: `custom` is only allowed in an optional group if all captured parameters are optional
def GroupCustom : Test_Type {
  let parameters = (ins OptionalParameter<"int">:$a, "int":$b);
  let assemblyFormat = "(`<` custom<Tag>($a, $b)^ `>`)?";
}

// CHECK: [[# @LINE + 3]]:26: error: optional group anchor must be a parameter or directive
def LiteralAnchor : Test_Type {
  let parameters = (ins OptionalParameter<"int">:$a);
  let assemblyFormat = "(`<`^ $a `>`)?";
}

// CHECK: [[# @LINE + 3]]:33: error: `custom` directive with no bound parameters cannot be used as optional group anchor
def RefAnchor : Test_Type {
  let parameters = (ins OptionalParameter<"int">:$a);
  let assemblyFormat = "$a (`x` custom<Tag>(ref($a))^)?";
}

// These are valid.

def All : Test_Type {
  let parameters = (ins "int":$a, "int":$b);
  let assemblyFormat = "`<` params `>`";
}

def Keyed : Test_Type {
  let parameters = (ins OptionalParameter<"int">:$a, "int":$b);
  let assemblyFormat = "`<` struct($a, custom<Tag>($b)) `>`";
}

def Grouped : Test_Type {
  let parameters = (ins OptionalParameter<"int">:$a, "int":$b);
  let assemblyFormat = "`<` $b (`,` qualified($a)^)? `>`";
}

def Omitted : Test_Type {
  let parameters = (ins OptionalParameter<"int">:$a, "int":$b);
  let assemblyFormat = "`<` $b `>`";
}

def Typed : Test_Attr {
  let parameters = (ins "int":$a, AttributeSelfTypeParameter<"">:$type);
  let assemblyFormat = "`<` params `>`";
}
