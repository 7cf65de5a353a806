// Errors in classes, defs and their arguments. Each line is a case of its own.
// RUN: %python %S/Inputs/each_case.py %s fmt-verify | FileCheck %s

class Pair<int a, int b = 0> { int sum = !add(a, b); bits<2> low; } // shared

// CHECK: :9: error: Couldn't find class 'Par'
def X : Par<1>;
// CHECK: :9: error: value not specified for template argument 'Pair:a'
def X : Pair;
// CHECK: :20: error: Too many template arguments: 3
def X : Pair<1, 2, 3>;
// CHECK: :14: error: Value specified for template argument 'Pair:a' is of type string; expected type int: "a"
def X : Pair<"a">;
// CHECK: :14: error: Value specified for template argument 'Pair:b' is of type string; expected type int: "a"
def X : Pair<b = "a">;
// CHECK: :16: error: Expected comma before next argument
def X : Pair<1 2>;
// CHECK: :14: error: Argument "c" doesn't exist
def X : Pair<c = 1>;
// CHECK: :9: error: We can only specify the template argument 'Pair:a' once
def X : Pair<1, a = 1>;
// CHECK: :21: error: Positional argument should be put before named argument
def X : Pair<b = 1, 2>;
// CHECK: :18: error: The value of named argument should be initialized, but we got '?'
def X : Pair<a = ?>;
// CHECK: :18: error: Already subclass of 'Pair'!
def X : Pair<1>, Pair<2>;
// CHECK: :23: error: Value 'summ' unknown!
def X : Pair<1> { let summ = 1; }
// CHECK: :23: error: Field 'sum' of type 'int' is incompatible with value '"a"' of type 'string'
def X : Pair<1> { let sum = "a"; }
// CHECK: :23: error: Recursion / self-assignment forbidden
def X : Pair<1> { let sum = sum; }
// CHECK: :5: error: Initializer of 'low' in 'X' could not be fully resolved: { !cast<bits<2>>(4){1}, !cast<bits<2>>(4){0} }
def X : Pair<1> { let low = 4; }
// CHECK: :23: error: Field 'low' of type 'bits<2>' is incompatible with value '{ 1, 1, 1 }' of type 'bits<3>'
def X : Pair<1> { let low = 0b111; }
// CHECK: :23: error: Value 'sum' is not a bits type
def X : Pair<1> { let sum{0} = 1; }
// CHECK: :23: error: Cannot set bit #0 of value 'low' more than once
def X : Pair<1> { let low{0, 0} = 0; }
// CHECK: :23: error: Initializer is not compatible with bit range
def X : Pair<1> { let low{0} = 0b11; }
// CHECK: :31: error: expected ';' after let expression
def X : Pair<1> { let sum = 1 }
// CHECK: :26: error: field of this name already exists
def X : Pair<1> { defvar sum = 1; }
// CHECK: :51: error: New definition of 'sum' of type 'string' is incompatible with previous definition of type 'int'
class Text { string sum = "a"; } def X : Pair<1>, Text;
// CHECK: :17: error: Field 'i' of type 'int' is incompatible with value '"a"' of type 'string'
def X { int i = "a"; }
// CHECK: :5: error: Initializer of 'j' in 'X' could not be fully resolved: i
def X { int i; int j = i; }
// CHECK: :5: error: Initializer of 'i' in 'X' could not be fully resolved: j
def X { int i = 1; int j = i; let i = j; }
// CHECK: :13: error: 'NAME' is a reserved variable name
def X { int NAME; }
// CHECK: :15: error: expected ';' after declaration
def X { int i }
// CHECK: :27: error: local variable of this name already exists
def X { defvar v = 1; int v; }
// CHECK: :16: error: assertion failed: one is not two
def X { assert !eq(1, 2), "one is " # "not two"; }
// CHECK: :16: error: assert condition must of type bit, bits, or int.
def X { assert "a", "b"; }
// CHECK: :9: error: A class or def body should not end with a semicolon
def X {};
// CHECK: :1: error: Expected '{' to start body or ';' for declaration only
def X
// CHECK: :12: error: def already exists: X
def X; def X;
// CHECK: :1: error: Record name '1' is not a string!
def 1;
// CHECK: :7: error: Class 'Pair' already defined
class Pair;
// CHECK: :16: error: template argument with the same name has already been defined
class C<int a, int a>;
// CHECK: :17: error: Field 'C:a' of type 'int' is incompatible with value '"a"' of type 'string'
class C<int a = "a">;
// CHECK: :29: error: value not specified for template argument 'C:a'
class C<int a = ?>; def X : C;
// CHECK: :14: error: expected '>' at end of template argument list
class C<int a;
// CHECK: :28: error: Attempting to access field 'i' of 'X' is a forbidden self-reference
class C { int i = 1; } def X : C { int j = X.i; }
