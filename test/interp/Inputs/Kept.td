// A dialect whose types and attributes mostly lack the hooks for their syntax.
include "mlir/IR/BuiltinAttributeInterfaces.td"
include "mlir/IR/BuiltinTypeInterfaces.td"
include "mlir/IR/OpBase.td"

def Loom : Dialect {
  let name = "loom";
  let cppNamespace = "::loom";
  let useDefaultAttributePrinterParser = 1;
  let useDefaultTypePrinterParser = 1;
  let extraClassDeclaration = [{
    Attribute parseAttribute(DialectAsmParser &parser, Type type) const override;
  }];
}

let hasCustomAssemblyFormat = 1 in {
  def Cloth : TypeDef<Loom, "Cloth"> { let mnemonic = "cloth"; }
  def Yarn : TypeDef<Loom, "Yarn", [MemRefElementTypeInterface]> { let mnemonic = "yarn"; }
  def Weave : AttrDef<Loom, "Weave", [MemRefLayoutAttrInterface]> { let mnemonic = "weave"; }
  def Dye : AttrDef<Loom, "Dye", [TypedAttrInterface]> { let mnemonic = "dye"; }
  def Knot : AttrDef<Loom, "Knot"> { let mnemonic = "knot"; }
  def Motif : AttrDef<Loom, "Motif"> {
    let mnemonic = "motif";
    let genMnemonicAlias = 1;
  }
}

// These are declarative, but hold what is not.
def Hem : AttrDef<Loom, "Hem"> {
  let mnemonic = "hem";
  let parameters = (ins "unsigned":$width, Knot:$knot);
  let assemblyFormat = "`<` $width `,` $knot `>`";
}
def Seam : AttrDef<Loom, "Seam"> {
  let mnemonic = "seam";
  let parameters = (ins "unsigned":$length, Hem:$hem);
  let assemblyFormat = "`<` $length `,` $hem `>`";
}
def Label : AttrDef<Loom, "Label"> {
  let mnemonic = "label";
  let parameters = (ins "::mill::MarkAttr":$mark);
  let assemblyFormat = "`<` $mark `>`";
}

// Only C++ knows its type.
def Count : AttrDef<Loom, "Count", [TypedAttrInterface]> {
  let mnemonic = "count";
  let parameters = (ins "unsigned":$threads);
  let assemblyFormat = "`<` $threads `>`";
  let extraClassDeclaration = "mlir::Type getType();";
}

def FoldOp : Op<Loom, "fold"> {
  let arguments = (ins Cloth:$cloth);
  let assemblyFormat = "$cloth attr-dict `:` type($cloth)";
}
def JoinOp : Op<Loom, "join", [SameTypeOperands]> {
  let arguments = (ins AnyType:$left, AnyType:$right);
}
def StainOp : Op<Loom, "stain"> { let arguments = (ins TypedAttrInterface:$value); }
def MixOp : Op<Loom, "mix", [AllTypesMatch<["value", "result"]>]> {
  let arguments = (ins TypedAttrInterface:$value);
  let results = (outs AnyType:$result);
  let assemblyFormat = "$value attr-dict";
}
def SewOp : Op<Loom, "sew"> {
  let arguments = (ins Hem:$hem);
  let assemblyFormat = "$hem attr-dict";
}
