// The dialect that the tests of the search add their ops, attributes and types to.
include "mlir/IR/AttrTypeBase.td"
include "mlir/IR/EnumAttr.td"
include "mlir/IR/OpAsmInterface.td"
include "mlir/IR/OpBase.td"
include "mlir/IR/Properties.td"
include "mlir/Interfaces/InferTypeOpInterface.td"

def My_Dialect : Dialect {
  let name = "my";
  let cppNamespace = "::my";
  let useDefaultAttributePrinterParser = 1;
  let useDefaultTypePrinterParser = 1;
}

class My_Op<string format, list<Trait> traits = []> : Op<My_Dialect, !tolower(NAME), traits> {
  let assemblyFormat = format;
}

class My_Attr<string format> : AttrDef<My_Dialect, NAME> {
  let mnemonic = !tolower(NAME);
  let assemblyFormat = format;
}

class My_Type<string format> : TypeDef<My_Dialect, NAME> {
  let mnemonic = !tolower(NAME);
  let assemblyFormat = format;
}
