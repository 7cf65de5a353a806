// Constraints that are used where mlir-tblgen cannot generate code for them.
// REQUIRES: mlir-td
// RUN: not fmt-verify %s 2>&1 | FileCheck %s
include "mlir/IR/AttrTypeBase.td"
include "mlir/IR/OpBase.td"
def My_Dialect : Dialect { let name = "my"; }

// CHECK: error: Missing `cppType` field in Attribute/Type parameter: I64Attr
// CHECK: note: an attribute constraint can only be an argument of an op; as a parameter, use TypeParameter<"::mlir::IntegerAttr", "a description">
def Sized : TypeDef<My_Dialect, "Sized"> { let mnemonic = "sized"; let parameters = (ins I64Attr:$size); }

// CHECK: as a parameter, use OptionalParameter<"::mlir::StringAttr">
def Named : AttrDef<My_Dialect, "Named"> { let mnemonic = "named"; let parameters = (ins OptionalAttr<StrAttr>:$name); }

// CHECK: error: DefaultValuedAttr of type ElementsAttr must have a constBuilder
def Fill : Op<My_Dialect, "fill">, Arguments<(ins DefaultValuedOptionalAttr<ElementsAttr, "{}">:$data)>;
