// A dialect of linked records. Three things in it need hooks, which hooks.c supplies: a recursive
// type, a custom directive and a hand-written op.
include "mlir/IR/OpBase.td"

def Chain_Dialect : Dialect {
  let name = "chain";
  let cppNamespace = "::chain";
  let useDefaultTypePrinterParser = 1;
}

def Chain_Record : TypeDef<Chain_Dialect, "Record"> {
  let summary = "a named record";
  let description = [{
    Inside its own fields, a record is written by its name alone:

    ```
    !chain.record<node {i32, !chain.link<!chain.record<node>>}>
    ```
  }];
  let mnemonic = "record";
  let parameters = (ins StringRefParameter<>:$name, ArrayRefParameter<"::mlir::Type">:$fields);
  let hasCustomAssemblyFormat = 1;
}

def Chain_Link : TypeDef<Chain_Dialect, "Link"> {
  let summary = "a pointer that may be null";
  let mnemonic = "link";
  let parameters = (ins "::mlir::Type":$target);
  let assemblyFormat = "`<` $target `>`";
}

class Chain_Op<string mnemonic, list<Trait> traits = []> : Op<Chain_Dialect, mnemonic, traits>;

def Chain_GetOp : Chain_Op<"get"> {
  let summary = "Reads the field that a path of indices leads to";
  let arguments = (ins Chain_Link:$link, DenseI64ArrayAttr:$path);
  let results = (outs AnyType:$value);
  let assemblyFormat = [{
    $link custom<Path>($path) attr-dict `:` qualified(type($link)) `->` type($value)
  }];
}

def Chain_WalkOp : Chain_Op<"walk", [SingleBlock, NoTerminator]> {
  let summary = "Runs its body for each record of a list";
  let arguments = (ins Chain_Link:$head);
  let regions = (region SizedRegion<1>:$body);
  let hasCustomAssemblyFormat = 1;
  let hasVerifier = 1;
}
