// A value of each kind that has an accessor of its own type.
include "mlir/IR/EnumAttr.td"
include "mlir/IR/OpBase.td"
include "mlir/IR/Properties.td"

def Typed_Dialect : Dialect {
  let name = "typed";
  let cppNamespace = "::typed";
  let useDefaultAttributePrinterParser = 1;
  let useDefaultTypePrinterParser = 1;
}

let cppNamespace = "::typed" in {
  def Typed_Side : I32EnumAttr<"Side", "a side", [
    I32EnumAttrCase<"Left", 0, "left">, I32EnumAttrCase<"FarRight", 7, "far-right">]>;
  def Typed_Flags : I64BitEnum<"Flags", "some flags", [
    I64BitEnumCaseNone<"None", "none">, I64BitEnumCaseBit<"Low", 0, "low">,
    I64BitEnumCaseBit<"High", 40, "high">]>;
  def Typed_Unused : I32Enum<"Unused", "in no op", [I32EnumCase<"Only", 1, "only">]>;
}

def Typed_FlagsAttr : EnumAttr<Typed_Dialect, Typed_Flags, "flags"> {
  let assemblyFormat = "`<` $value `>`";
}

def Typed_Grid : TypeDef<Typed_Dialect, "Grid"> {
  let mnemonic = "grid";
  let parameters = (ins "::mlir::Type":$element, StringRefParameter<>:$label, "unsigned":$depth,
                        ArrayRefParameter<"int64_t">:$sizes,
                        OptionalParameter<"::mlir::StringAttr">:$owner);
  let assemblyFormat = "`<` $element `,` $label `,` $depth `[` $sizes `]` (`of` $owner^)? `>`";
}

def Typed_PartsOp : Op<Typed_Dialect, "parts", [AttrSizedOperandSegments, Terminator]> {
  let arguments = (ins AnyType:$one, Optional<AnyType>:$maybe, Variadic<AnyType>:$many,
                       VariadicOfVariadic<AnyType, "sizes">:$groups, DenseI32ArrayAttr:$sizes);
  let results = (outs AnyType, Variadic<AnyType>:$others);
  let regions = (region AnyRegion:$first, VariadicRegion<AnyRegion>:$rest);
  let successors = (successor AnySuccessor:$next);
}

def Typed_ValuesOp : Op<Typed_Dialect, "values"> {
  let arguments = (ins I32Attr:$count, F32Attr:$scale, StrAttr:$label, TypeAttr:$type,
                       UnitAttr:$fast, OptionalAttr<BoolAttr>:$exact, Typed_Side:$side,
                       Typed_FlagsAttr:$flags, DefaultValuedOptionalAttr<I64Attr, "5">:$tries,
                       ArrayAttr:$anything, I64Prop:$clock, IntArrayProp<I32Prop>:$steps,
                       OptionalProp<I64Prop>:$cap, ArrayProp<StringProp>:$tags);
}
