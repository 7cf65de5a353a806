// A small dialect of counters: one type, one enum and four ops.
include "mlir/IR/EnumAttr.td"
include "mlir/IR/OpBase.td"

def Tally_Dialect : Dialect {
  let name = "tally";
  let cppNamespace = "::tally";
  let useDefaultTypePrinterParser = 1;
}

def Tally_Counter : TypeDef<Tally_Dialect, "Counter"> {
  let summary = "a counter";
  let mnemonic = "counter";
  let parameters = (ins "unsigned":$bits);
  let assemblyFormat = "`<` $bits `>`";
}

def Tally_Overflow : I32EnumAttr<"Overflow", "what happens past the largest count", [
  I32EnumAttrCase<"Wrap", 0, "wrap">,
  I32EnumAttrCase<"Saturate", 1, "saturate">
]> {
  let cppNamespace = "::tally";
}

class Tally_Op<string mnemonic> : Op<Tally_Dialect, mnemonic>;

// asmform: allow(typed-string)
def Tally_NewOp : Tally_Op<"new"> {
  let summary = "Makes a counter";
  let arguments = (ins StrAttr:$label, DefaultValuedAttr<I64Attr, "0">:$start);
  let results = (outs Tally_Counter:$counter);
  let assemblyFormat = "$label (`from` $start^)? attr-dict `:` qualified(type($counter))";
}

def Tally_AddOp : Tally_Op<"add"> {
  let summary = "Adds amounts to a counter";
  let arguments = (ins Tally_Overflow:$overflow, Tally_Counter:$counter, Variadic<I32>:$amounts);
  let assemblyFormat = [{
    $overflow $counter `[` $amounts `]` attr-dict `:` qualified(type($counter))
  }];
}

def Tally_ReadOp : Tally_Op<"read"> {
  let summary = "Reads a counter";
  let arguments = (ins Tally_Counter:$counter, UnitAttr:$reset);
  let results = (outs I32:$count);
  let assemblyFormat = "$counter (`reset` $reset^)? attr-dict `:` qualified(type($counter))";
}

def Tally_ReportOp : Tally_Op<"report"> {
  let summary = "Shows a count";
  let arguments = (ins I32:$count);
  let assemblyFormat = "$count attr-dict";
}
