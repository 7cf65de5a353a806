// What the verifiers of the emitc dialect check.

// Types.

def : Check<"ArrayType", "!$shape.empty()", "shape must not be empty">;
def : Check<"ArrayType", "min($shape) >= 0", "dimensions must have non-negative size">;
def : Check<"ArrayType", "isElement($elementType)", "invalid array element type '${$elementType}'">;
def : Function<"emitc::isElement", "$type", [{
  isSupportedFloatType($type) || isIntegerIndexOrOpaqueType($type) || isa<PointerType>($type)
}]>;

def : Check<"LValueType", "isSupportedEmitCType($valueType)",
            "!emitc.lvalue must wrap supported emitc type, but got '${$valueType}'">;
def : Check<"LValueType", "!isa<ArrayType>($valueType)",
            "!emitc.lvalue cannot wrap !emitc.array type">;
def : Check<"OpaqueType", "!$value.empty()", "expected non empty string in !emitc.opaque type">;
def : Check<"OpaqueType", "!$value.ends_with('*')",
            "pointer not allowed as outer type with !emitc.opaque, use !emitc.ptr instead">;
def : Check<"PointerType", "!isa<LValueType>($pointee)", "pointers to lvalues are not allowed">;

// Values.

def : Function<"emitc::held", "$type", "isa<LValueType>($type) ? $type.getValueType() : $type">;

def : Check<"emitc.constant emitc.variable", "!isa<StringAttr>($value)",
            "string attributes are not supported, use #emitc.opaque instead">;
def : Check<"emitc.constant emitc.variable", [{
  auto type = held(type(results)[0]);
  return isa<emitc::OpaqueAttr>($value) || $value.getType() == type ||
         (isPointerWideType(type) && $value.getType().isIndex());
}], "requires attribute to either be an #emitc.opaque attribute or it's type "
    # "('${$value.getType()}') to match the op's result type ('${held(type(results)[0])}')">;
def : Check<"emitc.constant", "!isa<emitc::OpaqueAttr>($value) || !$value.getValue().empty()",
            "value must not be empty">;
def : Check<"emitc.literal", "!$value.empty()", "value must not be empty">;

def : Check<"emitc.assign", "$var.getDefiningOp()", "cannot assign to block argument">;
def : Check<"emitc.assign", "held(type($var)) == type($value)",
            "requires value's type ('${type($value)}') to match variable's type "
            # "('${held(type($var))}')">;

// Operators.

def : Function<"emitc::isOffset", "$type", "isa<IntegerType, emitc::OpaqueType>($type)">;
def : Function<"emitc::isPointer", "$type", "isa<PointerType>($type)">;

def : Check<"emitc.add", "!isPointer(type($lhs)) || !isPointer(type($rhs))",
            "requires that at most one operand is a pointer">;
def : Check<"emitc.add", [{
  (!isPointer(type($lhs)) || isOffset(type($rhs))) &&
  (!isPointer(type($rhs)) || isOffset(type($lhs)))
}], "requires that one operand is an integer or of opaque type if the other is a pointer">;
def : Check<"emitc.sub", "isPointer(type($lhs)) || !isPointer(type($rhs))",
            "rhs can only be a pointer if lhs is a pointer">;
def : Check<"emitc.sub", "!isPointer(type($lhs)) || isPointer(type($rhs)) || isOffset(type($rhs))",
            "requires that rhs is an integer, pointer or of opaque type if lhs is a pointer">;
def : Check<"emitc.sub", [{
  !isPointer(type($rhs)) || isOffset(type(results)[0]) || isa<PtrDiffTType>(type(results)[0])
}], "requires that the result is an integer, ptrdiff_t or of opaque type if lhs and rhs are "
    # "pointers">;

def : Check<"emitc.apply", "!$applicableOperator.empty()", "applicable operator must not be empty">;
def : Check<"emitc.apply", "contains({'&', '*'}, $applicableOperator)",
            "applicable operator is illegal">;
def : Check<"emitc.apply", "$applicableOperator != '&' || isa<LValueType>(type($operand))",
            "operand type must be an lvalue when applying `&`">;
def : Check<"emitc.apply", "$applicableOperator != '&' || isPointer(type($result))",
            "result type must be a pointer when applying `&`">;
def : Check<"emitc.apply", "$applicableOperator != '*' || isPointer(type($operand))",
            "operand type must be a pointer when applying `*`">;
def : Check<"emitc.address_of", "type($result).getPointee() == held(type($reference))",
            "requires result to be a pointer to the type referenced by operand">;
def : Check<"emitc.dereference", "type($pointer).getPointee() == held(type($result))",
            "requires result to be an lvalue of the type pointed to by operand">;

