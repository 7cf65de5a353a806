// Ops with no syntax of their own, each of which states a few rules.
include "mlir/IR/AttrTypeBase.td"
include "mlir/IR/OpBase.td"
include "mlir/IR/SymbolInterfaces.td"
include "mlir/Interfaces/InferTypeOpInterface.td"

def C_Dialect : Dialect {
  let name = "c";
  let cppNamespace = "::checked";
  let useDefaultTypePrinterParser = 1;
}

def C_Box : TypeDef<C_Dialect, "Box"> {
  let mnemonic = "box";
  let parameters = (ins AnyTypeOf<[I32, F32]>:$content);
  let assemblyFormat = "`<` $content `>`";
}

class C_Op<string name, list<Trait> traits = []> : Op<C_Dialect, name, traits>;

// An op that takes and gives anything, so that only its traits matter.
class C_TraitOp<string name, list<Trait> traits> : C_Op<name, traits> {
  let arguments = (ins Variadic<AnyType>:$ins);
  let results = (outs Variadic<AnyType>:$outs);
}

def C_NothingOp : C_Op<"nothing">;

def C_PairOp : C_Op<"pair"> {
  let arguments = (ins I32:$a, AnyFloat:$b);
  let results = (outs AnyInteger:$x, AnyType:$y, Optional<Index>:$z);
}

def C_SegmentsOp : C_Op<"segments", [AttrSizedOperandSegments]> {
  let arguments = (ins I32:$head, Variadic<I32>:$many, Optional<F32>:$maybe);
}

def C_GroupsOp : C_Op<"groups"> {
  let arguments = (ins VariadicOfVariadic<I32, "sizes">:$groups, DenseI32ArrayAttr:$sizes);
}

def C_AttributesOp : C_Op<"attributes"> {
  let arguments = (ins ConfinedAttr<I32Attr, [IntPositive]>:$width, StrAttr:$label,
                       DefaultValuedAttr<I32Attr, "1">:$depth, OptionalAttr<I64Attr>:$extra);
}

def C_PropertyOp : C_Op<"property"> {
  let arguments = (ins ConfinedProp<I64Prop, CPred<"$_self > 0">, "positive">:$count);
}

def C_MatchOp : C_Op<"match", [AllTypesMatch<["a", "b"]>]> {
  let arguments = (ins AnyType:$a, AnyType:$b);
}

def C_MysteryOp : C_Op<"mystery", [PredOpTrait<"the moon is full", CPred<"isMoonFull()">>,
                                   NativeOpTrait<"Lunar">]> {
  let arguments = (ins Type<CPred<"isLunar($_self)">, "lunar type">:$a);
}

def C_RegionsOp : C_Op<"regions", [NoTerminator]> {
  let regions = (region AnyRegion:$first, VariadicRegion<SizedRegion<1>>:$rest);
}

def C_EndOp : C_Op<"end", [Terminator, ParentOneOf<["LoopOp", "::checked::RegionsOp"]>]>;

def C_LoopOp : C_Op<"loop", [SingleBlockImplicitTerminator<"EndOp">, NoRegionArguments]> {
  let regions = (region AnyRegion:$body);
}

def C_JumpOp : C_Op<"jump", [Terminator]> {
  let successors = (successor AnySuccessor:$target);
}

def C_SymbolOp : C_Op<"symbol", [Symbol]>;

def C_InferredOp : C_Op<"inferred", [SameOperandsAndResultType]> {
  let arguments = (ins AnyType:$in);
  let results = (outs AnyType:$out);
}

def C_SameTypeOp : C_TraitOp<"same_type", [SameOperandsAndResultType]>;
def C_SameOperandsOp : C_TraitOp<"same_operands", [SameTypeOperands]>;
def C_SameShapeOp : C_TraitOp<"same_shape", [SameOperandsAndResultShape]>;
def C_SameElementOp : C_TraitOp<"same_element", [SameOperandsAndResultElementType]>;
def C_SameRankOp : C_TraitOp<"same_rank", [SameOperandsAndResultRank]>;
def C_FloatLikeOp : C_TraitOp<"float_like", [ResultsAreFloatLike]>;
def C_ElementwiseOp : C_TraitOp<"elementwise", [Elementwise]>;
def C_BroadcastOp : C_TraitOp<"broadcast", [ResultsBroadcastableShape]>;
