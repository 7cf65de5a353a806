// The hand-written syntax of CIRCT's comb dialect.
include "Common.td"

def : SyntaxFor<"comb", "::circt::comb">;

// comb.concat %a, %b : i1, i2
def : OpSyntax<"comb.concat", "$inputs attr-dict `:` type($inputs)">;
def : ResultTypes<"comb.concat", [{
  IntegerType::get(sum(map_range(type($inputs), [](auto input) {
    return hw::type_cast<IntegerType>(input).getWidth();
  })))
}]>;

def : Check<"comb.add comb.and comb.mul comb.or comb.xor", "!$inputs.empty()",
            "requires 1 or more args">;
