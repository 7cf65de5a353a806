// The names that the complex dialect gives its results in C++.
include "asmform/Syntax.td"
def : SyntaxFor<"complex", "::mlir::complex">;

def : ValueNames<"complex.constant", "results", "'cst'">;
