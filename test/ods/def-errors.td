// Attributes and types that mlir-tblgen refuses for something other than their format.
// RUN: not fmt-verify -w %s -I %S/../format/Inputs 2>&1 | FileCheck %s
include "TestDialect.td"

// CHECK: [[# @LINE + 1]]:5: error: all parameters must have a name
def Unnamed : Test_Type {
  let parameters = (ins "int");
}

// CHECK: [[# @LINE + 2]]:43: error: two parameters have the same name 'a'
def Twice : Test_Type {
  let parameters = (ins "int":$a, "bool":$a);
}

// CHECK: [[# @LINE + 2]]:28: error: Parameters DAG arguments must be either strings or defs
def Number : Test_Type {
  let parameters = (ins 1:$a);
}

// CHECK: [[# @LINE + 2]]:36: error: Missing `cppType` field in Attribute/Type parameter: AnyRegion
def NoCppType : Test_Type {
  let parameters = (ins AnyRegion:$a);
}

// CHECK: [[# @LINE + 2]]:42: error: Using a raw APInt parameter without a custom comparator is not supported
def RawInteger : Test_Type {
  let parameters = (ins "::llvm::APInt":$a);
}

// CHECK: [[# @LINE + 1]]:5: error: cannot specify both 'assemblyFormat' and 'hasCustomAssemblyFormat'
def Both : Test_Type {
  let assemblyFormat = "`x`";
  let hasCustomAssemblyFormat = 1;
}

// CHECK: [[# @LINE + 1]]:5: error: must specify either 'assemblyFormat' or 'hasCustomAssemblyFormat' when 'mnemonic' is set
def Neither : Test_Type {
  let parameters = (ins "int":$a);
}

// CHECK: [[# @LINE + 1]]:5: error: 'assemblyFormat' or 'hasCustomAssemblyFormat' can only be used when 'mnemonic' is set
def NoMnemonic : Test_Type {
  let mnemonic = ?;
  let typeName = "test.no_mnemonic";
  let assemblyFormat = "`x`";
}

// CHECK: [[# @LINE + 1]]:5: error: 'assemblyFormat' requires 'genAccessors' to be true
def NoAccessors : Test_Type {
  let assemblyFormat = "`x`";
  let genAccessors = 0;
}

// This is fine.
def WideInteger : Test_Type {
  let parameters = (ins APIntParameter<"">:$a);
  let assemblyFormat = "`<` $a `>`";
}
// CHECK-NOT: error:
