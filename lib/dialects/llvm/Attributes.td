// The attributes of the llvm dialect, most of which are debug information.
include "Dwarf.td"

// #llvm.constant_range<i32, 0, 12>
def : AttrSyntax<"ConstantRangeAttr", [{
  let($type, "qualified($lower).getType()")
  `<` type($type) `,` custom<Bound>($lower, $type) `,` custom<Bound>($upper, $type) `>`
}]>;
def : Rule<"Bound", "$bound, $type", [{
  ( if("$type.isInteger(1)") let($number, "qualified($bound).getValue().isZero() ? 0 : -1")
    int($number) set(qualified($bound), "IntegerAttr::get($type, $number)")
  | if("!$type.isInteger(1)") typed($bound, $type))
}]>;

// {<#int, 0>, <#int, 4>}
def : ParameterSyntax<"LLVM_TBAAMemberAttrArray", [{ `{` `` each($value) `` `}` }]>;

// DW_TAG_member
def : Rule<"DwarfName", "$number, $prefix, $names, $first, $noun", [{
  let($name, "$prefix + $names[$number - $first]") keyword($name)
  if("$name.starts_with($prefix) && contains($names, $name.substr($prefix.size()))",
     "invalid debug info debug info ${$noun} name: ${$name}")
  set($number, "index_of($names, $name.substr($prefix.size())) + $first")
}]>;
def : ParameterSyntax<"LLVM_DITagParameter", [{
  custom<DwarfName>($value, "'DW_TAG_'", "dwarfTags()", "0", "'tag'")
}]>;
def : ParameterSyntax<"LLVM_DIEncodingParameter", [{
  custom<DwarfName>($value, "'DW_ATE_'", "dwarfEncodings()", "1", "'encoding'")
}]>;
def : ParameterSyntax<"LLVM_DILanguageParameter", [{
  custom<DwarfName>($value, "'DW_LANG_'", "dwarfLanguages()", "1", "'language'")
}]>;
def : ParameterSyntax<"LLVM_DICallingConventionParameter", [{
  custom<DwarfName>($value, "'DW_CC_'", "dwarfConventions()", "1", "'calling convention'")
}]>;
def : ParameterSyntax<"LLVM_DIOperationEncodingParameter", [{
  custom<DwarfName>($value, "'DW_OP_'", "dwarfOperations()", "1", "'operation encoding'")
}]>;

// 16, DW_ATE_signed
def : Rule<"ExpressionArg", "$opcode, $arguments", [{
  each(( if("$_index > 0 && dwarfOperations()[$opcode - 1] == 'LLVM_convert'")
         custom<DwarfName>($arguments, "'DW_ATE_'", "dwarfEncodings()", "1", "'encoding'")
       | int($arguments)))
}]>;

// The base classes of attributes, which only C++ defines.

def : Function<"isa<LLVM::DIVariableAttr>", "",
               "isa<DILocalVariableAttr, DIGlobalVariableAttr>($_self)">;
def : Function<"isa<LLVM::DITypeAttr>", "", [{
  isa<DINullTypeAttr, DIBasicTypeAttr, DICompositeTypeAttr, DIDerivedTypeAttr, DIStringTypeAttr,
      DISubroutineTypeAttr>($_self)
}]>;
def : Function<"isa<LLVM::DILocalScopeAttr>", "",
               "isa<DILexicalBlockAttr, DILexicalBlockFileAttr, DISubprogramAttr>($_self)">;
def : Function<"isa<LLVM::DIScopeAttr>", "", [{
  isa<DILocalScopeAttr, DICommonBlockAttr, DICompileUnitAttr, DICompositeTypeAttr, DIFileAttr,
      DIModuleAttr, DINamespaceAttr>($_self)
}]>;
def : Function<"isa<LLVM::DINodeAttr>", "", [{
  isa<DIScopeAttr, DITypeAttr, DIVariableAttr, DIAnnotationAttr, DIGenericSubrangeAttr,
      DIImportedEntityAttr, DILabelAttr, DISubrangeAttr>($_self)
}]>;
def : Function<"isa<LLVM::TBAANodeAttr>", "", "isa<TBAATypeDescriptorAttr, TBAARootAttr>($_self)">;
