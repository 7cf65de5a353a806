// The syntax that the chlo dialect has in C++.
include "asmform/Syntax.td"
include "Common.td"
def : SyntaxFor<"chlo", "::mlir::chlo">;

def : ResultTypes<"chlo.constant", "qualified($value).getType()">;

// (%xs) inits (%first) dimension=0  { ... } : (...) -> (...)
def : OpSyntax<"chlo.scan", [{
  `` `(` $inputs `)` `inits` ` ` `(` $inits `)` `dimension` `` `=` `` int($dimension) ` `
  (` ` attr-dict-with-keyword^)? ` ` $body `:`
  let($types, "concat(type($outputs), type($carries))")
  `(` type(operands) `)` `->` custom<ResultList>($types)
  if("$types.size() >= $inits.size()", "not enough result types to cover the required carries")
  set(type($outputs), "$types.drop_back($inits.size())")
  set(type($carries), "$types.take_back($inits.size())")
}]>;
def : ValueNames<"chlo.scan", "arg($body)", [{
  map_range(range(arg($body).size()), [](auto i) { return i < $inputs.size() ? "input" : "carry"; })
}]>;

def : AttrSyntax<"RaggedDotDimensionNumbersAttr", [{
  `<` oilist<`,`>( custom<Dims>(`lhs_batching_dimensions`, $lhsBatchingDimensions)
                 | custom<Dims>(`rhs_batching_dimensions`, $rhsBatchingDimensions)
                 | custom<Dims>(`lhs_contracting_dimensions`, $lhsContractingDimensions)
                 | custom<Dims>(`rhs_contracting_dimensions`, $rhsContractingDimensions)
                 | custom<Dims>(`lhs_ragged_dimensions`, $lhsRaggedDimensions)
                 | custom<Dims>(`rhs_group_dimensions`, $rhsGroupDimensions))
  custom<SpareComma>() `>`
}]>;
