// Lists, their slices, and the operators that loop.
// RUN: fmt-verify %s

class Same<string got, string wanted> { assert !eq(got, wanted), got # " is not " # wanted; }

defvar tens = [10, 20, 30, 40,];
def : Same<!repr([tens[0], !head(tens), !size(tens), !empty(tens)]), "[10, 10, 4, 0]">;
def : Same<!repr(tens[1...2] # tens[3...2] # tens[0-1] # tens[0,]), "[20, 30, 40, 30, 10, 20, 10]">;
def : Same<!repr(tens[[3, 0], 1, !add(1, 1)...3]), "[40, 10, 20, 30, 40]">;
class Pick<list<int> from, int i> { list<int> some = from[0...i]; int one = from[i]; }
def : Same<!repr(Pick<tens, 1>.some # [Pick<tens, 2>.one]), "[10, 20, 30]">;

def : Same<!repr(!listconcat(!tail(tens), [], [1])), "[20, 30, 40, 1]">;
def : Same<!repr(!listsplat("a", 2) # !listsplat("b", 0)), "[\"a\", \"a\"]">;
def : Same<!repr(!listremove([1, 2, 1, 3], [1, 4])), "[2, 3]">;
def : Same<!repr(!listflatten([[1], []<int>, [2, 3]]) # !listflatten([4])), "[1, 2, 3, 4]">;
def : Same<!repr([!range(3), !range(2, 4), !range(5, 0, -2), !range(tens), !range(3, 1)]),
           "[[0, 1, 2], [2, 3], [5, 3, 1], [0, 1, 2, 3], []]">;

def : Same<!repr(!foreach(x, tens, !div(x, 10))), "[1, 2, 3, 4]">;
def : Same<!repr(!filter(x, tens, !gt(x, 20))), "[30, 40]">;
def : Same<!foldl("", tens, text, x, x # text), "40302010">;
def : Same<!repr(!foreach(x, [1, 2], !foreach(y, !range(x), !add(x, y)))), "[[1], [2, 3]]">;
def : Same<!repr(!foreach(x, [1, 2], !foreach(y, [x, x], !mul(y, 2)))), "[[2, 2], [4, 4]]">;

// A loop may be passed into a loop whose variable has the same name.
class Scaled<list<int> items, int by> { list<int> result = !foreach(x, items, !mul(x, by)); }
class Nested<list<int> items> : Scaled<!foreach(x, items, !add(x, 1)), !foldl(0, items, a, x, !add(a, x))>;
def : Same<!repr(Nested<[1, 2]>.result), "[6, 9]">;
def : Same<!repr(!foreach(x, [1, 2], Scaled<[x], x>.result)), "[[1], [4]]">;

class Animal;
class Bird : Animal;
def Cat : Animal;
def Owl : Bird;
def Mixed {
  list<Animal> all = [Owl, Cat];
  list<bit> flags = [1, 0];
  list<int> holes = [1, ?];
  list<bits<2>> pairs = [1, 2];
  list<Animal> swapped = !foreach(x, all, !subst(Owl, Cat, x));
}
def : Same<!repr(Mixed.pairs) # !repr(Mixed.swapped), "[{ 0, 1 }, { 1, 0 }][Cat, Cat]">;
