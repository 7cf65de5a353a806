// A dialect that leaves its default prefix and the text of a type to C++.
include "mlir/IR/AttrTypeBase.td"
include "mlir/IR/OpAsmInterface.td"
include "mlir/IR/OpBase.td"

def Partly : Dialect {
  let name = "partly";
  let useDefaultTypePrinterParser = 1;
}

def Partly_List : TypeDef<Partly, "List"> {
  let mnemonic = "list";
  let parameters = (ins "Type":$element);
  let hasCustomAssemblyFormat = 1;
}

def Partly_ScopeOp
    : Op<Partly, "scope", [DeclareOpInterfaceMethods<OpAsmOpInterface, ["getDefaultDialect"]>]> {
  let regions = (region AnyRegion:$body);
  let assemblyFormat = "$body attr-dict";
}

def Partly_Bytes : Type<Partly_List.predicate>,
                   BuildableType<"::partly::ListType::get($_ctxt, $_builder.getI8Type())">;

def Partly_BytesOp : Op<Partly, "bytes"> {
  let results = (outs Partly_Bytes:$result);
  let assemblyFormat = "attr-dict";
}
