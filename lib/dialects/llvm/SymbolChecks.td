// What the C++ verifiers check of the llvm dialect's symbols, and of the ops that refer to them.

def : Function<"LLVM::symbolOf", "$op, $attribute",
               "lookupNearestSymbolFrom($op, $op.getAttr($attribute))">;
def : Function<"LLVM::isOneOf", "$op, $names",
               "$op != nullptr && contains($names, $op.getName().getStringRef())">;

// The function type of a function, an ifunc or an alias.
def : Function<"LLVM::signatureOf", "$op", [{
  $op.getAttr(isOp($op, "llvm.func") ? "function_type"
              : isOp($op, "llvm.mlir.ifunc") ? "i_func_type" : "alias_type").getValue()
}]>;

// Calls.

def : Function<"LLVM::mismatchAt", "$given, $wanted", [{
  index_of(map_range(range($wanted.size()), [](auto i) { return $given[i] == $wanted[i]; }), false)
}]>;

def : Function<"LLVM::variadicFault", "$type, $inputs, $outputs", [{
  if ($type == nullptr)
    return "";
  if (!$type.getVarArg())
    return "expected var_callee_type to be a variadic function type";
  auto wanted = $type.getParams();
  if (wanted.size() > $inputs.size())
    return "expected var_callee_type to have at most " + to_string($inputs.size()) + " parameters";
  auto at = mismatchAt($inputs, wanted);
  if (at >= 0)
    return "var_callee_type parameter type mismatch: " + quoted(wanted[at]) + " != " +
           quoted($inputs[at]);
  if (resultsOf($type) == $outputs)
    return "";
  return $outputs.empty() ? "expected var_callee_type to return void"
                          : "var_callee_type return type mismatch: " +
                                quoted($type.getReturnType()) + " != " + quoted($outputs[0]);
}]>;

def : Function<"LLVM::callFault", "$type, $inputs, $outputs", [{
  auto wanted = $type.getParams();
  if ($type.getVarArg() ? $inputs.size() < wanted.size() : $inputs.size() != wanted.size())
    return "incorrect number of operands (" + to_string($inputs.size()) + ") for " +
           ($type.getVarArg() ? "varargs callee (expecting at least: " : "callee (expecting: ") +
           to_string(wanted.size()) + ")";
  auto at = mismatchAt($inputs, wanted);
  if (at >= 0)
    return "operand type mismatch for operand " + to_string(at) + ": " + quoted($inputs[at]) +
           " != " + quoted(wanted[at]);
  if (resultsOf($type) == $outputs)
    return "";
  if ($outputs.empty())
    return "expected function call to produce a value";
  return resultsOf($type).empty()
             ? "calling function with void result must not produce values"
             : "result type mismatch: " + quoted($outputs[0]) + " != " +
                   quoted($type.getReturnType());
}]>;

def : Function<"LLVM::calleeFault", "$op, $inputs, $outputs", [{
  auto callee = symbolOf($op, "callee");
  auto name = "'" + $op.getAttr("callee").getValue() + "'";
  if (callee == nullptr)
    return name + " does not reference a symbol in the current scope";
  if (!isOneOf(callee, {"llvm.func", "llvm.mlir.ifunc", "llvm.mlir.alias"}))
    return name + " does not reference a valid LLVM function or IFunc";
  auto type = signatureOf(callee);
  if (!isa<LLVM::LLVMFunctionType>(type))
    return "callee does not have a functional type: " + quoted(type);
  if (type.getVarArg() && !$op.hasAttr("var_callee_type"))
    return "missing var_callee_type attribute for vararg call";
  return callFault(type, $inputs, $outputs);
}]>;

def : Check<"llvm.call llvm.invoke", "qualified($callee) || !$callee_operands.empty()",
            "must have either a `callee` attribute or at least an operand">;
def : Faultless<"llvm.call llvm.invoke",
                "variadicFault($var_callee_type, type($callee_operands).drop_front(!$callee), "
                "type(results))">;
def : Check<"llvm.call_intrinsic", "$intrin.starts_with('llvm.')",
            "intrinsic name must start with 'llvm.'">;
