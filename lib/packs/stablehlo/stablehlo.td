// The syntax that the stablehlo dialect has in C++.
include "asmform/Syntax.td"
include "Common.td"
def : SyntaxFor<"stablehlo", "::mlir::stablehlo">;

//===- Types of ops ---------------------------------------------------------------------------===//

def : Rule<"OneResult", "$type", "($type | `(` $type `)`)">;

// tensor<complex<f32>>, or (tensor<f32>, tensor<f32>) -> tensor<complex<f32>>
def : Rule<"ComplexOpType", "$lhs, $rhs, $result", [{
  ( $result set($lhs, "realType($result)") set($rhs, $lhs)
  | `(` $lhs `,` $rhs `)` `->` custom<OneResult>($result))
}]>;
def : Function<"realType", "$type", [{
  if (!isa<ShapedType>($type) || !isa<ComplexType>($type.getElementType())) return nullptr;
  return $type.clone($type.getElementType().getElementType());
}]>;

// tensor<i1>, tensor<f32>
def : Rule<"SelectOpType", "$pred, $on_true, $on_false, $result", [{
  ( $pred `,` $result set($on_true, $result) set($on_false, $result)
  | `(` $pred `,` $on_true `,` $on_false `)` `->` custom<OneResult>($result))
}]>;

// tuple<tensor<f32>, tensor<i32>>
def : Rule<"TupleOpType", "$members, $tuple", [{
  $tuple if("isa<TupleType>($tuple)", "expected tuple type")
  (set($members, "$tuple.getTypes()") | drop($members))
}]>;

// tensor<f32>, tensor<i32>, of the operands and the results alike
def : Rule<"PairwiseOpType", "$inputs, $outputs", "$inputs set($outputs, $inputs)">;

//===- Parts of ops ---------------------------------------------------------------------------===//

// @target
def : Rule<"CustomCallTarget", "$target", "symbol($target)">;

// %a, %b,
def : Rule<"VariadicOperandWithAttribute", "$values", "each<>($values `,`)">;

// [0:4, 1:9:2]
def : Rule<"SliceRanges", "$starts, $limits, $strides", [{
  `[` each(int($starts) `` `:` `` int($limits) (set($strides, "1") | `` `:` `` int($strides))) `]`
}]>;

// e5m10
def : Rule<"ExponentMantissa", "$exponent, $mantissa", [{
  let($word, "'e' + to_string($exponent) + 'm' + to_string($mantissa)") keyword($word)
  if("isExponentMantissa($word)", "expected exponent mantissa in format e#m#, saw ${$word}")
  set($exponent, "stoi(split($word.drop_front(), 'm')[0])")
  set($mantissa, "stoi(split($word, 'm')[1])")
}]>;
def : Function<"isExponentMantissa", "$word", [{
  auto numbers = split($word.drop_front(), 'm');
  return $word.starts_with('e') && numbers.size() == 2 &&
         all_of(numbers, [](auto number) { return to_integer(number).has_value(); });
}]>;

// batching_dims = [0] x [0], contracting_dims = [2] x [1]
def : Rule<"DotDimensionNumbers", "$numbers", [{
  match($numbers, DotDimensionNumbersAttr($lhs_batch, $rhs_batch, $lhs, $rhs))
  ( set($lhs_batch, "{}") set($rhs_batch, "{}")
  | `batching_dims` `=` custom<Integers>($lhs_batch) `x` ` ` custom<Integers>($rhs_batch) `,`)
  `contracting_dims` `=` custom<Integers>($lhs) `x` ` ` custom<Integers>($rhs)
}]>;

// , precision = [DEFAULT, HIGH], algorithm = <lhs_precision_type = tf32, ...>
def : Rule<"PrecisionConfig", "$precisions", [{
  (`,` `precision` `=` `[` each(match($precisions, PrecisionAttr($case)) keyword($case)) `]`)?
}]>;
def : Rule<"PrecisionConfigAndAlgorithm", "$precisions, $algorithm", [{
  custom<PrecisionConfig>($precisions) (`,` `algorithm` `=` $algorithm)?
}]>;

//===- Convolutions ---------------------------------------------------------------------------===//

// [b, 0, 1, f] says where two named dimensions stand, and then each spatial one.
def : Rule<"Layout", "$first, $first_name, $second, $second_name, $spatial", [{
  let($labels, "map_range(range($spatial.size() + 2), [](auto at) {
                  return at == $first ? -1 : at == $second ? -2 : index_of($spatial, at); })")
  `[` each(($first_name set($labels, "-1") | $second_name set($labels, "-2") | int($labels))) `]`
  if("sorted($labels) == range(-2, $labels.size() - 2)", "expected each dimension exactly once")
  set($first, "index_of($labels, -1)") set($second, "index_of($labels, -2)")
  set($spatial, "map_range(range($labels.size() - 2), [](auto i) { return index_of($labels, i); })")
}]>;

