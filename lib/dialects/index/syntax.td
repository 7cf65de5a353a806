// The name that the index dialect gives a constant in C++.
include "asmform/Syntax.td"
def : SyntaxFor<"index", "::mlir::index">;

// %idx4 = index.constant 4
def : ValueNames<"index.constant", "$result", "'idx' + to_string(qualified($value).getInt())">;
