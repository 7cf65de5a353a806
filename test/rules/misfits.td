// A rule that does not fit its definition gets a warning, and counts as missing.
// REQUIRES: mlir-td
// RUN: fmt-verify %S/Inputs/Misfits.td -I %S/Inputs --syntax %s 2>&1 | FileCheck %s
include "asmform/Syntax.td"

// Types come first.
// CHECK: [[# @LINE + 1]]:40: warning: this does not fit 'T0Type': only an op has 'attr-dict'
def : TypeSyntax<"T0Type", "`<` $n `>` attr-dict">;
// CHECK: [[# @LINE + 1]]:36: warning: this does not fit 'T1Type': only an op has 'operands'
def : TypeSyntax<"T1Type", "`<` $n operands `>`">;
// CHECK: [[# @LINE + 1]]:36: warning: this does not fit 'T2Type': only an op has named attributes
def : TypeSyntax<"T2Type", "`<` $n attr(x) `>`">;
// CHECK: [[# @LINE + 2]]:19: warning: this does not fit 'T3Type': the rule leaves out '$n'
// CHECK: note: write it in the rule, or give it a value with set(...)
def : TypeSyntax<"T3Type", "`<` `>`">;

// Each op has an operand $a, operands $xs, an integer $n, integers $ns, a region $body and a result $r.
// CHECK: [[# @LINE + 2]]:26: warning: this does not fit 'r.op0': nothing here is called '$aa'
// CHECK: note: did you mean '$a'?
def : OpSyntax<"r.op0", "$aa">;
// CHECK: [[# @LINE + 2]]:26: warning: this does not fit 'r.op1': nothing here is called '$something'
// CHECK: note: it has '$n', '$ns', '$a', '$xs', '$body', '$r'
def : OpSyntax<"r.op1", "$something">;
// CHECK: [[# @LINE + 1]]:26: warning: this does not fit 'r.op2': a result is not written; its 'type' may be
def : OpSyntax<"r.op2", "$r">;
// CHECK: [[# @LINE + 1]]:26: warning: this does not fit 'r.op3': '$body' has no type
def : OpSyntax<"r.op3", "type($body)">;
// CHECK: [[# @LINE + 1]]:30: warning: this does not fit 'r.op4': '$a' is not one region
def : OpSyntax<"r.op4", "arg($a)">;
// CHECK: [[# @LINE + 1]]:26: warning: this does not fit 'r.op5': '$n' is no value, so it has no name
def : OpSyntax<"r.op5", "name($n)">;
// CHECK: [[# @LINE + 1]]:26: warning: this does not fit 'r.op6': a value's name can only be looked at, in an expression
def : OpSyntax<"r.op6", "name($a)">;
// CHECK: [[# @LINE + 1]]:26: warning: this does not fit 'r.op7': '$n' cannot hold an operand
def : OpSyntax<"r.op7", "operand($n)">;
// CHECK: [[# @LINE + 1]]:31: warning: this does not fit 'r.op8': '$xs' is not a variadic of variadics
def : OpSyntax<"r.op8", "each<sizes($xs)>($xs)">;
// CHECK: [[# @LINE + 1]]:35: warning: this does not fit 'r.op9': '$_index' can only be looked at, in an expression
def : OpSyntax<"r.op9", "each($xs $_index)">;
// CHECK: [[# @LINE + 1]]:27: warning: this does not fit 'r.op10': this 'each' goes through no list
def : OpSyntax<"r.op10", "each(`x`)">;
// CHECK: [[# @LINE + 1]]:29: warning: this does not fit 'r.op11': this 'each' reads no text, so it would never end
def : OpSyntax<"r.op11", [{ each(set($ns, "1")) }]>;
// CHECK: [[# @LINE + 1]]:32: warning: this does not fit 'r.op12': a count must be an integer
def : OpSyntax<"r.op12", "each<$a>($xs)">;
// CHECK: [[# @LINE + 1]]:34: warning: this does not fit 'r.op13': a member of 'struct' needs a variable
def : OpSyntax<"r.op13", "struct(`x`)">;
// CHECK: [[# @LINE + 1]]:31: warning: this does not fit 'r.op14': 'int' takes an integer, which '$a' is not
def : OpSyntax<"r.op14", "int($a)">;
// CHECK: [[# @LINE + 2]]:31: warning: this does not fit 'r.op15': 'int' takes an integer, which '$ns' is not
// CHECK: note: it is a list: go through it with each(...)
def : OpSyntax<"r.op15", "int($ns)">;
// CHECK: [[# @LINE + 1]]:43: warning: this does not fit 'r.op16': 'functional-type' takes all the types of operands, results or arguments
def : OpSyntax<"r.op16", "functional-type($n, $r)">;
// CHECK: [[# @LINE + 1]]:37: warning: this does not fit 'r.op17': '$a' is no type or attribute
def : OpSyntax<"r.op17", "match($a, ArrayAttr($x))">;
// CHECK: [[# @LINE + 2]]:37: warning: this does not fit 'r.op18': there is no class 'Nothing' to match
// CHECK: note: a pattern names a TypeDef, an AttrDef, a CxxStruct, {{.*}}FunctionType
def : OpSyntax<"r.op18", "match($n, Nothing($x))">;
// CHECK: [[# @LINE + 2]]:43: warning: this does not fit 'r.op19': 'T0Type' has 1 parts, not 2
// CHECK: note: they are $n
def : OpSyntax<"r.op19", "match(type($a), T0Type($x, $y))">;
// CHECK: [[# @LINE + 1]]:33: warning: this does not fit 'r.op20': unexpected end of expression
def : OpSyntax<"r.op20", [{ if("$n +") }]>;
// CHECK: [[# @LINE + 2]]:17: warning: this does not fit 'r.op21': the rule leaves out 'type($r)'
// CHECK: note: write it in the rule, or give it a value with set(...)
def : OpSyntax<"r.op21", "$a $xs attr-dict `:` type($a)">;
// CHECK: [[# @LINE + 2]]:17: warning: this does not fit 'r.op22': the rule leaves out '$n'
// CHECK: note: write it in the rule, or give it a value with set(...)
def : OpSyntax<"r.op22", "$a $xs `:` functional-type(operands, results)">;
// CHECK: [[# @LINE + 2]]:17: warning: this does not fit 'r.op23': the rule leaves out 'type(arg($body))'
// CHECK: note: write their types in the rule, or give them with set(...) before the region
def : OpSyntax<"r.op23", "$a $xs arg($body) $body attr-dict `:` functional-type(operands, results)">;
// CHECK: [[# @LINE + 1]]:27: warning: this does not fit 'r.op24': the rule 'Integers' takes ($list)
def : OpSyntax<"r.op24", "custom<Integers>($ns, $n)">;
// What is wrong inside a stock rule is shown at its call.
// CHECK: [[# @LINE + 1]]:27: warning: this does not fit 'r.op25': 'int' takes an integer, which '$xs' is not
def : OpSyntax<"r.op25", "custom<Integers>($xs)">;
// CHECK: [[# @LINE + 1]]:46: warning: this does not fit 'r.op26': '$all...' joins only whole operands, types, regions or successors, all of one kind
def : OpSyntax<"r.op26", "custom<Joined>($a, $n)">;
def : Rule<"Joined", "$all...", "$all">;
def : OpSyntax<"r.op27", "custom<Number>(`x`)">;
// CHECK: [[# @LINE + 2]]:33: warning: this does not fit 'r.op27': a variable is needed here, and '$x' is none
// CHECK: note: the rule is called here
def : Rule<"Number", "$x", "int($x)">;
def : OpSyntax<"r.op28", "custom<Ping>()">;
def : Rule<"Ping", "", "`x` custom<Pong>()">;
// CHECK: [[# @LINE + 3]]:25: warning: this does not fit 'r.op28': the rule 'Ping' calls itself
// CHECK: note: text that nests can be a type, an attribute or a CxxStruct that holds itself
// CHECK: note: the rule is called here
def : Rule<"Pong", "", "custom<Ping>()">;
// CHECK: [[# @LINE + 1]]:29: warning: this does not fit 'r.op29': only results and the arguments of regions have names
def : ValueNames<"r.op29", "$a", "'x'">;
// CHECK: [[# @LINE + 1]]:29: warning: this does not fit 'r.op30': expected '$result', 'results' or 'arg($region)'
def : ValueNames<"r.op30", "$r $r", "'x'">;
// CHECK: [[# @LINE + 2]]:35: warning: this does not fit 'r.op31': nothing here is called '$b'
// CHECK: note: it has '$n', '$ns', '$a', '$xs', '$body', '$r'
def : ResultTypes<"r.op31", "type($b)">;

// These serve a declarative format, which passes them $a alone.
// CHECK: [[# @LINE + 1]]:13: warning: this does not fit 'r.Greedy': the rule binds '$n', which the format does not give it to bind
def : Rule<"Greedy", "$x", "$x $n">;
// CHECK: [[# @LINE + 2]]:13: warning: this does not fit 'r.Lazy': the rule leaves out '$a'
// CHECK: note: write it in the rule, or give it a value with set(...)
def : Rule<"Lazy", "$x", "`x`">;
// CHECK: [[# @LINE + 1]]:36: warning: this does not fit 'r.Dictionary': the format does not pass 'attr-dict' to the rule
def : Rule<"Dictionary", "$x", "$x attr-dict">;
// CHECK-NOT: warning:
