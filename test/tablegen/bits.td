// Bits, their slices, and references between them.
// RUN: fmt-verify %s

class Same<string got, string wanted> { assert !eq(got, wanted), got # " is not " # wanted; }

def : Same<!repr({1, 0b01, ?}), "{ 1, 0, 1, ? }">;
def : Same<!repr(0b1100{3...2, 0}) # !repr(0b1100{0-3}), "{ 1, 1, 0 }{ 0, 0, 1, 1 }">;
def : Same<!repr(6{2...1}), "{ 1, 1 }">;
def : Same<!repr(!cast<bits<3>>(-1)) # !repr(!cast<int>(0b101)), "{ 1, 1, 1 }5">;

class Instruction<bits<4> opcode, int width> {
  bits<2> target;
  bits<8> word;
  let word{7...4} = opcode;
  let word{3, 2} = target;
  let word{1} = !gt(width, 32);
  let word{0} = word{7};
  bits<6> joined = {opcode, target};
  field int loose = !add(target, 1);
}
def Open : Instruction<9, 64>;
let target<0> = 1, target<1> = 0 in
def Closed : Instruction<0b0110, 32>;
def : Same<!repr(Closed.word) # !repr(Closed.loose), "{ 0, 1, 1, 0, 0, 1, 0, 0 }2">;
