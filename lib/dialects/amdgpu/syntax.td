// What the amdgpu dialect leaves to C++.
include "asmform/Syntax.td"
def : SyntaxFor<"amdgpu", "::mlir::amdgpu">;

// 16x16x4
def : Rule<"MNKDimensionList", "$m, $n, $k", [{ int($m) `` `x` `` int($n) `` `x` `` int($k) }]>;
