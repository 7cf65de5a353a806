// A dialect that leaves one thing of each kind to C++. hooked.c supplies them all.
include "mlir/IR/OpAsmInterface.td"
include "mlir/IR/OpBase.td"
include "mlir/IR/SymbolInterfaces.td"
include "mlir/Interfaces/InferTypeOpInterface.td"

def Hooked_Dialect : Dialect {
  let name = "hooked";
  let useDefaultAttributePrinterParser = 1;
  let useDefaultTypePrinterParser = 1;
}

class Hooked_Op<string mnemonic, list<Trait> traits = []> : Op<Hooked_Dialect, mnemonic, traits>;

def Hooked_Ratio : AttrDef<Hooked_Dialect, "Ratio", [OpAsmAttrInterface]> {
  let mnemonic = "ratio";
  let parameters = (ins "int64_t":$over, "int64_t":$under);
  let hasCustomAssemblyFormat = 1;
  let genVerifyDecl = 1;
}

def Hooked_Word : TypeDef<Hooked_Dialect, "Word", [OpAsmTypeInterface]> {
  let mnemonic = "word";
  let parameters = (ins "int64_t":$bits);
  let assemblyFormat = "`<` custom<Bytes>($bits) `>`";
  let genVerifyDecl = 1;
}

def Hooked_CastOp : Hooked_Op<"cast"> {
  let arguments = (ins AnyType:$input);
  let results = (outs AnyType:$output);
  let assemblyFormat = [{
    $input attr-dict `:` type($input) custom<IfOther>(type($output), ref(type($input)), "\"into\"")
  }];
}

def Hooked_SumOp : Hooked_Op<"sum", [AttrSizedOperandSegments]> {
  let arguments = (ins Variadic<I32>:$terms, Optional<I32>:$bias);
  let assemblyFormat = "`(` custom<Terms>($terms) `)` (custom<Bias>($bias)^ `biased`)? attr-dict";
}

def Hooked_TableOp : Hooked_Op<"table"> {
  let arguments = (ins VariadicOfVariadic<I32, "sizes">:$rows, DenseI32ArrayAttr:$sizes);
  let assemblyFormat = "custom<Rows>($rows) attr-dict";
}

def Hooked_TryOp : Hooked_Op<"try", [Terminator, NoTerminator]> {
  let regions = (region AnyRegion:$body);
  let successors = (successor AnySuccessor:$handler);
  let assemblyFormat = "custom<Guarded>($body, $handler, attr-dict)";
}

def Hooked_NumberOp : Hooked_Op<"number", [
    DeclareOpInterfaceMethods<OpAsmOpInterface, ["getAsmResultNames"]>]> {
  let arguments = (ins I64Attr:$value);
  let results = (outs I32:$result);
  let hasCustomAssemblyFormat = 1;
  let hasVerifier = 1;
}

def Hooked_WidenOp : Hooked_Op<"widen", [DeclareOpInterfaceMethods<InferTypeOpInterface>]> {
  let arguments = (ins AnyInteger:$input);
  let results = (outs AnyInteger:$output);
  let assemblyFormat = "$input attr-dict `:` type($input)";
}

def Hooked_ScopeOp : Hooked_Op<"scope", [NoTerminator, SingleBlock,
    DeclareOpInterfaceMethods<OpAsmOpInterface, ["getAsmBlockArgumentNames", "getDefaultDialect"]>]> {
  let regions = (region SizedRegion<1>:$body);
  let assemblyFormat = "attr-dict-with-keyword $body";
  let hasRegionVerifier = 1;
}

def Hooked_UseOp : Hooked_Op<"use", [DeclareOpInterfaceMethods<SymbolUserOpInterface>]> {
  let arguments = (ins FlatSymbolRefAttr:$name);
  let assemblyFormat = "$name attr-dict";
}

// Its types and attributes have no mnemonics: the dialect reads them itself.
def Own_Dialect : Dialect {
  let name = "own";
}

def Own_Fixed : TypeDef<Own_Dialect, "Fixed"> {
  let typeName = "own.fixed";
  let parameters = (ins "int64_t":$bits);
}

def Own_Mark : AttrDef<Own_Dialect, "Mark"> {
  let attrName = "own.mark";
  let parameters = (ins StringRefParameter<>:$text);
}

def Own_KeepOp : Op<Own_Dialect, "keep"> {
  let arguments = (ins Own_Fixed:$input, Own_Mark:$mark);
  let assemblyFormat = "$mark `for` $input attr-dict `:` type($input)";
}
