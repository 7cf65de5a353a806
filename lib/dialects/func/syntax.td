// The names that the func dialect gives its results in C++.
include "asmform/Syntax.td"
def : SyntaxFor<"func", "::mlir::func">;

def : ValueNames<"func.constant", "results", "'f'">;
