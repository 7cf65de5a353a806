// What the C++ verifiers check of the ops that stand in the body of a function.

// Some checks are a function that gives the fault in words, or nothing.
class Faultless<string ops, string fault> : Check<ops, fault # ".empty()", "${" # fault # "}">;

def : Function<"LLVM::quoted", "$type", [{ "'" + to_string($type) + "'" }]>;

// Constants.

def : Function<"LLVM::scalarOf", "$type", [{
  isa<LLVM::LLVMArrayType>($type) ? scalarOf(arrayElement($type)) : getElementTypeOrSelf($type)
}]>;
def : Function<"LLVM::scalarCount", "$type", [{
  if (isa<LLVM::LLVMArrayType>($type))
    return arrayLength($type) * scalarCount(arrayElement($type));
  return isa<VectorType>($type) ? $type.getNumElements() : 1;
}]>;
def : Function<"LLVM::isScalable", "$type", [{
  isa<LLVM::LLVMArrayType>($type) ? isScalable(arrayElement($type))
                            : isa<VectorType>($type) && $type.isScalable()
}]>;
def : Function<"LLVM::isTextType", "$type, $text", [{
  isa<LLVM::LLVMArrayType>($type) && arrayLength($type) == size($text.getValue()) &&
  arrayElement($type).isInteger(8)
}]>;

def : Function<"LLVM::floatFault", "$given, $scalar", [{
  if (isa<FloatType>($scalar) && $scalar != $given)
    return "attribute and type have different float semantics";
  if (isa<IntegerType>($scalar) && $scalar.getWidth() != $given.getWidth())
    return "expected integer type of width " + to_string($given.getWidth());
  return "";
}]>;

def : Function<"LLVM::elementsFault", "$value, $type", [{
  if (isScalable($type))
    return isa<SplatElementsAttr>($value) ? "" : "scalable vector type requires a splat attribute";
  if (!isa<VectorType, LLVM::LLVMArrayType>($type))
    return "expected vector or array type";
  auto given = $value.getType();
  if (scalarCount($type) != given.getNumElements())
    return "type and attribute have a different number of elements: " +
           to_string(scalarCount($type)) + " vs. " + to_string(given.getNumElements());
  if (isa<FloatType>(given.getElementType()))
    return floatFault(given.getElementType(), scalarOf($type));
  return isa<IntegerType>(given.getElementType()) && !isa<IntegerType>(scalarOf($type))
             ? "expected integer element type for integer elements attribute" : "";
}]>;

def : Function<"LLVM::membersFault", "$values, $types", [{
  if (!all_of($types, [](Type type) { return type.isIntOrIndexOrFloat(); }))
    return "expected struct element types to be floating point type or integer type";
  if (!all_of($values, [](auto value) { return isa<IntegerAttr, FloatAttr>(value); }))
    return "expected element of array attribute to be floating point or integer";
  auto at = mismatchAt(map_range($values, [](auto value) { return value.getType(); }), $types);
  return at < 0 ? "" : "struct element at index " + to_string(at) + " is of wrong type";
}]>;

def : Function<"LLVM::constantFault", "$value, $type", [{
  if (isa<StringAttr>($value))
    return isTextType($type, $value) ? "" : "expected array type of " +
        to_string(size($value.getValue())) + " i8 elements for the string constant";
  if (isa<LLVM::LLVMStructType>($type) && !isa<ArrayAttr>($value))
    return "expected array attribute for struct type";
  if (isa<LLVM::LLVMTargetExtType>($type))
    return "does not support target extension type.";
  if (isa<IntegerAttr>($value))
    return isa<IntegerType>($type) ? "" : "expected integer type";
  if (isa<FloatAttr>($value))
    return floatFault($value.getType(), scalarOf($type));
  if (isa<ElementsAttr>($value))
    return elementsFault($value, $type);
  if (!isa<ArrayAttr>($value))
    return "only supports integer, float, string or elements attributes";
  if (!isa<LLVM::LLVMStructType, LLVM::LLVMArrayType>($type))
    return "expected array or struct type for array attribute";
  if (memberCount($type) != $value.size())
    return "expected array attribute of size " + to_string(memberCount($type));
  return isa<LLVM::LLVMStructType>($type) ? membersFault($value, concat(structMembers($type))) : "";
}]>;
def : Faultless<"llvm.mlir.constant", "constantFault($value, type($res))">;

// Aggregates and vectors.

