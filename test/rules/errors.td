// Text that is no rule is an error, whether or not any definition uses it.
// RUN: not fmt-verify %s 2>&1 | FileCheck %s
include "asmform/Syntax.td"

// CHECK: [[# @LINE + 1]]:18: error: expected a parameter, such as '$x'; one of them may be '$x...'
def : Rule<"A", "x", "">;
// CHECK: [[# @LINE + 1]]:25: error: expected a parameter, such as '$x'; one of them may be '$x...'
def : Rule<"B", "$x..., $y...", "">;
// CHECK: [[# @LINE + 3]]:28: error: 'eech' is not a directive
// CHECK: note: did you mean 'each'?
// CHECK: note: a variable is written '$eech', and a keyword of the IR `eech`
def : OpSyntax<"r.a", "`a` eech($x)">;
// CHECK: [[# @LINE + 2]]:27: error: expected a literal, a variable, a directive or a group
// CHECK: note: to match this text in the IR, write `,` in backticks
def : OpSyntax<"r.a", "$a , $b">;
// CHECK: [[# @LINE + 1]]:24: error: expected valid literal but got 'a b': keywords should contain only alphanum, '_', '$', or '.' characters
def : OpSyntax<"r.a", "`a b`">;
// CHECK: [[# @LINE + 1]]:24: error: unexpected end of file in literal
def : OpSyntax<"r.a", "`a">;
// CHECK: [[# @LINE + 2]]:32: error: expected ')'
// CHECK: note: this '(' is not closed; to match a bracket in the IR, write `(`
def : OpSyntax<"r.a", "($a | $b">;
// CHECK: [[# @LINE + 2]]:26: error: this ')' closes nothing
// CHECK: note: to match a bracket in the IR, write `)` in backticks
def : OpSyntax<"r.a", "$a)">;
// CHECK: [[# @LINE + 1]]:35: error: expected '?' after optional group
def : OpSyntax<"r.a", "($a) : ($b)">;
// CHECK: [[# @LINE + 2]]:28: error: expected a variable
// CHECK: note: it is written int($x)
def : OpSyntax<"r.a", "int(`a`)">;
// CHECK: [[# @LINE + 2]]:28: error: expected a variable, but 'attr-dict' names none
// CHECK: note: it is written int($x)
def : OpSyntax<"r.a", "int(attr-dict)">;
// CHECK: [[# @LINE + 2]]:28: error: expected '(' before argument list
// CHECK: note: it is written int($x)
def : OpSyntax<"r.a", "int $a">;
// CHECK: [[# @LINE + 2]]:30: error: expected ')' after argument list
// CHECK: note: it is written int($x)
def : OpSyntax<"r.a", "int($a, $b)">;
// CHECK: [[# @LINE + 2]]:30: error: expected ',' and another argument
// CHECK: note: it is written set($x, "expression")
def : OpSyntax<"r.a", "set($a)">;
// CHECK: [[# @LINE + 2]]:27: error: expected an expression in double quotes
// CHECK: note: it is written if("condition", "message")
def : OpSyntax<"r.a", "if($a)">;
// CHECK: [[# @LINE + 2]]:28: error: expected a name, such as '$x'
// CHECK: note: it is written let($local, "expression")
def : OpSyntax<"r.a", "let(a, $b)">;
// CHECK: [[# @LINE + 2]]:29: error: expected a name
// CHECK: note: it is written attr(name)
def : OpSyntax<"r.a", "attr($a)">;
// CHECK: [[# @LINE + 2]]:36: error: expected a text in double quotes
// CHECK: note: it is written implied($region, "IR")
def : OpSyntax<"r.a", "implied($a, $b)">;
// CHECK: [[# @LINE + 2]]:30: error: expected '<' before custom directive name
// CHECK: note: it is written custom<Name>(arguments)
def : OpSyntax<"r.a", "custom($a)">;
// CHECK: [[# @LINE + 2]]:31: error: expected the name of a rule or hook
// CHECK: note: it is written custom<Name>(arguments)
def : OpSyntax<"r.a", "custom<$a>($a)">;
// CHECK: [[# @LINE + 2]]:36: error: expected '>'
// CHECK: note: it is written each<`separator` count>(elements)
def : OpSyntax<"r.a", "each<`,` $n $m>($a)">;
// CHECK: [[# @LINE + 2]]:34: error: expected one of 'hide-defaults', 'show-segments'
// CHECK: note: it is written attr-dict
def : OpSyntax<"r.a", "attr-dict<hide>">;
// CHECK: [[# @LINE + 2]]:42: error: expected ')' after argument list
// CHECK: note: it is written match($x, Class($a, $b))
def : OpSyntax<"r.a", "match($a, Pair($b $c))">;
// CHECK-NOT: error:
