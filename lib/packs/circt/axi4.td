// The hand-written syntax of CIRCT's axi4 dialect.
include "Common.td"

def : SyntaxFor<"axi4", "::circt::axi4">;

// 0x1000
def : ParameterSyntax<"AddressParameter", [{
  ( print-if("false") int($value)
  | let($word, "'x' + to_digits($value, 16)") let($zero, "0")
    int($zero) `` keyword($word) drop($value))
}]>;
