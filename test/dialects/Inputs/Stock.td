include "mlir/IR/OpBase.td"
include "mlir/Interfaces/FunctionInterfaces.td"

def Net_Dialect : Dialect { let name = "net"; }
class Net_Op<string mnemonic, list<Trait> traits = []> : Op<Net_Dialect, mnemonic, traits>;

def AddOp : Net_Op<"add"> {
  let arguments = (ins AnyType:$a, AnyType:$b);
  let results = (outs AnyType:$sum);
  let assemblyFormat = [{
    $a `,` $b attr-dict `:` custom<SameOperandsAndResultType>(type($a), type($b), type($sum))
  }];
}

def NegOp : Net_Op<"neg"> {
  let arguments = (ins AnyType:$a);
  let results = (outs AnyType:$out);
  let assemblyFormat = "$a attr-dict `:` custom<OneType>(type($a), type($out))";
}

def JoinOp : Net_Op<"join"> {
  let arguments = (ins Variadic<AnyType>:$inputs);
  let results = (outs AnyType:$out);
  let assemblyFormat = [{
    $inputs attr-dict `:`
    custom<VariadicSameOperandsAndResultType>(ref($inputs), type($inputs), type($out))
  }];
}

class HandWritten<string mnemonic> : Net_Op<mnemonic> {
  let arguments = (ins Variadic<AnyType>:$inputs, OptionalAttr<I32Attr>:$axis);
  let results = (outs Variadic<AnyType>:$outputs);
  let hasCustomAssemblyFormat = 1;
}
def MixOp : HandWritten<"mix">;
def CallOp : HandWritten<"aten.call">;
def ScopeOp : HandWritten<"aten.scope"> { let regions = (region AnyRegion:$body); }

def GraphOp : Net_Op<"graph", [FunctionOpInterface, IsolatedFromAbove]> {
  let arguments = (ins SymbolNameAttr:$sym_name, TypeAttrOf<FunctionType>:$function_type,
                       OptionalAttr<DictArrayAttr>:$arg_attrs,
                       OptionalAttr<DictArrayAttr>:$res_attrs);
  let regions = (region AnyRegion:$body);
  let hasCustomAssemblyFormat = 1;
}
