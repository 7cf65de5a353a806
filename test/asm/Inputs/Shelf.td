// A type and an attribute whose syntax is written in C.
include "mlir/IR/AttrTypeBase.td"
include "mlir/IR/OpAsmInterface.td"

def Shelf_Dialect : Dialect {
  let name = "shelf";
  let useDefaultAttributePrinterParser = 1;
  let useDefaultTypePrinterParser = 1;
}

def Shelf_Struct : TypeDef<Shelf_Dialect, "Struct"> {
  let mnemonic = "struct";
  let parameters = (ins "::mlir::StringAttr":$name, "::mlir::Type":$body);
  let hasCustomAssemblyFormat = 1;
}

def Shelf_Blob : AttrDef<Shelf_Dialect, "Blob"> {
  let mnemonic = "blob";
  let parameters = (ins ResourceHandleParameter<"BlobHandle">:$handle);
  let hasCustomAssemblyFormat = 1;
}
