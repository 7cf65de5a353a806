// What the pdl dialect leaves to C++.
include "asmform/Syntax.td"
include "asmform/dialects/pdl/Ranges.td"
def : SyntaxFor<"pdl", "::mlir::pdl">;

// !pdl.range<value>
def : TypeSyntax<"RangeType", "`<` unprefixed($elementType) `>`">;

def : Rule<"OperationOpAttributes", "$values, $names", "custom<NamedAttributes>($values, $names)">;

// -> !pdl.value, if there is an index
def : Rule<"ResultsValueType", "$index, $type", [{
  (if("$index != nullptr") ` ` `->` $type | set($type, `!pdl.range<value>`))
}]>;

def : DefaultDialect<"pdl.pattern pdl.rewrite", "pdl">;

// The checks that need no more than the op. Those of a whole pattern are in pdl.c.

def : Check<"RangeType", "!isa<RangeType>($elementType)",
            "element of pdl.range cannot be another range, but got'${$elementType}'">;
def : Check<"RangeType", "isOfDialect($elementType, 'pdl')",
            "expected element of pdl.range to be one of [!pdl.attribute, !pdl.operation, "
            "!pdl.type, !pdl.value], but got '${$elementType}'">;

def : Check<"pdl.apply_native_constraint", "!$args.empty()", "expected at least one argument">;
def : Check<"pdl.apply_native_constraint", "!contains(type($results), pdl::OperationType::get())",
            "returning an operation from a constraint is not supported">;
def : Check<"pdl.apply_native_rewrite", "!$args.empty() || !$results.empty()",
            "expected at least one argument or result">;

def : Check<"pdl.attribute", "qualified($value) || !isOp($_op.getParentOp(), 'pdl.rewrite')",
            "expected constant value when specified within a `pdl.rewrite`">;
def : Check<"pdl.attribute", "!qualified($value) || !$valueType",
            "expected only one of [`type`, `value`] to be set">;

def : Check<"pdl.operation", "qualified($opName) || !isOp($_op.getParentOp(), 'pdl.rewrite')",
            "must have an operation name when nested within a `pdl.rewrite`">;
def : Check<"pdl.operation", "$attributeValueNames.size() == $attributeValues.size()",
            "expected the same number of attribute values and attribute names, got "
            "${$attributeValueNames.size()} names and ${$attributeValues.size()} values">;

def : Check<"pdl.replace", "!$replOperation || $replValues.empty()",
            "expected no replacement values to be provided when the replacement operation is "
            "present">;
def : Check<"pdl.results", "qualified($index) || isa<pdl::RangeType>(type($val))",
            "expected `pdl.range<value>` result type when no index is specified, but got: "
            "'${type($val)}'">;

def : Check<"pdl.rewrite", "!qualified($name) || $bodyRegion.empty()",
            "expected rewrite region to be empty when rewrite is external">;
def : Check<"pdl.rewrite", "qualified($name) || !$bodyRegion.empty()",
            "expected rewrite region to be non-empty if external name is not specified">;
def : Check<"pdl.rewrite", "qualified($name) || $externalArgs.empty()",
            "expected no external arguments when the rewrite is specified inline">;
