// Integers, arithmetic, comparisons and choices.
// RUN: fmt-verify %s

class Same<string got, string wanted> { assert !eq(got, wanted), got # " is not " # wanted; }

def : Same<!repr([0x1F, -7, +7, true, false]), "[31, -7, 7, 1, 0]">;
def : Same<!repr([0xFFFFFFFFFFFFFFFF, 18446744073709551615]), "[-1, -1]">;
def : Same<!repr([!add(1, 2, 3), !sub(1, 3), !mul(2, 3, 4), !div(-7, 2)]), "[6, -2, 24, -3]">;
def : Same<!repr(!add(0x7FFFFFFFFFFFFFFF, 1)), "-9223372036854775808">;
def : Same<!repr([!and(12, 10, 8), !or(12, 3), !xor(12, 10), !not(5), !not(0)]), "[8, 15, 6, 0, 1]">;
def : Same<!repr([!shl(1, 4), !sra(-16, 2), !srl(-1, 60), !logtwo(9)]), "[16, -4, 15, 3]">;
def : Same<!repr(!add(0b11, !eq(1, 1))), "4">;

def : Same<!repr([!lt(1, 2), !le(2, 2), !gt(1, 2), !ge(1, 2), !eq(0b10, 2)]), "[1, 1, 0, 0, 1]">;
def : Same<!repr([!lt("a", "b"), !ne("a", [{a}]), !ge("b", "ab")]), "[1, 0, 1]">;
def One;
def Two;
def : Same<!repr([!eq(One, One), !eq(One, Two), !ne(One, Two)]), "[1, 0, 1]">;

class Sign<int n> { string text = !cond(!lt(n, 0): "-", !eq(n, 0): "0", true: "+",); }
def : Same<Sign<-4>.text # Sign<0>.text # Sign<4>.text, "-0+">;

// What a condition rules out is not evaluated.
class Factorial<int n> { int value = !if(n, !mul(n, Factorial<!sub(n, 1)>.value), 1); }
def : Same<!repr(Factorial<10>.value), "3628800">;
class Guarded<int n> {
  int all = !and(n, !div(8, n));
  int any = !or(!sub(n, 1), !div(8, n));
}
def : Same<!repr([Guarded<0>.all, Guarded<0>.any]), "[0, -1]">;
