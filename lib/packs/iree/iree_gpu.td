// IREE's iree_gpu dialect.
include "asmform/Syntax.td"
def : SyntaxFor<"iree_gpu", "::mlir::iree_compiler::IREE::GPU">;

// #iree_gpu.lane_increment<16, step = 2, aligned>
def : AttrSyntax<"LaneIncrementAttr", [{
  `<` int($group_size) (set($step, "1"))?
  oilist(`,` `step` `=` int($step) | `,` `aligned` set($aligned, "true")) `>`
}]>;

// [index, vector<4xindex>], or nothing if all are indices
def : Rule<"AsyncDMASourceIndexTypes", "$indices, $types", [{
  (set($types, `index`) | ` ` `[` $types `]`)
}]>;
