// The types of the llvm dialect, and the questions that its constraints ask of them.

def : CxxType<"llvm", "LLVMVoidType", "void">;
def : CxxType<"llvm", "LLVMTokenType", "token">;
def : CxxType<"llvm", "LLVMLabelType", "label">;
def : CxxType<"llvm", "LLVMMetadataType", "metadata">;

// ptr, or i32
def : Rule<"PrettyLLVMType", "$type", [{ (print-if("dropsPrefix($type)") unprefixed($type) | $type) }]>;

// i32, ptr, ...)
def : Rule<"FunctionTypes", "$params, $isVariadic", [{
  ( print-if("$params.empty()") `...` set($isVariadic, "true")
  | each(custom<PrettyLLVMType>($params))
    (`,` `...` set($isVariadic, "true") | set($isVariadic, "false")))
  `)`
}]>;

// i32, !llvm.void, 0, 1
def : Rule<"ExtTypeParams", "$types, $integers", [{
  ( print-if("$types.empty()") each(int($integers)^)
  | each(custom<ExtTypeParam>($types)) (`,` each(int($integers)^))?)
}]>;
def : Rule<"ExtTypeParam", "$type", [{ ($type | unprefixed($type)) }]>;

def : Function<"LLVM::isCompatibleFloatingPointType", "$type", [{
  isa<BFloat16Type, Float16Type, Float32Type, Float64Type, Float80Type, Float128Type>($type) ||
  isOfDialect($type, "llvm") && isa<LLVMPPCFP128Type>($type)
}]>;

def : Function<"LLVM::isCompatibleVectorType", "$type", [{
  if (!isa<VectorType>($type) || $type.getRank() != 1)
    return false;
  auto element = $type.getElementType();
  return element.isSignlessInteger() || isCompatibleFloatingPointType(element) ||
         isOfDialect(element, "llvm") && isa<LLVMPointerType>(element) ||
         isa<PtrLikeTypeInterface>(element);
}]>;

def : Function<"LLVM::isScalableVectorType", "$type", "cast<VectorType>($type).isScalable()">;

// It does not look at what the type holds.
def : Function<"LLVM::isCompatibleOuterType", "$type", [{
  $type.isSignlessInteger() || isCompatibleFloatingPointType($type) ||
  isa<VectorType>($type) && $type.getRank() == 1 || isOfDialect($type, "llvm") ||
  isOfDialect($type, "ptr") && isa<PtrLikeTypeInterface>($type)
}]>;

def : Function<"LLVM::LLVMStructType.getBody", "", "concat(structMembers($_self))">;

def : Function<"LLVM::isLoadableType", "$type", [{
  if (isa<LLVMStructType>($type))
    return structMembers($type) != nullptr;
  if (isa<LLVMTargetExtType>($type))
    return $type.getExtTypeName().starts_with("spirv.") ||
           $type.getExtTypeName() == "aarch64.svcount";
  return isCompatibleOuterType($type) &&
         !isa<LLVMVoidType, LLVMFunctionType, LLVMLabelType, LLVMMetadataType, LLVMTokenType>($type);
}]>;

def : Function<"LLVM::getVectorNumElements", "$type", "cast<VectorType>($type).getNumElements()">;
def : Function<".getKnownMinValue", "", "$_self">;

// Other dialects build pointers without including their definition.
def : Function<"LLVM::LLVMPointerType::get", "$context, $addressSpace",
               "parseType('!llvm.ptr<' + to_string($addressSpace) + '>')">;

def : Function<"LLVM::getValAndBoolStructType", "$type",
               "parseType('!llvm.struct<(' + to_string($type) + ', i1)>')">;

// Why `position` leads to no member of the aggregate `type`, or else nothing.
def : Function<"LLVM::memberFault", "$type, $position", [{
  if ($position.empty())
    return "";
  if (!isa<LLVMArrayType, LLVMStructType>($type))
    return "expected LLVM IR structure/array type, got: '" + to_string($type) + "'";
  auto index = $position[0];
  if (index < 0 || index >= memberCount($type))
    return "position out of bounds: " + to_string(index);
  return memberFault(member($type, index), $position.drop_front());
}]>;
def : Function<"LLVM::memberCount", "$type", [{
  isa<LLVMArrayType>($type) ? $type.numElements : size(concat(structMembers($type)))
}]>;
def : Function<"LLVM::member", "$type, $index", [{
  isa<LLVMArrayType>($type) ? $type.getElementType() : structMembers($type)[$index]
}]>;
def : Function<"LLVM::memberAt", "$type, $position", [{
  accumulate($position, $type, [](Type outer, auto index) { return member(outer, index); })
}]>;

def : Check<"LLVMArrayType", [{
  !isa<LLVMVoidType, LLVMLabelType, LLVMMetadataType, LLVMFunctionType, LLVMTokenType>($elementType)
}], "invalid array element type: '${$elementType}'">;
def : Check<"LLVMFunctionType", "!isa<LLVMFunctionType, LLVMMetadataType, LLVMLabelType>($returnType)",
            "invalid function result type: '${$returnType}'">;
def : Function<"LLVM::invalidParameters", "$types",
               "filter($types, [](Type type) { return isa<LLVMVoidType, LLVMFunctionType>(type); })">;
def : Check<"LLVMFunctionType", "invalidParameters($params).empty()",
            "invalid function argument type: '${invalidParameters($params)[0]}'">;
