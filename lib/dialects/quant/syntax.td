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
def : Check<"UniformType", "all_of($quantizedDimensions, [](auto axis) { return axis >= 0; })",
            "illegal quantized dimension: ${min($quantizedDimensions)}">;
def : Check<"UniformType", "all_of($blockSizes, [](auto size) { return size > 0; })",
            "illegal block size: ${min($blockSizes)}">;

//===- The casts ------------------------------------------------------------------------------===//

def : Function<"axisFault", "$type, $container", [{
  if (!isa<TensorType>($container)) return "scalar types may not use per-axis quantization";
  if (!$container.hasRank()) return "";
  auto axis = $type.getQuantizedDimension();
  if (axis >= $container.getRank()) return "quantized dimension must be less than tensor rank";
  return $container.isDynamicDim(axis) || $container.getDimSize(axis) == $type.getScales().size()
             ? "" : "quantized dimension size does not match number of scales";
}]>;

// An axis that has no block size is one block.
def : Function<"blockCountFault", "$type, $shape", [{
  auto counts = $type.getBlockScales().getType().getShape();
  if (counts.size() != $shape.size())
    return "Rank of scales " + to_string(counts.size()) + " must match the rank of the tensor " +
           to_string($shape.size());
  auto expected = map_range(range($shape.size()), [](auto axis) {
    auto size = lookup($type.getQuantizedDimensions(), $type.getBlockSizes(), axis);
    return !size ? 1 : ShapedType::isDynamic($shape[axis]) ? counts[axis] : $shape[axis] / *size;
  });
  auto wrong = filter(range(counts.size()), [](auto i) { return counts[i] != expected[i]; });
  return wrong.empty() ? "" :
         "dimension size " + to_string(expected[wrong[0]]) + " of scales tensor at axis " +
         to_string(wrong[0]) + " should match (tensor dimension at axis / block sizes at axis) = " +
         to_string(expected[wrong[0]]);
}]>;
def : Function<"blockFault", "$type, $container", [{
  if (!isa<TensorType>($container)) return "scalar types may not use sub-channel quantization";
  if (!$container.hasRank())
    return "tensor containing the sub-channel quantized type must be ranked";
  auto shape = $container.getShape();
  auto odd = filter(zip($type.getQuantizedDimensions(), $type.getBlockSizes()), [](auto block) {
    return block[0] >= shape.size() ||
           !ShapedType::isDynamic(shape[block[0]]) && shape[block[0]] % block[1] != 0;
  });
  if (!odd.empty() && odd[0][0] >= shape.size())
    return "quantized dimension " + to_string(odd[0][0]) + " must be less than tensor rank " +
           to_string(shape.size());
  if (!odd.empty())
    return "tensor dimension size " + to_string(shape[odd[0][0]]) + " at axis " +
           to_string(odd[0][0]) + " must be divisible by the corresponding block size " +
           to_string(odd[0][1]);
  if (contains(shape, 0))
    return "tensor dimension size of zero is not allowed with sub-channel quantization";
  return blockCountFault($type, shape);
}]>;

// What is wrong with a cast between a quantized type and a plain one, or nothing.
def : Function<"castFault", "$input, $result", [{
  auto isFromQuantized = isa<quant::QuantizedType>(getElementTypeOrSelf($input));
  auto type = getElementTypeOrSelf(isFromQuantized ? $input : $result);
  auto plain = getElementTypeOrSelf(isFromQuantized ? $result : $input);
  if (isa<FloatType>(plain) && type.getExpressedType() != plain)
    return "expressed type in quantized type expected to match float type";
  if (!isa<FloatType>(plain) && (isa<CalibratedQuantizedType>(type) ||
                                 type.getStorageType().getWidth() != plain.getWidth()))
    return "storage type in quantized type expected to match integer type";
  if (isa<quant::UniformQuantizedPerAxisType>(type)) return axisFault(type, $input);
  return isa<quant::UniformQuantizedSubChannelType>(type) ? blockFault(type, $input) : "";
}]>;
let namesOp = 0 in
def : Check<"quant.dcast quant.qcast quant.scast", "castFault(type($input), type($result)).empty()",
            "${castFault(type($input), type($result))}">;
