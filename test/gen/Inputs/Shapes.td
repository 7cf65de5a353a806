// One format for each shape of rule, and definitions for which there can be no example.
include "mlir/IR/EnumAttr.td"
include "mlir/IR/OpBase.td"

def Shapes_Dialect : Dialect {
  let name = "shapes";
  let summary = "Formats of all shapes";
  let useDefaultAttributePrinterParser = 1;
  let useDefaultTypePrinterParser = 1;
}

class Shapes_Op<string mnemonic, list<Trait> traits = []> : Op<Shapes_Dialect, mnemonic, traits>;

def Shapes_Side : I32EnumAttr<"Side", "a side", [
  I32EnumAttrCase<"Left", 0, "left">, I32EnumAttrCase<"FarRight", 1, "far-right">]>;

def Shapes_Box : TypeDef<Shapes_Dialect, "Box"> {
  let summary = "a box";
  let mnemonic = "box";
  let parameters = (ins "::mlir::Type":$content, DefaultValuedParameter<"int", "0">:$rows,
                        DefaultValuedParameter<"int", "0">:$columns);
  let assemblyFormat = "`<` $content (`,` struct($rows, $columns)^)? `>`";
}

def Shapes_Sizes : AttrDef<Shapes_Dialect, "Sizes"> {
  let mnemonic = "sizes";
  let parameters = (ins ArrayRefParameter<"int64_t">:$values);
  let assemblyFormat = "`<` $values `>`";
}

def Shapes_CallOp : Shapes_Op<"call"> {
  let summary = "Calls with `arguments`";
  let description = [{
    The first paragraph.

    ```mlir
    shapes.call()
      indented
    ```
  }];
  let arguments = (ins Variadic<AnyType>:$inputs);
  let results = (outs AnyType:$output);
  let assemblyFormat = "`(` $inputs `)` attr-dict `:` functional-type($inputs, $output)";
}

def Shapes_ClausesOp : Shapes_Op<"clauses"> {
  let arguments = (ins UnitAttr:$fast, Optional<I32>:$limit, OptionalAttr<AffineMapAttr>:$order);
  let assemblyFormat = "oilist(`fast` $fast | `limit` $limit | `order` $order) attr-dict-with-keyword";
}

def Shapes_GenericOp : Shapes_Op<"generic"> {
  let arguments = (ins Shapes_Box:$box);
}

def Shapes_GreedyOp : Shapes_Op<"greedy"> {
  let arguments = (ins Variadic<I32>:$list, I32:$last);
  let assemblyFormat = "`(` $list `,` $last `)` attr-dict";
}

def Shapes_HookedOp : Shapes_Op<"hooked"> {
  let arguments = (ins AnyType:$input);
  let results = (outs AnyType:$output);
  let assemblyFormat = "$input attr-dict `:` custom<OneType>(type($input), type($output))";
}

def Shapes_TurnOp : Shapes_Op<"turn"> {
  let arguments = (ins Shapes_Side:$side, Optional<I32>:$by);
  let assemblyFormat = "$side (`by` $by^):(`fully`)? attr-dict";
  let hasVerifier = 1;
}
