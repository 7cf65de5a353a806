// Errors in bang operators, when they are read and when they are evaluated. Each line is a case of its own.
// RUN: %python %S/Inputs/each_case.py %s fmt-verify | FileCheck %s

class Kind; def op : Kind; def other; // shared

// CHECK: :12: error: unknown operator
defvar x = !lisconcat([1], [2]);
// CHECK: :12: error: expected two operands to operator
defvar x = !add(1);
// CHECK: :12: error: expected two operands to operator
defvar x = !sub(1, 2, 3);
// CHECK: :20: error: expected value of type 'int', got 'string'
defvar x = !add(1, "a");
// CHECK: :12: error: expected value to be a typed value, got '?'
defvar x = !add(1, ?);
// CHECK: :17: error: expected '(' after !add operator
defvar x = !add 1;
// CHECK: :21: error: expected ')' in !add operator
defvar x = !add(1, 2;
// CHECK: :16: error: expected a bit, bits, int, string or record in !eq, got value of type 'list<int>'
defvar x = !eq([1], [1]);
// CHECK: :19: error: expected value of type 'int', got 'string'
defvar x = !eq(1, "a");
// CHECK: :16: error: expected a bit, bits, int or string in !lt, got value of type 'Kind'
defvar x = !lt(op, op);
// CHECK: :19: error: expected a string, list or dag in !size, got value of type 'int'
defvar x = !size(1);
// CHECK: :21: error: expected a list in !head, got value of type 'string'
defvar x = !head("a");
// CHECK: :25: error: empty list argument in unary operator
defvar x = !tail([]<int>);
// CHECK: :26: error: expected a list in !listflatten, got value of type 'int'
defvar x = !listflatten(1);
// CHECK: :24: error: expected a list in !listconcat, got value of type 'int'
defvar x = !listconcat(1, [1]);
// CHECK: :34: error: Element type mismatch for list: element type 'string' not convertible to 'int'
defvar x = !listconcat([1], ["a"]);
// CHECK: :26: error: expected an int in !listsplat, got value of type 'string'
defvar x = !listsplat(1, "a");
// CHECK: :24: error: expected a list of string, int, bits or bit in !interleave, got value of type 'list<Kind>'
defvar x = !interleave([op], ",");
// CHECK: :29: error: expected a string in !interleave, got value of type 'int'
defvar x = !interleave([1], 1);
// CHECK: :17: error: expected type name for operator
defvar x = !cast(1);
// CHECK: :18: error: the 'code' type is not allowed in bang operators; use 'string'
defvar x = !cast<code>(1);
// CHECK: :39: error: iteration variable 'y' is already defined
defvar x = !foreach(y, [1], !foreach(y, [1], y));
// CHECK: :26: error: expected a string in !exists, got value of type 'Kind'
defvar x = !exists<Kind>(op);
// CHECK: :29: error: expected a string in !instances, got value of type 'int'
defvar x = !instances<Kind>(1);
// CHECK: :20: error: expected ',' in !if operator
defvar x = !if(1, 2);
// CHECK: :26: error: inconsistent types 'int' and 'string' for !if
defvar x = !if(1, 2, "a");
// CHECK: :24: error: could not determine type for !if from its arguments
defvar x = !if(1, ?, ?);
// CHECK: :19: error: could not determine type for !cond from its arguments
defvar x = !cond();
// CHECK: :20: error: expected ':' in !cond operator
defvar x = !cond(1 2);
// CHECK: :31: error: inconsistent types 'int' and 'string' for !cond
defvar x = !cond(1: 2, 0: "a");
// CHECK: :21: error: expected a list in !dag, got value of type 'int'
defvar x = !dag(op, 1, ?);
// CHECK: :24: error: expected a list of strings in !dag, got value of type 'list<int>'
defvar x = !dag(op, ?, [1]);
// CHECK: :21: error: cannot have both unset children and unset names in !dag
defvar x = !dag(op, ?, ?);
// CHECK: :31: error: expected an integer index or a string name in !setdagarg, got value of type 'Kind'
defvar x = !setdagarg((op 1), op, 1);
// CHECK: :35: error: expected a string in !setdagname, got value of type 'int'
defvar x = !setdagname((op 1), 0, 1);
// CHECK: :25: error: expected a string in !substr, got value of type 'int'
defvar x = !substr(1, 2);
// CHECK: :23: error: expected a string in !find, got value of type 'int'
defvar x = !find("a", 1);
// CHECK: :19: error: expected a list or an int in !range, got value of type 'string'
defvar x = !range("a");
// CHECK: :24: error: expected one list, got extra value of type 'int'
defvar x = !range([1], 2);
// CHECK: :28: error: expected at most three values of integer
defvar x = !range(1, 2, 3, 4);
// CHECK: :21: error: expected the name of a variable in !foreach
defvar x = !foreach(1, [1], 1);
// CHECK: :27: error: expected a list or a dag in !foreach, got value of type 'int'
defvar x = !foreach(y, 1, y);
// CHECK: :31: error: could not determine type for !foreach from its arguments
defvar x = !foreach(y, [1], ?);
// CHECK: :29: error: expected a list in !filter, got value of type 'dag'
defvar x = !filter(y, (op), 1);
// CHECK: :23: error: expected a list in !foldl, got value of type 'int'
defvar x = !foldl(0, 1, a, b, a);
// CHECK: :36: error: !foldl expression must be of same type as start (int), but is of type string
defvar x = !foldl(0, [1], a, b, "s");
// CHECK: :44: error: iteration variable 'y' is already defined
def X { int y = 1; list<int> l = !foreach(y, [1], y); }
// CHECK: :43: error: iteration variable 'y' is already defined
def X { int y = 1; int z = !foldl(0, [1], y, b, b); }
// CHECK: :20: error: expected value of type 'string', got 'int'
def X { string s = !add(1, 2); }
// CHECK: :17: error: expected value of type 'int', got 'list<int>'
def X { int i = !foreach(y, [1], y); }
// CHECK: :5: error: Illegal operation: division by zero
def X { int i = !div(1, 0); }
// CHECK: :5: error: Illegal operation: out of bounds shift
def X { int i = !shl(1, 64); }
// CHECK: :5: error: Illegal operation: logtwo is undefined on arguments less than or equal to 0
def X { int i = !logtwo(0); }
// CHECK: :5: error: X does not have any true condition in:!cond(0: 1)
def X { int i = !cond(0: 1); }
// CHECK: :5: error: Step of !range can't be 0
def X { list<int> l = !range(0, 1, 0); }
// CHECK: :5: error: !substr start position is out of range 0...1: 2
def X { string s = !substr("a", 2); }
// CHECK: :5: error: !substr length must be nonnegative
def X { string s = !substr("a", 0, -1); }
// CHECK: :5: error: !find start position is out of range 0...1: 2
def X { int i = !find("a", "a", 2); }
// CHECK: :5: error: !getdagarg index 1 is out of range (dag has 1 arguments)
def X { int i = !getdagarg<int>((op 1), 1); }
// CHECK: :5: error: !getdagarg key 'a' is not found
def X { int i = !getdagarg<int>((op 1), "a"); }
// CHECK: :5: error: Expected type 'Kind', got '{}' in: !getdagop((other))
def X { Kind k = !getdagop<Kind>((other)); }
// CHECK: :5: error: Undefined reference to record: 'absent'
def X { Kind k = !cast<Kind>("absent"); }
// CHECK: :5: error: Expected type 'Kind', got '{}' in: !cast<Kind>("other")
def X { Kind k = !cast<Kind>("other"); }
