// Definitions with a part of every kind, so that a mutated format has much to name.
include "mlir/IR/AttrTypeBase.td"
include "mlir/IR/EnumAttr.td"
include "mlir/IR/OpBase.td"
include "mlir/Interfaces/InferTypeOpInterface.td"

def Roomy_Dialect : Dialect {
  let name = "roomy";
  let cppNamespace = "::roomy";
  let useDefaultAttributePrinterParser = 1;
  let useDefaultTypePrinterParser = 1;
}

def Side : I32EnumAttr<"Side", "side", [I32EnumAttrCase<"left", 0>, I32EnumAttrCase<"right", 1>]>;

def T : TypeDef<Roomy_Dialect, "T"> {
  let mnemonic = "t";
  let parameters = (ins "::mlir::Type":$a, OptionalParameter<"::mlir::Attribute">:$b,
                        DefaultValuedParameter<"int", "3">:$c, OptionalArrayRefParameter<"int">:$d);
  let assemblyFormat = "`<` $a (`,` struct($b, $c)^)? (`[` $d^ `]`) : (`none`)? `>`";
}

def A : AttrDef<Roomy_Dialect, "A"> {
  let mnemonic = "a";
  let parameters = (ins StringRefParameter<>:$a, OptionalParameter<"::mlir::Type">:$b,
                        EnumParameter<Side>:$c, AttributeSelfTypeParameter<"">:$type);
  let assemblyFormat = "`<` params `>`";
}

def Attributes : Op<Roomy_Dialect, "attributes"> {
  let arguments = (ins OptionalAttr<I64Attr>:$a, UnitAttr:$b, DefaultValuedAttr<Side, "Side::left">:$c,
                       OptionalAttr<A>:$d, OptionalAttr<SymbolNameAttr>:$e, OptionalAttr<TypeAttr>:$f,
                       OptionalAttr<DenseI64ArrayAttr>:$g);
  let assemblyFormat = [{
    ($e^)? oilist(`a` $a | `b` $b | `c` $c | `d` qualified($d)) (`f` $f^)? (`g` `` $g^)? attr-dict
  }];
}

def Properties : Op<Roomy_Dialect, "properties"> {
  let arguments = (ins I64Prop:$a, UnitProp:$b, OptionalProp<StringProp>:$c,
                       DefaultValuedProp<BoolProp, "true">:$d, ArrayProp<I32Prop>:$e);
  let assemblyFormat = "$a (`b` $b^)? (`c` $c^)? `\\n` prop-dict attr-dict-with-keyword";
}

def Operands : Op<Roomy_Dialect, "operands", [AttrSizedOperandSegments]> {
  let arguments = (ins Optional<AnyType>:$a, Variadic<Index>:$b, VariadicOfVariadic<I32, "e">:$c,
                       DenseI64ArrayAttr:$d, DenseI32ArrayAttr:$e);
  let results = (outs Variadic<AnyType>:$f);
  let assemblyFormat = [{
    (`a` $a^ `:` type($a))? custom<DynamicIndexList>($b, $d) `(` $c `)` attr-dict
    `:` `[` type($c) `]` (`->` type($f)^)?
  }];
}

def Same : Op<Roomy_Dialect, "same", [SameOperandsAndResultType]> {
  let arguments = (ins AnyType:$a, Variadic<AnyType>:$b);
  let results = (outs AnyType:$c);
  let assemblyFormat = "operands attr-dict `:` functional-type(operands, results)";
}

def Regions : Op<Roomy_Dialect, "regions", [Terminator]> {
  let arguments = (ins Optional<T>:$a);
  let regions = (region AnyRegion:$b, VariadicRegion<AnyRegion>:$c);
  let successors = (successor VariadicSuccessor<AnySuccessor>:$d);
  let assemblyFormat = "(`(` $a^ `:` type($a) `)`)? `[` $d `]` ($b^)? (`c` $c^)? attr-dict";
}
