// The types of the quant dialect, which only C++ defines.
include "asmform/Syntax.td"
def : SyntaxFor<"quant", "::mlir::quant">;

//===- What the types share -------------------------------------------------------------------===//

// i8, u4 or i8<-127:127>. The range is left out if it is all that the type holds. Before MLIR 23,
// si8 and ui8 are printed as i8 and u8, and there are no floats.
def : Rule<"Storage", "$type, $sign, $min, $max", [{
  let($word, "mlirHas('quant-storage') && !$type.isSignlessInteger() ? to_string($type) :
              ($sign == IntegerType::Signed ? 'i' : 'u') + to_string($type.getWidth())")
  keyword($word) if("storageOf($word)", "illegal quantized storage type alias")
  (set($type, "storageOf($word)") | drop($type))
  set($sign, "$word.starts_with('u') ? IntegerType::Unsigned : IntegerType::Signed")
  if("0 < $type.getWidth() && $type.getWidth() <= 32",
     "illegal storage type size: ${$type.getWidth()}")
  ( set($min, "least($type, $sign)") set($max, "greatest($type, $sign)")
  | `` `<` int($min) if("$min >= least($type, $sign)", "illegal storage type minimum: ${$min}") ``
    `:` `` int($max) if("$max <= greatest($type, $sign)", "illegal storage type maximum: ${$max}")
    `>` if("$min < $max", "illegal storage min and storage max: (${$min}:${$max})"))
}]>;
def : Function<"storageOf", "$word", [{
  if (lookup(floatNames(), floatLimits(), $word))
    return mlirHas("quant-storage") ? parseType($word) : nullptr;
  auto prefix = $word.take_front($word.starts_with("si") || $word.starts_with("ui") ? 2 : 1);
  auto width = to_integer($word.drop_front(prefix.size()));
  if (!width.has_value() || !contains({"i", "u", "si", "ui"}, prefix)) return nullptr;
  return IntegerType::get(*width, prefix == "si"   ? IntegerType::Signed
                                  : prefix == "ui" ? IntegerType::Unsigned
                                                   : IntegerType::Signless);
}]>;
def : Function<"floatNames", "", "{'f4E2M1FN', 'f8E4M3FN', 'f8E5M2'}">;
def : Function<"floatLimits", "", "{6, 448, 57344}">;
def : Function<"greatest", "$type, $sign", [{
  if (isa<FloatType>($type)) return *lookup(floatNames(), floatLimits(), to_string($type));
  return (1 << ($type.getWidth() - ($sign == IntegerType::Signed ? 1 : 0))) - 1;
}]>;
def : Function<"least", "$type, $sign", [{
  if ($sign != IntegerType::Signed) return 0;
  return -greatest($type, $sign) - (isa<FloatType>($type) ? 0 : 1);
}]>;

def : Rule<"Expressed", "$type", [{
  type($type) if("isa<FloatType>($type)", "expecting float expressed type")
}]>;

// 0.5:3, where a zero point of 0 is left out
def : Rule<"Scale", "$scale, $zero_point", [{
  float($scale) (set($zero_point, "0") | `` `:` `` int($zero_point))
}]>;

//===- The types ------------------------------------------------------------------------------===//

// !quant.any<i8<-8:7>:f32>
def : CxxType<"quant", "AnyQuantizedType", "any", (ins
  "Type":$storageType, "int":$signedness, "int64_t":$storageTypeMin, "int64_t":$storageTypeMax,
  "Type":$expressedType)>;
def : TypeSyntax<"AnyQuantizedType", [{
  `<` custom<Storage>($storageType, $signedness, $storageTypeMin, $storageTypeMax)
  (`` `:` `` custom<Expressed>($expressedType))? `>`
}]>;

// !quant.calibrated<f32<-0.998:1.2321>>
def : CxxType<"quant", "CalibratedQuantizedType", "calibrated",
              (ins "Type":$expressedType, "double":$min, "double":$max)>;
def : TypeSyntax<"CalibratedQuantizedType", [{
  `<` custom<Expressed>($expressedType) `<` float($min) `` `:` `` float($max) `>` `>`
  if("$min < $max", "illegal min and max")
}]>;

// Three C++ classes share one mnemonic, and differ in what follows the expressed type. quant.c
// tells them apart, and reads the scales of blocks.
//   !quant.uniform<i8:f32, 0.5:3>
//   !quant.uniform<i8:f32:1, {0.5,0.25:3}>
//   !quant.uniform<i8:f32:{0:1, 1:2}, {{0.5, 0.25:3}}>
def : CxxType<"quant", "UniformType", "uniform", (ins
  "Type":$storageType, "int":$signedness, "int64_t":$storageTypeMin, "int64_t":$storageTypeMax,
  "Type":$expressedType, "std::optional<int64_t>":$quantizedDimension,
  "ArrayRef<double>":$scales, "ArrayRef<int64_t>":$zeroPoints,
  "ArrayRef<int64_t>":$quantizedDimensions, "ArrayRef<int64_t>":$blockSizes,
  "Attribute":$blockScales, "Attribute":$blockZeroPoints)>;
def : TypeSyntax<"UniformType", [{
  `<` custom<Storage>($storageType, $signedness, $storageTypeMin, $storageTypeMax)
  `` `:` `` custom<Expressed>($expressedType)
  ( `` `:` `` int($quantizedDimension) `,`
    `{` each<`,` ``>(custom<Scale>($scales, $zeroPoints))
    if("!$scales.empty()", "expected floating point literal") `}`
  | `` `:` `` `{` each(int($quantizedDimensions) `` `:` `` int($blockSizes)) `}` `,`
    custom<BlockScales>($blockScales, $blockZeroPoints, ref($expressedType), ref($storageType))^
  | `,` custom<Scale>(next($scales), next($zeroPoints))) `>`
}]>;
def : Check<"UniformType", "$quantizedDimension == nullptr || $quantizedDimension >= 0",
            "illegal quantized dimension: ${$quantizedDimension}">;