let namesOp = 0 in
def : Check<"llvm.call llvm.invoke llvm.call_intrinsic llvm.intr.assume",
            "$op_bundle_sizes.size() == ($op_bundle_tags ? $op_bundle_tags.size() : 0)",
            "expected ${$op_bundle_sizes.size()} operand bundle tags, but actually got "
            "${$op_bundle_tags ? $op_bundle_tags.size() : 0}">;
def : Check<"llvm.call", "$callee || isa<LLVM::LLVMPointerType>(type($callee_operands)[0])",
            "indirect call expects a pointer as callee: '${type($callee_operands)[0]}'">;
def : Faultless<"llvm.call",
                "($callee ? calleeFault($_op, type($callee_operands), type(results)) : '')">;

// Addresses.

def : Check<"llvm.mlir.addressof", [{
  isOneOf(symbolOf($_op, "global_name"),
          {"llvm.mlir.global", "llvm.mlir.alias", "llvm.func", "llvm.mlir.ifunc"})
}], "must reference a global defined by 'llvm.mlir.global', 'llvm.mlir.alias' or 'llvm.func' or "
    "'llvm.mlir.ifunc'">;
def : Check<"llvm.mlir.addressof", [{
  auto global = symbolOf($_op, "global_name");
  return !isOp(global, "llvm.mlir.global") ||
         global.getAttr("addr_space").getInt() == type($res).getAddressSpace();
}], "pointer address space must match address space of the referenced global or alias">;
def : Check<"llvm.dso_local_equivalent",
            "isOneOf(symbolOf($_op, 'function_name'), {'llvm.func', 'llvm.mlir.alias'})",
            "must reference a global defined by 'llvm.func' or 'llvm.mlir.alias'">;

// Definitions. The op for functions goes by its def, since their type is called llvm.func too.

def : Function<"LLVM::linkageOf", "$op", "stringifyLinkage($op.getAttr('linkage').linkage)">;

def : Check<"llvm.mlir.global", [{
  !isa<LLVMVoidType, LLVMTokenType, LLVMMetadataType, LLVMLabelType>($global_type) &&
  isCompatibleOuterType($global_type) || hasTrait($global_type, "PointerElementTypeInterface")
}], "expects type to be a valid element type for an LLVM global">;
def : Check<"llvm.mlir.global",
            "!isa_and_nonnull<StringAttr>($value) || isTextType($global_type, $value)",
            "requires an i8 array type of the length equal to that of the string attribute">;
def : Check<"llvm.mlir.global",
            "linkageOf($_op) != 'appending' || isa<LLVM::LLVMArrayType>($global_type)",
            "expected array type for 'appending' linkage">;
let namesOp = 0 in {
def : Check<"llvm.mlir.global LLVM_LLVMFuncOp",
            "!$comdat || isOneOf(symbolOf($_op, 'comdat'), {'llvm.comdat_selector'})",
            "expected comdat symbol">;
def : Check<"llvm.mlir.global", "$alignment == nullptr || isPowerOf2_64($alignment)",
            "alignment attribute is not a power of 2">;
}

def : Function<"LLVM::initializerFault", "$region, $type", [{
  if ($region.empty())
    return "";
  auto returned = $region.front().getTerminator().getOperandTypes();
  if (returned.empty())
    return "initializer region cannot return void";
  return returned[0] == $type ? "" : "initializer region type " + quoted(returned[0]) +
                                     " does not match global type " + quoted($type);
}]>;
def : Faultless<"llvm.mlir.global", "initializerFault($initializer, $global_type)">;
def : Check<"llvm.mlir.global", "$initializer.empty() || !$value",
            "cannot have both initializer value and region">;

def : Check<"LLVM_LLVMFuncOp",
            "linkageOf($_op) != 'common'", "functions cannot have 'common' linkage">;
def : Check<"LLVM_LLVMFuncOp",
            "!$body.empty() || contains({'external', 'extern_weak'}, linkageOf($_op))",
            "external functions must have 'external' or 'extern_weak' linkage">;
let namesOp = 0 in
def : Check<"LLVM_LLVMFuncOp",
            "$body.empty() || !$_op.hasAttr('no_inline') || !$_op.hasAttr('always_inline')",
            "no_inline and always_inline attributes are incompatible">;
