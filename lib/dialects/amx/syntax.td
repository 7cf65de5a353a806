// The syntax that the amx dialect leaves to C++.
include "asmform/Syntax.td"
def : SyntaxFor<"amx", "::mlir::amx">;

// !amx.tile<16x32xbf16>
def : TypeSyntax<"TileType", [{ `<` each<>(int($shape) `` `x` ``) type($elementType) `>` }]>;
