// What the irdl dialect leaves to C++.
include "asmform/Syntax.td"
def : SyntaxFor<"irdl", "::mlir::irdl">;

// A region, which is left out if its block is empty.
def : Rule<"SingleBlockRegion", "$body", [{
  (implied($body, "^bb0:") | print-if("false") `{` `}` implied($body, "^bb0:") | $body)
}]>;

// (width: %0, sign: %1)
def : Rule<"NamedValueList", "$values, $names", "`(` each(keyword($names) `` `:` $values) `)`">;

// (first: %0, rest: variadic %1)
def : Rule<"NamedValueListWithVariadicity", "$values, $names, $variadicity", [{
  match($variadicity, VariadicityArrayAttr($kinds))
  `(` each(keyword($names) `` `:` match($kinds, VariadicityAttr($kind))
           (set($kind, "Variadicity::single") | keyword($kind)) $values) `)`
}]>;

// {"name" = %0}
def : Rule<"AttributesOp", "$values, $names", [{
  (`{` each(qualified($names) `=` $values^) `}` | set($names, "{}"))
}]>;

def : Check<"irdl.operands irdl.parameters irdl.regions irdl.results",
            "$names.size() == $args.size()",
            "the number of values and their names must be the same, but got ${$args.size()} and "
            "${$names.size()} respectively">;
def : Check<"irdl.operands irdl.results",
            "qualified($variadicity).getValue().size() == $args.size()",
            "the number of values and their variadicities must be the same">;
def : Check<"irdl.attributes", "$attributeValueNames.size() == $attributeValues.size()",
            "the number of attribute names and their constraints must be the same but got "
            "${$attributeValueNames.size()} and ${$attributeValues.size()} respectively">;
def : Check<"irdl.base", "!qualified($base_ref) != !qualified($base_name)",
            "the base type or attribute should be specified by either a name or a reference">;
def : Check<"irdl.base",
            "!qualified($base_name) || $base_name.starts_with('!') || $base_name.starts_with('#')",
            "the base type or attribute name should start with '!' or '#'">;
def : Check<"irdl.region", "!qualified($numberOfBlocks) || qualified($numberOfBlocks).getInt() > 0",
            "the number of blocks is expected to be >= 1 but got "
            "${qualified($numberOfBlocks).getInt()}">;

// Symbols are looked up from outside the dialect.
def : Function<"irdl::definitionOf", "$op, $symbol",
               "lookupNearestSymbolFrom($op.getParentOp().getParentOp().getParentOp(), $symbol)">;
def : Check<"irdl.parametric", "definitionOf($_op, qualified($base_type))",
            "symbol '${qualified($base_type)}' not found">;
def : Check<"irdl.base", "!qualified($base_ref) || definitionOf($_op, qualified($base_ref))",
            "symbol '${qualified($base_ref)}' not found">;