// [b, 0, 1, f]x[0, 1, i, o]->[b, 0, 1, f]
def : Rule<"Layouts", "$ib, $if, $is, $ki, $ko, $ks, $ob, $of, $os", [{
  custom<Layout>($ib, `b`, $if, `f`, $is) `` `x` ``
  custom<Layout>($ki, `i`, $ko, `o`, $ks) `` `->` ``
  custom<Layout>($ob, `b`, $of, `f`, $os)
}]>;
def : Rule<"ConvolutionDimensions", "$numbers", [{
  match($numbers, ConvDimensionNumbersAttr($ib, $if, $is, $ki, $ko, $ks, $ob, $of, $os))
  custom<Layouts>($ib, $if, $is, $ki, $ko, $ks, $ob, $of, $os)
}]>;

// stride = [1, 1], pad = [[0, 1], [0, 1]], reverse = [false, true]
def : Rule<"WindowAttributes", "$strides, $padding, $lhs_dilation, $rhs_dilation, $reversal", [{
  oilist<`,`>( `stride` `=` custom<Integers>($strides)
             | `pad` `=` custom<Padding>($padding)
             | `lhs_dilate` `=` custom<Integers>($lhs_dilation)
             | `rhs_dilate` `=` custom<Integers>($rhs_dilation)
             | `reverse` `=` `[` each(custom<Flag>($reversal)) `]`)
}]>;
def : Rule<"Flag", "$flag", [{
  (`false` set($flag, "false") | `true` set($flag, "true") | int($flag))
}]>;
def : Rule<"Padding", "$padding", [{
  print-if("$padding") let($edges, "qualified($padding).getValues()")
  `[` each(`[` int($edges) `,` int($edges) `]`) `]`
  set($padding, "DenseIntElementsAttr::get(
                   RankedTensorType::get({$edges.size() / 2, 2}, IntegerType::get(64)), $edges)")
}]>;

//===- Attributes -----------------------------------------------------------------------------===//

// index_vector_dim = 1, which is left out if it is 0
def : Rule<"Dim", "$key, $dim", [{ $key `=` int($dim) print-if("$dim != 0") }]>;

def : AttrSyntax<"ScatterDimensionNumbersAttr", [{
  `<` oilist<`,`>( custom<Dims>(`update_window_dims`, $updateWindowDims)
                 | custom<Dims>(`inserted_window_dims`, $insertedWindowDims)
                 | custom<Dims>(`input_batching_dims`, $inputBatchingDims)
                 | custom<Dims>(`scatter_indices_batching_dims`, $scatterIndicesBatchingDims)
                 | custom<Dims>(`scatter_dims_to_operand_dims`, $scatterDimsToOperandDims)
                 | custom<Dim>(`index_vector_dim`, $indexVectorDim)) custom<SpareComma>() `>`
}]>;

def : AttrSyntax<"GatherDimensionNumbersAttr", [{
  `<` oilist<`,`>( custom<Dims>(`offset_dims`, $offsetDims)
                 | custom<Dims>(`collapsed_slice_dims`, $collapsedSliceDims)
                 | custom<Dims>(`operand_batching_dims`, $operandBatchingDims)
                 | custom<Dims>(`start_indices_batching_dims`, $startIndicesBatchingDims)
                 | custom<Dims>(`start_index_map`, $startIndexMap)
                 | custom<Dim>(`index_vector_dim`, $indexVectorDim)) custom<SpareComma>() `>`
}]>;

def : AttrSyntax<"DotDimensionNumbersAttr", [{
  `<` oilist<`,`>( custom<Dims>(`lhs_batching_dimensions`, $lhsBatchingDimensions)
                 | custom<Dims>(`rhs_batching_dimensions`, $rhsBatchingDimensions)
                 | custom<Dims>(`lhs_contracting_dimensions`, $lhsContractingDimensions)
                 | custom<Dims>(`rhs_contracting_dimensions`, $rhsContractingDimensions))
  custom<SpareComma>() `>`
}]>;

// <[b, 0, f]x[0, i, o]->[b, 0, f]>, or <raw input_batch_dimension = 0, ...>
def : AttrSyntax<"ConvDimensionNumbersAttr", [{
  `<` ( custom<Layouts>($inputBatchDimension, $inputFeatureDimension, $inputSpatialDimensions,
                        $kernelInputFeatureDimension, $kernelOutputFeatureDimension,
                        $kernelSpatialDimensions,
                        $outputBatchDimension, $outputFeatureDimension, $outputSpatialDimensions)
      | `raw`
        oilist<`,`>( custom<Dim>(`input_batch_dimension`, $inputBatchDimension)
                   | custom<Dim>(`input_feature_dimension`, $inputFeatureDimension)
                   | custom<Dims>(`input_spatial_dimensions`, $inputSpatialDimensions)
                   | custom<Dim>(`kernel_input_feature_dimension`, $kernelInputFeatureDimension)
                   | custom<Dim>(`kernel_output_feature_dimension`, $kernelOutputFeatureDimension)
                   | custom<Dims>(`kernel_spatial_dimensions`, $kernelSpatialDimensions)
                   | custom<Dim>(`output_batch_dimension`, $outputBatchDimension)
                   | custom<Dim>(`output_feature_dimension`, $outputFeatureDimension)
                   | custom<Dims>(`output_spatial_dimensions`, $outputSpatialDimensions))
        custom<SpareComma>()) `>`
}]>;