def : Function<"CastOp.areCastCompatible", "$inputs, $outputs", [{
  auto from = $inputs[0];
  auto to = $outputs[0];
  if (isa<ArrayType>(from))
    return isPointer(to) && to.getPointee() == from.getElementType() &&
           from.getShape().size() == 1 && from.getShape()[0] >= 1;
  return isElement(from) && isElement(to);
}]>;

def : Check<"emitc.subscript", [{
  !isa<ArrayType>(type($value)) || $indices.size() == type($value).getShape().size()
}], "on array operand requires number of indices (${$indices.size()}) to match the rank of the "
    # "array type (${type($value).getShape().size()})">;
def : Check<"emitc.subscript", "!isPointer(type($value)) || $indices.size() == 1",
            "on pointer operand requires one index operand, but got ${$indices.size()}">;
def : Check<"emitc.subscript", [{
  isa<emitc::OpaqueType>(type($value)) ||
  all_of(type($indices), [](auto type) { return isIntegerIndexOrOpaqueType(type); })
}], "requires index operands to be integer-like">;
def : Check<"emitc.subscript", [{
  !isa<ArrayType>(type($value)) || type($value).getElementType() == held(type($result))
}], "on array operand requires element type ('${type($value).getElementType()}') and result type "
    # "('${held(type($result))}') to match">;
def : Check<"emitc.subscript", [{
  !isPointer(type($value)) || type($value).getPointee() == held(type($result))
}], "on pointer operand requires pointee type ('${type($value).getPointee()}') and result type "
    # "('${held(type($result))}') to match">;

// Functions and calls.

def : Check<"emitc.func", [{
  none_of($function_type.getInputs(), [](auto type) { return isa<LValueType>(type); })
}], "cannot have lvalue type as argument">;
def : Check<"emitc.func", "$function_type.getNumResults() <= 1",
            "requires zero or exactly one result, but has ${$function_type.getNumResults()}">;
def : Function<"emitc::hasArray", "$types",
               "any_of($types, [](auto type) { return isa<ArrayType>(type); })">;
def : Check<"emitc.func", "!hasArray($function_type.getResults())", "cannot return array type">;

def : Function<"emitc::signatureOf", "$function", "$function.getAttr('function_type').getValue()">;
def : Function<"emitc::promised", "$op", "signatureOf($op.getParentOp()).getResults()">;
def : Function<"emitc::functionName", "$op", "$op.getParentOp().getAttr('sym_name').getValue()">;
def : Check<"emitc.return", "promised($_op).size() == operands.size()",
            "has ${operands.size()} operands, but enclosing function (@${functionName($_op)}) "
            # "returns ${promised($_op).size()}">;
let namesOp = 0 in
def : Check<"emitc.return", "promised($_op) == type(operands)",
            "type of the return operand ('${type(operands)}') doesn't match function result type "
            # "('${promised($_op)}') in function @${functionName($_op)}">;

def : Function<"emitc::called", "$op",
               "signatureOf(lookupNearestSymbolFrom($op, $op.getAttr('callee')))">;
def : Check<"emitc.call", "isa_and_nonnull<FuncOp>(lookupNearestSymbolFrom($_op, $callee))",
            "'${qualified($callee).getValue()}' does not reference a valid function">;
def : Check<"emitc.call", "called($_op).getNumInputs() == $operands.size()",
            "incorrect number of operands for callee">;
def : Check<"emitc.call", "called($_op).getInputs() == type($operands)",
            "operand type mismatch: expected operand type '${called($_op).getInputs()}', but "
            # "provided '${type($operands)}'">;
def : Check<"emitc.call", "called($_op).getNumResults() == results.size()",
            "incorrect number of results for callee">;
def : Check<"emitc.call", "called($_op).getResults() == type(results)",
            "result type mismatch at index 0">;
def : Check<"emitc.declare_func",
            "isa_and_nonnull<FuncOp>(lookupNearestSymbolFrom($_op, $sym_name))",
            "'${qualified($sym_name).getValue()}' does not reference a valid function">;

def : Check<"emitc.call_opaque", "!$callee.empty()", "callee must not be empty">;
def : Check<"emitc.call_opaque", [{
  !qualified($args) || all_of(qualified($args), [](auto a) {
    return !isa<IntegerAttr>(a) || !a.getType().isIndex() ||
           (a.getInt() >= 0 && a.getInt() < $operands.size());
  })
}], "index argument is out of range">;
def : Check<"emitc.call_opaque", [{
  !qualified($args) || none_of(qualified($args), [](auto a) { return isa<ArrayAttr>(a); })
}], "array argument has no type">;
def : Check<"emitc.call_opaque", [{
  !qualified($template_args) || all_of(qualified($template_args), [](auto a) {
    return isa<TypeAttr, IntegerAttr, FloatAttr, emitc::OpaqueAttr>(a);
  })
}], "template argument has invalid type">;
def : Check<"emitc.call_opaque", "!hasArray(type(results))", "cannot return array type">;

