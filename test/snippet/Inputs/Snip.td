// The types, attributes and ops that the scripts in this folder look at.
include "mlir/IR/AttrTypeBase.td"
include "mlir/IR/BuiltinTypeInterfaces.td"
include "mlir/IR/EnumAttr.td"
include "mlir/IR/OpBase.td"

def Snip_Dialect : Dialect {
  let name = "snip";
  let cppNamespace = "::demo::snip";
  let useDefaultTypePrinterParser = 1;
  let useDefaultAttributePrinterParser = 1;
}

def Snip_Sized : TypeInterface<"SizedType"> {
  let cppNamespace = "::demo::snip";
  let methods = [InterfaceMethod<"", "int64_t", "getBytes", (ins "int64_t":$unit)>];
}

// !snip.box<i32>
def Snip_BoxType : TypeDef<Snip_Dialect, "Box", [NativeTypeTrait<"Boxed">]> {
  let mnemonic = "box";
  let parameters = (ins "::mlir::Type":$content);
  let assemblyFormat = "`<` $content `>`";
  let builders = [TypeBuilder<(ins), [{ return $_get($_ctxt, IndexType::get($_ctxt)); }]>];
  let extraClassDeclaration = [{
    static constexpr int kTag = 7;
    int getDepth() const {
      if (auto inner = ::llvm::dyn_cast<BoxType>(getContent()))
        return inner.getDepth() + 1;
      return 1;
    }
    int getKindNumber() const { return 1; }
    int inCpp() const;
  }];
}

// !snip.row<4 x i8>
def Snip_RowType : TypeDef<Snip_Dialect, "Row", [Snip_Sized, ShapedTypeInterface]> {
  let mnemonic = "row";
  let parameters = (ins "int64_t":$length, "::mlir::Type":$element_type);
  let assemblyFormat = "`<` $length `x` $element_type `>`";
  let extraClassDeclaration = [{
    bool hasRank() const { return true; }
    ::llvm::SmallVector<int64_t> getShape() const { return {getLength()}; }
    int64_t getBytes(int64_t unit) const;
    int getKindNumber() const { return 2; }
  }];
  let extraClassDefinition = [{
    int64_t $cppClass::getBytes(int64_t unit) const {
      assert(unit > 0 && "a unit has bits");
      int64_t bits = getLength() * getElementType().getIntOrFloatBitWidth();
      if (bits % unit)
        return bits / unit + 1;
      return bits / unit;
    }
  }];
}

def Snip_Color : I32EnumAttr<"Color", "a color", [
    I32EnumAttrCase<"Red", 1, "red">, I32EnumAttrCase<"Green", 4, "green">]> {
  let cppNamespace = "::demo::snip";
}

// #snip.tag<"a">
def Snip_TagAttr : AttrDef<Snip_Dialect, "Tag"> {
  let mnemonic = "tag";
  let parameters = (ins StringRefParameter<>:$label);
  let assemblyFormat = "`<` $label `>`";
}

def Snip_SourceOp : Op<Snip_Dialect, "source"> {
  let arguments = (ins I64Attr:$seed);
  let results = (outs AnyType:$first, AnyType:$second);
}

def Snip_EndOp : Op<Snip_Dialect, "end", [Terminator]> {
  let successors = (successor VariadicSuccessor<AnySuccessor>:$targets);
}

def Snip_SubjectOp : Op<Snip_Dialect, "subject", [NativeOpTrait<"Marked">]> {
  let arguments = (ins AnyType:$lhs, Variadic<AnyType>:$rest, Snip_Color:$color,
                       OptionalAttr<StrAttr>:$note);
  let results = (outs AnyType:$out);
  let regions = (region AnyRegion:$body);
  let extraClassDeclaration = [{
    size_t getArity() { return 1 + getRest().size(); }
  }];
}
