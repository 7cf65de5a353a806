include "mlir/IR/OpBase.td"
include "mlir/IR/AttrTypeBase.td"
include "mlir/Interfaces/InferTypeOpInterface.td"
def Loom : Dialect { let name = "loom"; let cppNamespace = "::loom"; }
class Loom_Op<string name, list<Trait> traits = []> : Op<Loom, name, traits>;
class Loom_Type<string name, string word> : TypeDef<Loom, name> { let mnemonic = word; }
class Loom_Attr<string name, string word> : AttrDef<Loom, name> { let mnemonic = word; }
def Loom_MixOp : Loom_Op<"mix"> {
  let arguments = (ins Variadic<AnyType>:$inputs);
  let results = (outs AnyType:$result);
  let hasCustomAssemblyFormat = 1;
}
def Loom_DyeOp : Loom_Op<"dye"> {
  let arguments = (ins I32:$cloth, UnitAttr:$wet, OptionalAttr<StrAttr>:$shade,
                       DefaultValuedAttr<I64Attr, "1">:$dips, OptionalAttr<I32Attr>:$heat);
  let hasCustomAssemblyFormat = 1;
}
def Loom_CutOp : Loom_Op<"cut"> {
  let arguments = (ins I32:$cloth, DenseI64ArrayAttr:$low, DenseI64ArrayAttr:$high,
                       DenseI64ArrayAttr:$by);
  let hasCustomAssemblyFormat = 1;
}
def Loom_PlyOp : Loom_Op<"ply"> {
  let arguments = (ins VariadicOfVariadic<I32, "strands">:$threads, DenseI32ArrayAttr:$strands,
                       ArrayAttr:$twists);
  let hasCustomAssemblyFormat = 1;
}
def Loom_TagOp : Loom_Op<"tag"> {
  let arguments = (ins FlatSymbolRefAttr:$maker, F32Attr:$weight, AnyAttr:$count, TypeAttr:$kind,
                       OptionalAttr<DictionaryAttr>:$care);
  let hasCustomAssemblyFormat = 1;
}
def Loom_GaugeOp : Loom_Op<"gauge"> {
  let arguments = (ins I32Attr:$warp, I32Attr:$weft);
  let hasCustomAssemblyFormat = 1;
}
def Loom_CallOp : Loom_Op<"call"> {
  let arguments = (ins TypeAttrOf<FunctionType>:$signature, OptionalAttr<StrAttr>:$note);
  let hasCustomAssemblyFormat = 1;
}
def Loom_KnotOp : Loom_Op<"knot"> {
  let arguments = (ins Variadic<AnyType>:$ends, I64Attr:$tied, AnyAttr:$kind, BoolProp:$tight);
  let results = (outs AnyType:$result);
  let regions = (region VariadicRegion<AnyRegion>:$loops);
  let hasCustomAssemblyFormat = 1;
}
def Loom_EndOp : Loom_Op<"end", [Terminator]> {
  let arguments = (ins Variadic<AnyType>:$values);
  let assemblyFormat = "attr-dict ($values^ `:` type($values))?";
}
def Loom_RepeatOp : Loom_Op<"repeat", [SingleBlockImplicitTerminator<"EndOp">]> {
  let arguments = (ins Index:$times, Variadic<AnyType>:$starts);
  let results = (outs Variadic<AnyType>:$ends);
  let regions = (region SizedRegion<1>:$body);
  let hasCustomAssemblyFormat = 1;
}
def Loom_FoldOp : Loom_Op<"fold", [SameOperandsAndResultType]> {
  let arguments = (ins AnyType:$input);
  let results = (outs AnyType:$result);
  let regions = (region SizedRegion<1>:$body);
  let hasCustomAssemblyFormat = 1;
}
def Loom_JoinOp : Loom_Op<"join"> {
  let arguments = (ins AnyType:$left, AnyType:$right, DenseI64ArrayAttr:$seams,
                       OptionalAttr<StrAttr>:$label);
  let results = (outs AnyType:$result);
  let assemblyFormat = [{
    $left `,` $right custom<Seams>($seams) `` custom<Labelled>(attr-dict)
    `:` custom<OneType>(type($left), type($right), type($result))
  }];
}
def Loom_BraidOp : Loom_Op<"braid"> {
  let arguments = (ins Variadic<AnyType>:$inputs);
  let results = (outs AnyType:$result);
  let hasCustomAssemblyFormat = 1;
}
def Loom_PatternOp : Loom_Op<"pattern", [IsolatedFromAbove]> {
  let arguments = (ins SymbolNameAttr:$sym_name, TypeAttrOf<FunctionType>:$function_type,
                       OptionalAttr<DictArrayAttr>:$arg_attrs, OptionalAttr<DictArrayAttr>:$res_attrs);
  let regions = (region AnyRegion:$body);
  let hasCustomAssemblyFormat = 1;
}
def Loom_Bolt : Loom_Type<"Bolt", "bolt"> {
  let parameters = (ins OptionalParameter<"std::optional<ArrayRef<int64_t>>">:$sizes, "Type":$fibre);
  let hasCustomAssemblyFormat = 1;
}
def Loom_Yarn : TypeDef<Loom, "Yarn"> {
  let parameters = (ins "bool":$isRaw, "unsigned":$plies);
  let typeName = "loom.yarn";
}
def Loom_WindOp : Loom_Op<"wind"> {
  let results = (outs Loom_Bolt:$bolt, Variadic<Loom_Yarn>:$yarns);
  let hasCustomAssemblyFormat = 1;
}
def Loom_Weave : Loom_Attr<"Weave", "weave"> {
  let parameters = (ins ArrayRefParameter<"Pick">:$picks, "Side":$face);
  let assemblyFormat = "`<` $face `:` $picks `>`";
}
def Loom_DoubleOp : Loom_Op<"double", [DeclareOpInterfaceMethods<InferTypeOpInterface>]> {
  let arguments = (ins AnyInteger:$input);
  let results = (outs AnyInteger:$result);
  let assemblyFormat = "$input attr-dict `:` type($input)";
}
def Loom_SeamOp : Loom_Op<"seam"> {
  let arguments = (ins AnyInteger:$cloth, I64Attr:$bit, OptionalAttr<FlatSymbolRefAttr>:$like);
  let assemblyFormat = "$cloth `at` $bit (`like` $like^)? attr-dict `:` type($cloth)";
  let hasVerifier = 1;
}
