// Errors in statements. Each line is a case of its own.
// RUN: %python %S/Inputs/each_case.py %s fmt-verify | FileCheck %s

class Base { int n = 0; } multiclass Many { def _a : Base; } // shared

// CHECK: :1: error: Unexpected token at top level
int x;
// CHECK: :22: error: def or global variable of this name already exists
defvar v = 1; defvar v = 2;
// CHECK: :15: error: def or global variable of this name already exists
def v; defvar v = 2;
// CHECK: :8: error: expected identifier
defvar 1 = 2;
// CHECK: :5: error: Value 'm' unknown!
let m = 1 in def X : Base;
// CHECK: :11: error: expected 'in' at end of top-level 'let'
let n = 1 def X : Base;
// CHECK: :1: error: expected '}' at end of top level let command
let n = 1 in { def X : Base;
// CHECK: :14: error: Expected assert, class, def, defm, defset, dump, foreach, if, or let
let n = 1 in 2;
// CHECK: :17: error: expected integer or bitrange
foreach i = "a" in def X;
// CHECK: :13: error: expected a list, got '?'
foreach i = ? in def X;
// CHECK: :17: error: expected 'in' after the list of a foreach
foreach i = [1] def X;
// CHECK: :27: error: def already exists: X
foreach i = [1, 2] in def X;
// CHECK: :20: error: class is not allowed inside foreach loop
foreach i = [1] in class C;
// CHECK: :20: error: multiclass is not allowed inside foreach loop
foreach i = [1] in multiclass M { def a; }
// CHECK: :1: error: attempting to loop over '[2]{{\[\[}}3, 4]]', expected a list
foreach i = !tail([1, 2])[3...4] in def X;
// CHECK: :6: error: expected 'then' after the condition of an if
if 1 def X;
// CHECK: :1: error: unable to resolve if condition '"a"' at end of containing scope
if "a" then def X;
// CHECK: :40: error: Variable not defined: 'v'
if 1 then { defvar v = 1; } defvar w = v;
// CHECK: :8: error: assertion failed: never
assert 0, "never";
// CHECK: :10: error: expected ',' in assert statement
assert 1 "comma";
// CHECK: :8: error: expected list type
defset int s = {}
// CHECK: :29: error: adding record of incompatible type '{}' to defset
defset list<Base> s = { def X; }
// CHECK: :9: error: type of this name 'Base' already exists
deftype Base = int;
// CHECK: :13: error: cannot define type alias for class type 'Base'
deftype T = Base;
// CHECK: :24: error: there is already a defined type alias 'T'
deftype T = int; class T;
// CHECK: :12: error: multiclass 'Many' already defined
multiclass Many { def a; }
// CHECK: :15: error: multiclass must contain at least one def
multiclass M {}
// CHECK: :13: error: expected '{' in multiclass definition
multiclass M;
// CHECK: :16: error: class is not allowed inside multiclass
multiclass M { class C; }
// CHECK: :16: error: defset is not allowed inside multiclass
multiclass M { defset list<Base> s = {} }
// CHECK: :16: error: expected 'assert', 'def', 'defm', 'defvar', 'dump', 'foreach', 'if', or 'let' in multiclass body
multiclass M { int i; }
// CHECK: :24: error: A multiclass body should not end with a semicolon
multiclass M { def a; };
// CHECK: :30: error: assertion failed: zero
multiclass M<int n> { assert n, "zero"; } defm X : M<0>;
// CHECK: :8: error: expected ':' after defm identifier
defm X Many;
// CHECK: :10: error: Couldn't find multiclass 'Base'
defm X : Base;
// CHECK: :16: error: expected identifier
defm X : Many, 1;
// CHECK: :16: error: Already subclass of 'Base'!
defm X : Many, Base;
// CHECK: :49: error: def already exists: X_a
defm X : Many; defm X : Many;
// CHECK: :15: error: expected ';' at end of defm
defm X : Many def Y;
