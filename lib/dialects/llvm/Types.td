// The types of the llvm dialect, and the questions that its constraints ask of them.

def : CxxType<"llvm", "LLVMVoidType", "void">;
def : CxxType<"llvm", "LLVMTokenType", "token">;
def : CxxType<"llvm", "LLVMLabelType", "label">;
def : CxxType<"llvm", "LLVMMetadataType", "metadata">;

// ptr, or i32
def : Rule<"PrettyLLVMType", "$type", [{
  (print-if("dropsPrefix($type)") unprefixed($type) | $type)
}]>;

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
  isOfDialect($type, "llvm") && isa<LLVM::LLVMPPCFP128Type>($type)
}]>;

def : Function<"LLVM::isCompatibleVectorType", "$type", [{
  if (!isa<VectorType>($type) || $type.getRank() != 1)
    return false;
  auto element = $type.getElementType();
  return element.isSignlessInteger() || isCompatibleFloatingPointType(element) ||
         isOfDialect(element, "llvm") && isa<LLVM::LLVMPointerType>(element) ||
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

def : Function<"isa<LLVM::PointerElementTypeInterface>", "",
               "hasTrait($_self, 'PointerElementTypeInterface')">;

// Whether memory can hold a value of the type.
def : Function<"LLVM::hasValues", "$type", [{
  !isa<LLVMVoidType, LLVMLabelType, LLVMMetadataType, LLVM::LLVMFunctionType, LLVMTokenType>($type)
}]>;

def : Function<"LLVM::isLoadableType", "$type", [{
  if (isa<LLVM::LLVMStructType>($type))
    return structMembers($type) != nullptr;
  if (isa<LLVM::LLVMTargetExtType>($type))
    return $type.getExtTypeName().starts_with("spirv.") ||
           $type.getExtTypeName() == "aarch64.svcount";
  return isCompatibleOuterType($type) && hasValues($type);
}]>;

def : Function<"LLVM::getVectorNumElements", "$type", "cast<VectorType>($type).getNumElements()">;
def : Function<".getKnownMinValue", "", "$_self">;

// Other dialects build pointers without including their definition.
def : Function<"LLVM::LLVMPointerType::get", "$context, $addressSpace",
               "parseType('!llvm.ptr<' + to_string($addressSpace) + '>')">;

def : Function<"LLVM::getValAndBoolStructType", "$type",
               "parseType('!llvm.struct<(' + to_string($type) + ', i1)>')">;

// These go by partOf(), since a file of ops does not include the definitions of the types.
def : Function<"LLVM::arrayLength", "$type", "partOf($type, 'numElements').getInt()">;
def : Function<"LLVM::arrayElement", "$type", "partOf($type, 'elementType').getValue()">;

// Why `position` leads to no member of the aggregate `type`, or else nothing.
def : Function<"LLVM::memberFault", "$type, $position", [{
  if ($position.empty())
    return "";
  if (!isa<LLVM::LLVMArrayType, LLVM::LLVMStructType>($type))
    return "expected LLVM IR structure/array type, got: '" + to_string($type) + "'";
  auto index = $position[0];
  if (index < 0 || index >= memberCount($type))
    return "position out of bounds: " + to_string(index);
  return memberFault(member($type, index), $position.drop_front());
}]>;
def : Function<"LLVM::memberCount", "$type", [{
  isa<LLVM::LLVMArrayType>($type) ? arrayLength($type) : size(concat(structMembers($type)))
}]>;
def : Function<"LLVM::member", "$type, $index", [{
  isa<LLVM::LLVMArrayType>($type) ? arrayElement($type) : structMembers($type)[$index]
}]>;
def : Function<"LLVM::memberAt", "$type, $position", [{
  accumulate($position, $type, [](Type outer, auto index) { return member(outer, index); })
}]>;

def : Check<"LLVMArrayType", "hasValues($elementType)", "invalid array element type: '${$elementType}'">;
def : Check<"LLVMFunctionType",
            "!isa<LLVM::LLVMFunctionType, LLVMMetadataType, LLVMLabelType>($returnType)",
            "invalid function result type: '${$returnType}'">;
def : Function<"LLVM::invalidParameters", "$types", [{
  filter($types, [](Type type) { return isa<LLVMVoidType, LLVM::LLVMFunctionType>(type); })
}]>;
def : Check<"LLVMFunctionType", "invalidParameters($params).empty()",
            "invalid function argument type: '${invalidParameters($params)[0]}'">;