// In its text, `{{` is a brace and `{}` stands for an operand.
def : Check<"emitc.verbatim", [{
  $fmtArgs.empty() || split(replace($value, "{{", ""), "{}").size() == $fmtArgs.size() + 1
}], "requires operands for each placeholder in the format string">;

// Globals and fields.

def : Check<"emitc.global emitc.field", "isSupportedEmitCType($type)", "expected valid emitc type">;
def : Check<"emitc.global", [{
  !$initial_value || isa<emitc::OpaqueAttr>($initial_value) ||
  $initial_value.getType() == initializerType($type)
}], "initial value expected to be of type '${$type}', but was of type "
    # "'${$initial_value.getType()}'">;
def : Check<"emitc.global", "!$static_specifier || !$extern_specifier",
            "cannot have both static and extern specifiers">;
def : Check<"emitc.field", "isa<ClassOp>($_op.getParentOp())",
            "field must be nested within an emitc.class operation">;

def : Function<"emitc::declaredType", "$op, $name",
               "lookupNearestSymbolFrom($op, $name).getAttr('type').getValue()">;
def : Check<"emitc.get_global", "isa_and_nonnull<GlobalOp>(lookupNearestSymbolFrom($_op, $name))",
            "'${qualified($name).getValue()}' does not reference a valid emitc.global">;
def : Check<"emitc.get_global", "held(type($result)) == declaredType($_op, $name)",
            "expects result type '${held(type($result))}' to match type "
            # "'${declaredType($_op, $name)}' of the global ${qualified($name)}">;
def : Check<"emitc.get_field",
            "isa_and_nonnull<FieldOp>(lookupNearestSymbolFrom($_op, $field_name))",
            "field '${qualified($field_name)}' not found in the class">;
def : Check<"emitc.get_field", "type($result) == declaredType($_op, $field_name)",
            "result type '${type($result)}' does not match field '${qualified($field_name)}' type "
            # "'${declaredType($_op, $field_name)}'">;

// Regions.

def : Check<"emitc.yield", [{
  operands.empty() || isa<DoOp>($_op.getParentOp()) || $_op.getParentOp().getNumResults() == 1
}], "yields a value not returned by parent">;
def : Check<"emitc.yield", "!operands.empty() || $_op.getParentOp().getNumResults() == 0",
            "does not yield a value to be returned by parent">;

def : Check<"emitc.for", "arg($region).size() == 1",
            "expected body to have a single block argument for the induction variable">;
def : Check<"emitc.for", "type(arg($region))[0] == type($step)",
            "expected induction variable to be same type as bounds and step">;

def : Check<"emitc.switch", "$cases.size() == $caseRegions.size()",
            "has ${$caseRegions.size()} case regions but ${$cases.size()} case values">;
def : Check<"emitc.switch", "from_first_repeat(sorted($cases), {}).empty()",
            "has duplicate case value: ${from_first_repeat(sorted($cases), {})[0]}">;

def : Function<"emitc::yielded", "$region", "$region.front().getTerminator().getOperands()">;
def : Check<"emitc.expression", "yielded($region)[0].getDefiningOp()",
            "yielded value has no defining op">;
def : Check<"emitc.expression", "yielded($region)[0].getType() == type($result)",
            "requires yielded type to match return type">;
def : Check<"emitc.expression", [{
  all_of($region.front().without_terminator(), [](auto op) {
    return hasTrait(op, "CExpressionInterface");
  })
}], "contains an unsupported operation">;
def : Check<"emitc.expression", [{
  auto ops = $region.front().getOperations();
  auto used = flatten(map_range(ops, [](auto op) { return op.getOperands(); }));
  return all_of(ops.drop_back(), [](auto op) {
    return op.getNumResults() == 1 && contains(used, op.getResult(0));
  });
}], "contains an unused operation">;

def : Check<"emitc.do", [{
  auto ops = $conditionRegion.front().getOperations();
  return ops.size() == 2 && isa<ExpressionOp>(ops[0]) && isa<YieldOp>(ops[1]);
}], "condition region must contain exactly two operations: 'emitc.expression' followed by "
    # "'emitc.yield', but found ${$conditionRegion.front().getOperations().size()} operations">;
def : Check<"emitc.do", "$conditionRegion.front().front().getResult(0).getType().isInteger(1)",
            "emitc.expression in condition region must return 'i1'">;
def : Check<"emitc.do",
            "yielded($conditionRegion) == $conditionRegion.front().front().getResults()",
            "'emitc.yield' must return result of 'emitc.expression' from this condition region">;
