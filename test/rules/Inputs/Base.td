// The dialect to which the tests of rules add their ops, types and attributes.
include "mlir/IR/AttrTypeBase.td"
include "mlir/IR/OpBase.td"

def R : Dialect {
  let name = "r";
  let cppNamespace = "::r";
  let useDefaultAttributePrinterParser = 1;
  let useDefaultTypePrinterParser = 1;
}

// These have a hand-written format.
class R_Op<string name, dag inputs = (ins), dag outputs = (outs), list<Trait> traits = []>
    : Op<R, name, traits> {
  let arguments = inputs;
  let results = outputs;
  let hasCustomAssemblyFormat = 1;
}

class R_Type<string name, string word, dag fields> : TypeDef<R, name> {
  let mnemonic = word;
  let parameters = fields;
  let hasCustomAssemblyFormat = 1;
}

class R_Attr<string name, string word, dag fields> : AttrDef<R, name> {
  let mnemonic = word;
  let parameters = fields;
  let hasCustomAssemblyFormat = 1;
}

// This one has a declarative format.
class R_FormatOp<string name, dag inputs, string format> : Op<R, name> {
  let arguments = inputs;
  let assemblyFormat = format;
}
