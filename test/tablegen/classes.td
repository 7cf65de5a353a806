// Classes, template arguments, fields, and anonymous defs.
// RUN: fmt-verify %s

class Same<string got, string wanted> { assert !eq(got, wanted), got # " is not " # wanted; }

class Shape<int width, int height = width, string label = NAME # width> {
  int area = !mul(width, height);
  int twice = !add(area, area);
  string name = label;
}
def Square : Shape<3>;
def Named : Shape<height = 2, width = 5>;
def Partly : Shape<1, label = "x">;
def : Same<!repr([Square.area, Named.area, Partly.area]), "[9, 10, 1]">;
def : Same<!strconcat(Square.name, Partly.name), "Square3x">;

// A field that uses another sees its last value.
def Overridden : Shape<3> { let area = 1; }
let area = 2 in def Outer : Shape<3>;
let area = 2 in def Inner : Shape<3> { let area = 4; }
def : Same<!repr([Overridden.twice, Outer.twice, Inner.twice]), "[2, 4, 8]">;

// Of two bases, the later wins. They may share a base.
class Root { int id = 0; }
class Left : Root { let id = 1; }
class Right : Root { let id = 2; }
def Diamond : Left, Right { defvar step = 10; int next = !add(id, step); }
def : Same<!repr(Diamond.next), "12">;

class Later;
class Holder { Later held = ?; }
class Later { int size = 4; }
def Filled : Holder { let held = Later<>; int size = held.size; }
def : Same<!repr(Filled.size), "4">;

// Equal uses of a class are one def.
def : Same<!repr([!eq(Shape<1, 2, "">, Shape<1, 2, "">), !eq(Shape<1, 2, "">, Shape<2, 1, "">)]),
           "[1, 0]">;
class Own { string name = NAME; }
def : Own;
def Uses { Own own = Own<>; }
def Itself : Root { Root self = Itself; }
