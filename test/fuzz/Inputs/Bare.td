// A dialect that includes nothing, so that a fuzzer reaches definitions and their C++ snippets.
class Dialect { string name = "d"; string cppNamespace = "::d"; }
class Pred;
class CPred<code text> : Pred { code predExpr = text; }
class Constraint<code text> { Pred predicate = CPred<text>; string summary = "it"; }
class TypeConstraint<code text> : Constraint<text> { code builderCall = "$_builder.getI32Type()"; }
class Type<code text> : TypeConstraint<text>;
class Variadic<Type base> : TypeConstraint<"true"> { Type baseType = base; }
class AttrConstraint<code text> : Constraint<text>;
class Attr<code text> : AttrConstraint<text> {
  code storageType = "::mlir::IntegerAttr";
  code constBuilderCall = "$_builder.getIntegerAttr($_builder.getIntegerType(32), $0)";
  code defaultValue = "1 + 2";
  bit isOptional = 1;
}
class Trait;
class PredTrait<code text> : Trait { Pred predicate = CPred<text>; string summary = "so"; }
def ins; def outs; def region; def successor;
def D : Dialect;
class Op<list<Trait> given> {
  Dialect opDialect = D;
  string opName = NAME;
  string cppNamespace = "::d";
  list<Trait> traits = given;
  dag regions = (region);
  dag successors = (successor);
}
class AttrOrTypeDef { Dialect dialect = D; string cppClassName = NAME; string mnemonic = NAME; }
class TypeDef : AttrOrTypeDef;
def Wide : Type<"::llvm::isa<::mlir::IntegerType>($_self) && $_self.getIntOrFloatBitWidth() > 8">;
def Box : TypeDef {
  dag parameters = (ins "::llvm::ArrayRef<int64_t>":$sizes, "::mlir::Type":$type);
  string assemblyFormat = "`<` struct(params) `>`";
}
def add : Op<[PredTrait<"llvm::all_of($b.getTypes(), [&](Type t) { return !t.isF32(); })">]> {
  dag arguments = (ins Wide:$a, Variadic<Wide>:$b,
                       Attr<"cast<IntegerAttr>($_self).getInt() >= (1 ? -2 : 0x3)">:$n);
  dag results = (outs Wide:$r);
  string assemblyFormat = "$a (`,` $b^)? (`n` $n^)? attr-dict `:` type($b)";
}