// <atol = 1.0e-05, ulps = 2, mode = #stablehlo.result_accuracy_mode<TOLERANCE>>
def : HeldAs<"APFloat", "double">;
def : AttrSyntax<"ResultAccuracyAttr", [{
  `<` (set($atol, "0.0") | `atol` `=` float($atol) `,`)
      (set($rtol, "0.0") | `rtol` `=` float($rtol) `,`)
      (set($ulps, "0") | `ulps` `=` int($ulps) `,`) `mode` `=` qualified($mode) `>`
}]>;

// #stablehlo.bounds<?, 4>
def : AttrSyntax<"TypeExtensionsAttr", [{
  ( `bounds` `<` each(custom<Size>($bounds)) `>`
  | `type_extensions` `<` `bounds` `=` custom<DimSizes>($bounds) `>`)
}]> {
  let writesMnemonic = 1;
  let replacesFormat = 1;
}
def : Function<"hlo::hasSingleBoundedDimension", "$type", [{
  auto encoding = $type.getEncoding();
  return isa_and_nonnull<TypeExtensionsAttr>(encoding) && $type.getNumDynamicDims() == 1 &&
         count_if(encoding.getBounds(), [](auto n) { return ShapedType::isStatic(n); }) == 1;
}]>;

//===- Ops ------------------------------------------------------------------------------------===//

// dense<1.0> : tensor<f32>. A result of another type takes the generic form's text.
def : OpSyntax<"stablehlo.constant", [{
  ( attr-dict qualified($value) set(type($output), "qualified($value).getType()")
  | `` `(` `)` (` ` `<` `{` `value` `=` qualified($value) `}` `>`)? attr-dict
    `:` `(` `)` `->` type($output))
}]>;
def : ValueNames<"stablehlo.constant", "$output",
                 "isa<IntegerType>(type($output).getElementType()) ? 'c' : 'cst'">;

// (%iterArg = %x) : tensor<i32> cond { ... } do { ... }
def : OpSyntax<"stablehlo.while", [{
  `` `(` each(arg($body) `=` $operand) `)` (`:` type($operand)^)? attr-dict-with-keyword
  custom<LikeOperands>(type(results)) custom<LikeOperands>(type(arg($body)))
  set(arg($cond), arg($body)) custom<LikeOperands>(type(arg($cond)))
  `\n` `cond` body<keep-terminator>($cond) `do` body<keep-terminator>($body)
}]>;
// Types that are only compatible with those of the operands are lost, as they are in C++.
def : Rule<"LikeOperands", "$types", "(set($types, type($operand)) | drop($types))">;
def : ValueNames<"stablehlo.while", "arg($cond)", "repeat(arg($cond).size(), 'iterArg')">;
def : ValueNames<"stablehlo.while", "arg($body)", "repeat(arg($body).size(), 'iterArg')">;

// (%x init: %zero) applies stablehlo.add across dimensions = [0] : (...) -> ...
// (%x init: %zero) across dimensions = [0] : (...) -> ... reducer(%a: ..., %b: ...) { ... }
def : OpSyntax<"stablehlo.reduce", [{
  `` each(`(` $inputs `init` `` `:` $init_values `)`)
  ( let($op, "$body.front().front().getName()") `applies` keyword($op)
    if("contains(commutativeOps(), $op)",
       "expected the inner-op to be a commutative binary-op from the stablehlo dialect")
    custom<Across>()
    let($scalar, "RankedTensorType::get({}, getElementTypeOrSelf(type($inputs)[0]))")
    implied<op-location>($body, "^bb0(%a: ${$scalar}, %b: ${$scalar}):
                                   %0 = ${$op} %a, %b : ${$scalar}
                                   stablehlo.return %0 : ${$scalar}")
  | custom<Across>() `\n` ` ` `reducer` `` custom<Reducer>() ` ` body<keep-terminator>($body))
}]>;
def : Rule<"Across", "", [{
  `across` `dimensions` `=` custom<Integers>($dimensions) attr-dict
  `:` functional-type(operands, results)
}]>;
// The arguments of the region are written in pairs, one from each half.
def : Rule<"Reducer", "", [{
  let($lhs, "arg($body).take_front($inputs.size())") let($lhs_types, "$lhs.getTypes()")
  let($rhs, "arg($body).drop_front($inputs.size())") let($rhs_types, "$rhs.getTypes()")
  each<>(`(` operand($lhs) `` `:` type($lhs_types) loc($lhs) `,`
             operand($rhs) `` `:` type($rhs_types) loc($rhs) `)` ` `)
  set(arg($body), "concat($lhs, $rhs)") set(type(arg($body)), "concat($lhs_types, $rhs_types)")
}]>;
def : Function<"commutativeOps", "", [{
  map_range({"add", "and", "maximum", "minimum", "multiply", "or", "xor"},
            [](auto name) { return "stablehlo." + name; })
}]>;
