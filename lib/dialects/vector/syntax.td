// The names that the vector dialect gives its results in C++.
include "asmform/Syntax.td"
def : SyntaxFor<"vector", "::mlir::vector">;

def : ValueNames<"vector.vscale", "results", "'vscale'">;
