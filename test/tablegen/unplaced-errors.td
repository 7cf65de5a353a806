// Where llvm-tblgen crashes or names no place, there is a located error. Each line is a case.
// RUN: %python %S/Inputs/each_case.py %s fmt-verify | FileCheck %s
def a; def b; // shared

// CHECK: :26: error: type for !getdagop must be a record type
defvar x = !getdagop<int>((a));
// CHECK: :5: error: Concatenated Dag operators do not match: '(a)' vs. '(b)'
def X { dag d = !con((a), (b)); }
// CHECK: :5: error: !listsplat count -1 is negative
def X { list<int> l = !listsplat(1, -1); }
// CHECK: :5: error: invalid regex '('
def X { bit m = !match("a", "("); }
// CHECK: :51: error: !head of an empty list
class C<list<int> l> { int i = !head(l); }    def X : C<[]>;
// CHECK: :24: error: Value 'n' has no bit #2
def X { bits<2> n; let n{2} = 1; }
// CHECK: :16: error: multiclass 'M' derives from itself
multiclass M : M { def x; }
