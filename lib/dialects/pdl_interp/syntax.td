// What the pdl_interp dialect leaves to C++.
include "asmform/Syntax.td"
include "asmform/dialects/pdl/Ranges.td"
def : SyntaxFor<"pdl_interp", "::mlir::pdl_interp">;

def : Function<"pdl_interp::getGetValueTypeOpValueType", "$type", [{
  isa<pdl::RangeType>($type) ? pdl::RangeType::get(pdl::ValueType::get()) : pdl::ValueType::get()
}]>;

def : Rule<"CreateOperationOpAttributes", "$values, $names",
           "custom<NamedAttributes>($values, $names)">;

// -> <inferred>, or -> (%type : !pdl.type), or nothing
def : Rule<"CreateOperationOpResults", "$values, $types, $is_inferred", [{
  (` ` `->` ` ` (`<` `inferred` `>` $is_inferred | `(` $values^ `:` $types `)`))?
}]>;

// pdl_interp.foreach %op : !pdl.operation in %ops { ... } -> ^next
def : OpSyntax<"pdl_interp.foreach", [{
  arg($region) `:` next(type(arg($region))) `in` $values
  set(type($values), "pdl::RangeType::get(type(arg($region))[0])")
  body<keep-terminator>($region) attr-dict `->` $successor
}]>;

// pdl_interp.func @matcher(%root: !pdl.operation) { ... }
def : OpSyntax<"pdl_interp.func", "custom<Function>($body)">;

def : Check<"pdl_interp.create_operation", "!$inferredResultTypes || $inputResultTypes.empty()",
            "with inferred results cannot also have explicit result types">;
// MLIR lacks this check, and then prints other operands than the op has.
def : Check<"pdl_interp.create_operation", "$inputAttributeNames.size() == $inputAttributes.size()",
            "expected the same number of attribute values and attribute names">;
def : Check<"pdl_interp.foreach", "$region.getNumArguments() == 1",
            "requires exactly one argument">;
def : Check<"pdl_interp.foreach", "type($values).getElementType() == type(arg($region))[0]",
            "operand must be a range of loop variable type">;
def : Check<"PDLInterp_SwitchOp",
            "$_op.getNumSuccessors() - 1 == caseCount(qualified($caseValues))",
            "expected number of cases to match the number of case values, got "
            "${$_op.getNumSuccessors() - 1} but expected ${caseCount(qualified($caseValues))}">;
def : Function<"pdl_interp::caseCount", "$values",
               "isa<ArrayAttr>($values) ? $values.size() : $values.getType().getNumElements()">;
