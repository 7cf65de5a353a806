// foreach, if, let, defvar, defset and deftype.
// RUN: fmt-verify %s

class Same<string got, string wanted> { assert !eq(got, wanted), got # " is not " # wanted; }

class Item<int n> { int number = n; string tag = ""; }
deftype Items = list<Item>;

defset Items everything = {
  defset list<Item> counted = {
    foreach i = 1...2 in def A#i : Item<i>;
    foreach i = {5-4, 7} in { defvar j = !mul(i, 2); def B#j : Item<i>; }
  }
  foreach name = ["x", "y"] in
    foreach i = !range(2) in
      if !eq(name, "x") then
        if i then def C#name#i : Item<i>; else def D#name#i : Item<i>;
}
def : Same<!repr(counted), "[A1, A2, B10, B8, B14]">;
def : Same<!repr(everything[5...6]), "[Dx0, Cx1]">;

let tag = "outer" in {
  defvar hidden = 1;
  let number = 9 in def Both : Item<hidden>;
  foreach i = [1] in let tag = "inner" # i in def Tagged : Item<0>;
}
defvar hidden = 2;
def : Same<!strconcat(Both.tag, !repr(Both.number), Tagged.tag), "outer9inner1">;

class Own { string name = NAME; }
defset list<Own> nameless = { foreach i = 0...2 in def : Own; }
def : Same<!repr(!foreach(x, nameless, !eq(x.name, !cast<string>(x)))), "[1, 1, 1]">;
foreach item = counted in assert !gt(item.number, 0), "numbers are positive";
if 0 then assert 0, "a branch that is not taken does nothing";
