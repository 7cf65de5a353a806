// multiclass and defm.
// RUN: fmt-verify %s

class Same<string got, string wanted> { assert !eq(got, wanted), got # " is not " # wanted; }

class Insn<int n> { int bits_wide = n; string name = NAME; int cost = 0; }
class Marked { bit marked = 1; }

multiclass Sized<int base, int wide = !mul(base, 2)> {
  def _narrow : Insn<base>;
  def Wide#NAME : Insn<wide>;
  def "" : Insn<0> { Insn narrow = !cast<Insn>(NAME # "_narrow"); }
  assert !gt(base, 0), "a size is positive";
}
multiclass Repeated<list<int> sizes, bit extra = false> {
  foreach size = sizes in defm _#size : Sized<size>;
  if extra then def _extra : Insn<1>;
}
multiclass Derived<int n> : Repeated<[n], extra = true> { defvar m = !add(n, 1); def _own : Insn<m>; }
multiclass Alias : Derived<3>;

defset list<Insn> made = {
  defm Add : Sized<8>;
  let cost = 2 in defm Mul : Repeated<[4]>, Marked;
  foreach prefix = ["P"] in defm prefix : Alias;
}
def : Same<!interleave(!foreach(op, made, op.name), " "),
           "Add_narrow WideAdd Add Mul_4_narrow WideMul_4 Mul_4 P_3_narrow WideP_3 P_3 P_extra P_own">;
def : Same<!repr([WideAdd.bits_wide, Mul_4.cost, Mul_4.marked, P_own.bits_wide]), "[16, 2, 1, 4]">;
def : Same<Add.narrow.name, "Add_narrow">;

multiclass Nameless { def : Insn<1>; def _x : Insn<2>; }
defm : Nameless;
defm : Nameless, Marked;
