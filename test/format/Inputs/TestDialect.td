// The dialect that the tests of formats add their ops, attributes and types to.
include "mlir/IR/AttrTypeBase.td"
include "mlir/IR/BuiltinAttributeInterfaces.td"
include "mlir/IR/OpBase.td"
include "mlir/Interfaces/InferTypeOpInterface.td"

def Test_Dialect : Dialect {
  let name = "test";
  let cppNamespace = "::test";
}

class Test_Op<list<Trait> traits = []> : Op<Test_Dialect, !tolower(NAME), traits>;

class Test_Type : TypeDef<Test_Dialect, NAME> {
  let mnemonic = !tolower(NAME);
}

class Test_Attr : AttrDef<Test_Dialect, NAME> {
  let mnemonic = !tolower(NAME);
}