def : Faultless<"llvm.extractvalue llvm.insertvalue", "memberFault(type($container), $position)">;
def : Check<"llvm.extractvalue", "type($res) == memberAt(type($container), $position)",
            "Type mismatch: extracting from '${type($container)}' should produce "
            "'${memberAt(type($container), $position)}' but this op returns '${type($res)}'">;
def : Check<"llvm.insertvalue", "type($value) == memberAt(type($container), $position)",
            "Type mismatch: cannot insert '${type($value)}' into '${type($container)}'">;
def : Check<"llvm.shufflevector", "!type($v1).isScalable() || count($mask, 0) == $mask.size()",
            "expected a splat operation for scalable vectors">;

// Why the indices from `at` on do not lead into the type.
def : Function<"LLVM::indexFault", "$type, $indices, $at", [{
  if ($at >= $indices.size())
    return "";
  auto index = $indices[$at];
  if (isa<VectorType>($type) || isa<LLVM::LLVMArrayType>($type))
    return indexFault(isa<VectorType>($type) ? $type.getElementType() : arrayElement($type),
                      $indices, $at + 1);
  if (!isa<LLVM::LLVMStructType>($type))
    return "type " + quoted($type) + " cannot be indexed (index #" + to_string($at) + ")";
  if (index == INT32_MIN)
    return "expected index " + to_string($at) + " indexing a struct to be constant";
  if (index < 0 || index >= memberCount($type))
    return "index " + to_string($at) + " indexing a struct is out of bounds";
  return indexFault(member($type, index), $indices, $at + 1);
}]>;
def : Check<"llvm.getelementptr", "count($rawConstantIndices, INT32_MIN) == $dynamicIndices.size()",
            "expected as many dynamic indices as specified in 'rawConstantIndices'">;
def : Check<"llvm.getelementptr", "$noWrapFlags != GEPNoWrapFlags::inboundsFlag",
            "'inbounds_flag' cannot be used directly.">;
def : Faultless<"llvm.getelementptr", "indexFault($elem_type, $rawConstantIndices, 1)">;

// Casts.

def : Function<"LLVM::extensionFault", "$from, $to", [{
  if (isa<VectorType>($from) != isa<VectorType>($to))
    return isa<VectorType>($from) ? "input type is a vector but output type is an integer"
                                  : "input type is an integer but output type is a vector";
  if (isa<VectorType>($from) && $from.cloneWith(nullopt, $to.getElementType()) != $to)
    return "input and output vectors are of incompatible shape";
  return scalarOf($to).getWidth() > scalarOf($from).getWidth()
             ? "" : "integer width of the output type is smaller or equal to the integer width " +
                    "of the input type";
}]>;
let namesOp = 0 in
def : Faultless<"llvm.sext llvm.zext", "extensionFault(type($arg), type($res))">;

def : Function<"LLVM::bitcastFault", "$from, $to", [{
  if (isa<LLVM::LLVMPointerType>(scalarOf($from)) != isa<LLVM::LLVMPointerType>(scalarOf($to)))
    return "can only cast pointers from and to pointers";
  if (!isa<LLVM::LLVMPointerType>(scalarOf($from)))
    return "";
  if (isa<VectorType>($from) != isa<VectorType>($to))
    return isa<VectorType>($to) ? "cannot cast pointer to vector of pointers"
                                : "cannot cast vector of pointers to pointer";
  return scalarOf($from) == scalarOf($to)
             ? "" : "cannot cast pointers of different address spaces, use 'llvm.addrspacecast' " +
                    "instead";
}]>;
def : Faultless<"llvm.bitcast", "bitcastFault(type($arg), type($res))">;

// Memory.

def : Function<"LLVM::isAtomicType", "$type", [{
  isa<LLVM::LLVMPointerType>($type) || isa<LLVM::LLVMPPCFP128Type>($type) ||
  $type.isIntOrFloat() && $type.getWidth() >= 8 && isPowerOf2_64($type.getWidth())
}]>;

