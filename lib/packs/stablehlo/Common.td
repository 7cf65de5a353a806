// What StableHLO's dialects share.

// [1, ?, 3]
def : Rule<"DimSizes", "$sizes", [{ `[` each(custom<Size>($sizes)) `]` }]>;
def : ParameterSyntax<"StableHLO_Dims CHLO_Dims VHLO_Dims", "custom<DimSizes>($value)">;

// offset_dims = [0, 1], which is left out if the list is empty
def : Rule<"Dims", "$key, $list", [{ $key `=` ` ` `[` each(int($list^)) `]` }]>;

// A comma that is read, but never written.
def : Rule<"SpareComma", "", [{ (print-if("false") `,`)? }]>;

// What the type constraints call. The first is written out hundreds of times, which start-up pays
// for, so its loop is a method of lib/dialects/quant.
def : Function<"hlo::isValidStablehloQuantizedElementType", "$type", "$type.storesZeroPoints()">;
def : Function<"hlo::isValidQuantizedDimension", "$type", [{
  if (!isa<RankedTensorType>($type)) return true;
  auto element = $type.getElementType();
  if (!isa<quant::UniformQuantizedPerAxisType>(element)) return true;
  auto axis = element.getQuantizedDimension();
  return axis < $type.getRank() &&
         ($type.isDynamicDim(axis) || $type.getDimSize(axis) == element.getScales().size());
}]>;
