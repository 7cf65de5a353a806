// Errors in types and values. Each line is a case of its own.
// RUN: %python %S/Inputs/each_case.py %s fmt-verify | FileCheck %s

class Box<int n> { int size = n; } def box : Box<1>; // shared

// CHECK: :12: error: Variable not defined: 'nothing'
defvar x = nothing;
// CHECK: :12: error: Unknown or reserved token when parsing a value
defvar x = ;
// CHECK: :12: error: Expected a class name, got 'Nothing'
defvar x = Nothing<1>;
// CHECK: :16: error: Cannot access field 'weight' of value 'box'
defvar x = box.weight;
// CHECK: :16: error: expected field identifier after '.'
defvar x = box.1;
// CHECK: :14: error: No type for list
defvar x = [];
// CHECK: :20: error: Incompatible types in list elements
defvar x = [1, "a"];
// CHECK: :23: error: Incompatible types in list elements
defvar x = [1]<string>;
// CHECK: :15: error: expected ']' at end of list value
defvar x = [1 2;
// CHECK: :12: error: Element #0 ("a") is not convertable to a bit
defvar x = {"a"};
// CHECK: :15: error: Unknown or reserved token when parsing a value
defvar x = {1,};
// CHECK: :16: error: Invalid bit range for value
defvar x = 0b11{2};
// CHECK: :15: error: Invalid bit range for value
defvar x = "a"{0};
// CHECK: :16: error: invalid range, cannot be negative
defvar x = 1{-1};
// CHECK: :21: error: expected integer value as end of range
defvar x = 1{0..."a"};
// CHECK: :12: error: Type 'int' is invalid, list expected
defvar x = 1[0];
// CHECK: :16: error: unhandled type string in range
defvar x = [1]["a"];
// CHECK: :20: error: expected int...int, got string
defvar x = [1][0..."a"];
// CHECK: :16: error: expected list<int>, got list<string>
defvar x = [1][["a"]];
// CHECK: :13: error: expected identifier or list of value types in dag init
defvar x = (1 2);
// CHECK: :19: error: expected variable name in dag literal
defvar x = (box 1:a);
// CHECK: :19: error: Unknown or reserved token when parsing a value
defvar x = (box 1,);
// CHECK: :18: error: expected ')' in dag init
defvar x = (box 1;
// CHECK: :14: error: LHS of paste is not typed!
defvar x = ? # "a";
// CHECK: :16: error: RHS of paste is not typed!
defvar x = "a" # ?;
// CHECK: :20: error: LHS of paste is not typed!
defvar x = "a" # ? # "b";
// CHECK: :18: error: Encountered a list when expecting a int
def X { int i = [1]; }
// CHECK: :28: error: Element type mismatch for list: element type 'string' not convertible to 'int'
def X { list<int> l = ["a"]; }
// CHECK: :5: error: Initializer of 'i' in 'X' could not be fully resolved: [1][4]
def X { list<int> l = [1]; int i = l[4]; }
// CHECK: :14: error: expected integer in bits<n> type
def X { bits<n> b; }
// CHECK: :18: error: expected '>' at end of list<ty> type
def X { list<int l; }
// CHECK: :9: error: Couldn't find class 'Nothing'
def X { Nothing n; }
// CHECK: :9: error: Unknown token when expecting a type
def X { 1 n; }