// `refused` is the ordering, beside acq_rel, that makes no sense for the access.
def : Function<"LLVM::accessFault", "$op, $type, $refused", [{
  auto ordering = stringifyAtomicOrdering($op.getAttr("ordering").getInt());
  if (ordering == "not_atomic")
    return $op.hasAttr("syncscope") ? "expected syncscope to be null for non-atomic access" : "";
  if (!isAtomicType($type))
    return "unsupported type " + quoted($type) + " for atomic access";
  if (ordering == "acq_rel" || ordering == $refused)
    return "unsupported ordering '" + ordering + "'";
  return $op.hasAttr("alignment") ? "" : "expected alignment for atomic access";
}]>;
def : Check<"llvm.load llvm.inttoptr",
            "!$dereferenceable || isa<LLVM::LLVMPointerType>(type($res))",
            "expected op to return a single LLVM pointer type">;
def : Faultless<"llvm.load", "accessFault($_op, type($res), 'release')">;
def : Faultless<"llvm.store", "accessFault($_op, type($value), 'acquire')">;

def : Function<"LLVM::updateFault", "$kind, $type", [{
  if ($kind.starts_with("f") && isa<VectorType>($type))
    return isCompatibleFloatingPointType($type.getElementType())
               ? "" : "expected LLVM IR floating point type for vector element";
  if ($kind.starts_with("f"))
    return isCompatibleFloatingPointType($type) ? "" : "expected LLVM IR floating point type";
  if ($kind == "xchg")
    return isAtomicType($type) ? "" : "unexpected LLVM IR type for 'xchg' bin_op";
  return isa<IntegerType>($type) && contains({8, 16, 32, 64}, $type.getWidth())
             ? "" : "expected LLVM IR integer type";
}]>;
def : Faultless<"llvm.atomicrmw", "updateFault(stringifyAtomicBinOp($bin_op), type($val))">;
def : Check<"llvm.atomicrmw", "$ordering >= AtomicOrdering::monotonic",
            "expected at least 'monotonic' ordering">;

def : Check<"llvm.cmpxchg", "isAtomicType(type($val))", "unexpected LLVM IR type">;
def : Check<"llvm.cmpxchg",
            "min($success_ordering, $failure_ordering) >= AtomicOrdering::monotonic",
            "ordering must be at least 'monotonic'">;
def : Check<"llvm.cmpxchg",
            "!contains({AtomicOrdering::release, AtomicOrdering::acq_rel}, $failure_ordering)",
            "failure ordering cannot be 'release' or 'acq_rel'">;
def : Check<"llvm.fence", "$ordering > AtomicOrdering::monotonic",
            "can be given only acquire, release, acq_rel, and seq_cst orderings">;

// Branches.

def : Function<"BrOp.getSuccessorOperands", "$index", "getDestOperands()">;
def : Function<"CondBrOp.getSuccessorOperands", "$index",
               "$index == 0 ? getTrueDestOperands() : getFalseDestOperands()">;
def : Function<"InvokeOp.getSuccessorOperands", "$index",
               "$index == 0 ? getNormalDestOperands() : getUnwindDestOperands()">;

def : Check<"llvm.switch", [{
  ($case_values ? $case_values.getType().getNumElements() : 0) == $_op.getNumSuccessors() - 1
}], "expects number of case values to match number of case destinations">;
let namesOp = 0 in
def : Check<"llvm.switch",
            "!$case_values || $case_values.getType().getElementType() == type($value)",
            "expects case value type to match condition value type">;

// Exceptions.

def : Check<"llvm.invoke", [{ isOp($_op.getSuccessor(1).front(), "llvm.landingpad") }],
            "first operation in unwind destination should be a llvm.landingpad operation"> {
  let namesOp = 0;
}
let namesOp = 0 in {
def : Check<"llvm.landingpad",
            "!isOp($_op.getParentOp(), 'llvm.func') || $_op.getParentOp().hasAttr('personality')",
            "llvm.landingpad needs to be in a function with a personality">;
def : Check<"llvm.landingpad", "$_op.hasAttr('cleanup') || $_op.getNumOperands() > 0",
            "landingpad instruction expects at least one clause or cleanup attribute">;
}

// The results of the function that an op is in, or null.
def : Function<"LLVM::enclosingResults", "$op", [{
  isOp($op.getParentOp(), "llvm.func") ? resultsOf(signatureOf($op.getParentOp())) : nullptr
}]>;
def : Function<"LLVM::returnFault", "$given, $wanted", [{
  if ($wanted == nullptr || $given == $wanted)
    return "";
  if ($given.size() == $wanted.size())
    return "mismatching result types";
  return $wanted.empty() ? "expected no operands" : "expected 1 operand";
}]>;
def : Faultless<"llvm.return", "returnFault(type(operands), enclosingResults($_op))">;
