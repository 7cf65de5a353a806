include "mlir/IR/OpBase.td"
include "mlir/IR/EnumAttr.td"
include "mlir/IR/SymbolInterfaces.td"

def Kiln : Dialect {
  let name = "kiln";
  let useDefaultAttributePrinterParser = 1;
#ifdef STRICT
  let useStrictPropertiesInAssemblyFormat = 1;
#endif
}

def Glaze : I32Enum<"Glaze", "glaze", [I32EnumCase<"Matt", 0, "matt">, I32EnumCase<"Gloss", 1, "gloss">]>;
def GlazeAttr : EnumAttr<Kiln, Glaze, "glaze"> { let assemblyFormat = "`<` $value `>`"; }
def PlainGlazeAttr : EnumAttr<Kiln, I32Enum<"Clay", "clay", [I32EnumCase<"Red", 0, "red">]>, "clay">;
def Marks : I32BitEnum<"Marks", "marks", [I32BitEnumCaseNone<"None", "none">, I32BitEnumCaseBit<"Dot", 0, "dot">, I32BitEnumCaseBit<"Bar", 1, "bar">]>;
def MarksAttr : EnumAttr<Kiln, Marks, "marks"> { let assemblyFormat = "`<` $value `>`"; }

def PotAttr : AttrDef<Kiln, "Pot"> {
  let mnemonic = "pot";
  let parameters = (ins GlazeAttr:$glaze, "int":$size);
  let assemblyFormat = "`<` struct(params) `>`";
}

def ThrowOp : Op<Kiln, "throw"> {
  let arguments = (ins PlainGlazeAttr:$clay, I32Attr:$turns, UnitAttr:$wet, OptionalAttr<GlazeAttr>:$glaze,
                       DefaultValuedProp<I64Prop, "1">:$hands);
  let assemblyFormat = "$clay prop-dict attr-dict";
}

def ShelfOp : Op<Kiln, "shelf", [Symbol]>;

#ifdef LOOSE
def DryOp : Op<Kiln, "dry"> {
  let arguments = (ins I32Attr:$days);
  let assemblyFormat = "attr-dict";
}
#endif

#ifdef ENUM
def DipOp : Op<Kiln, "dip"> {
  let arguments = (ins GlazeAttr:$glaze, OptionalAttr<MarksAttr>:$marks);
  let assemblyFormat = "enum($glaze) (`with` enum($marks)^)? attr-dict";
}
#endif

#ifdef OILIST
def FireOp : Op<Kiln, "fire"> {
  let arguments = (ins OptionalAttr<I32Attr>:$heat, UnitAttr:$slowly);
  let assemblyFormat = "oilist<`,`>(`heat` `=` $heat | `slowly` $slowly) attr-dict";
}
#endif
