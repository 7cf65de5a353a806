include "mlir/IR/OpBase.td"

def List_Dialect : Dialect { let name = "list"; }

class List_Op<string mnemonic, Type value, string rest> : Op<List_Dialect, mnemonic> {
  let arguments = (ins Variadic<value>:$values, DenseI64ArrayAttr:$integers);
  let assemblyFormat = "custom<DynamicIndexList>($values, $integers" # rest # ") attr-dict";
}

def PlainOp : List_Op<"plain", Index, "">;
def TypedOp : List_Op<"typed", AnyType, ", type($values)">;
def RoundOp : List_Op<"round", Index, [{, "{}", "::mlir::AsmParser::Delimiter::Paren"}]>;
def AngleOp : List_Op<"angle", AnyType, [{, type($values), "AsmParser::Delimiter::LessGreater"}]>;

def ScalableOp : List_Op<"scalable", AnyType, ", $flags, type($values)"> {
  let arguments = (ins Variadic<AnyType>:$values, DenseI64ArrayAttr:$integers,
                       DenseBoolArrayAttr:$flags);
}

def ShapeOp : Op<List_Dialect, "shape"> {
  let arguments = (ins DenseI64ArrayAttr:$sizes);
  let assemblyFormat = "custom<DimensionList>($sizes) attr-dict";
}
