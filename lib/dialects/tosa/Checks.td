// What the verifiers of the tosa dialect check, of the mistakes that are made by hand.

// Shapes and elements.

def : Function<"tosa::elementOf", "$type", "$type.getElementType()">;
def : Function<"tosa::storageOf", "$type", [{
  auto element = $type.getElementType();
  return isa<quant::QuantizedType>(element) ? element.getStorageType() : element;
}]>;
def : Function<"tosa::sizeOf", "$type, $axis", [{
  $type.hasRank() ? $type.getDimSize($axis) : ShapedType::kDynamic
}]>;
def : Function<"tosa::mayEqual", "$a, $b",
               "$a == $b || $a == ShapedType::kDynamic || $b == ShapedType::kDynamic">;
def : Function<"tosa::mayHaveShape", "$type, $shape",
               "!$type.hasRank() || areCompatibleShapes($type.getShape(), $shape)">;
def : Function<"tosa::mayHaveRank", "$type, $rank", "!$type.hasRank() || $type.getRank() == $rank">;
def : Function<"tosa::mayHaveAxis", "$type, $axis", [{
  $axis >= 0 && (!$type.hasRank() || $axis < max($type.getRank(), 1))
}]>;
def : Function<"tosa::allAtLeast", "$list, $least",
               "all_of($list, [](auto n) { return n >= $least; })">;

// The elements of a constant, or else none.
def : Function<"tosa::knownElements", "$value", [{
  auto op = $value.getDefiningOp();
  auto values = isa_and_nonnull<ConstOp, ConstShapeOp>(op) ? op.getAttr("values") : nullptr;
  return isa_and_nonnull<DenseIntOrFPElementsAttr>(values) ? values.getValues() : {};
}]>;

def : Check<"shapeType", "$rank >= 0", "invalid rank (must be >= 0): ${$rank}">;

def : Check<"tosa.const", [{
  isa<TensorType>(qualified($values).getType()) && isa<TensorType>(type($output))
}], "expected tensors for attr/result type">;
def : Check<"tosa.const", [{
  contains({elementOf(type($output)), storageOf(type($output))},
           elementOf(qualified($values).getType())) ||
  isa<quant::QuantizedType>(elementOf(type($output)))
}], "expected same attr/result element types">;

def : Check<"tosa.const_shape", "qualified($values).getType().getRank() == 1",
            "expect elements in attribute values with rank 1">;
def : Check<"tosa.const_shape", [{
  contains({type($output).rank, max(type($output).rank, 1)},
           qualified($values).getType().getNumElements())
}], "expect number of elements in attribute values "
    # "(${qualified($values).getType().getNumElements()}) to be equal to the rank "
    # "(${type($output).rank}) for the result shape type">;

def : Check<"tosa.reshape tosa.reverse tosa.slice tosa.tile tosa.transpose tosa.pad tosa.negate", [{
  auto from = elementOf(type($input1));
  auto to = elementOf(type($output));
  return from == to || !from.isIntOrIndexOrFloat() || !to.isIntOrIndexOrFloat();
}], "expect input and output to have same element type, got '${elementOf(type($input1))}' and "
    # "'${elementOf(type($output))}'">;

// Convolutions and pools.

defvar convolutions = "tosa.conv2d tosa.conv3d tosa.depthwise_conv2d";

def : Check<convolutions # " tosa.transpose_conv2d", [{
  !isa<FloatType>(elementOf(type($bias))) || !isa<FloatType>(elementOf(type($output))) ||
  elementOf(type($bias)) == elementOf(type($output))
}], "expect both bias and result to have same element type, got '${elementOf(type($bias))}' and "
    # "'${elementOf(type($output))}'">;
def : Check<convolutions # " tosa.transpose_conv2d", [{
  isa<FloatType>(storageOf(type($input))) == isa<FloatType>(storageOf(type($weight)))
}], "expect both input and weight to be float or not together, got '${storageOf(type($input))}' "
    # "and '${storageOf(type($weight))}'">;
foreach part = ["input", "weight"] in
def : Check<convolutions # " tosa.transpose_conv2d",
            "storageOf(type($" # part # ")) == storageOf(type($" # part # "_zp))",
            "expect both " # part # " and its zero point are the same element type, got "
            # "'${storageOf(type($" # part # "))}' and '${storageOf(type($" # part # "_zp))}'">;

// An integer other than an i8 has no zero point.
def : Function<"tosa::mayBeZeroPoint", "$value", [{
  auto element = storageOf($value.getType());
  return element.isInteger(8) || all_of(knownElements($value), [](auto n) { return n == 0; });
}]>;
class ZeroPointCheck<string ops, string part, string noun = part>
    : Check<ops, "mayBeZeroPoint($" # part # "_zp)",
            noun # " zero point must be zero for non-int8 integer types">;
def : ZeroPointCheck<convolutions # " tosa.transpose_conv2d tosa.avg_pool2d", "input">;
def : ZeroPointCheck<convolutions # " tosa.transpose_conv2d", "weight">;
def : ZeroPointCheck<"tosa.negate", "input1">;
def : ZeroPointCheck<"tosa.negate tosa.avg_pool2d", "output">;
def : ZeroPointCheck<"tosa.matmul", "a">;
def : ZeroPointCheck<"tosa.matmul", "b">;

def : Check<"tosa.*_pool2d", "allAtLeast($kernel, 1)",
            "expect all kernel values to be >= 1, got ${$kernel}">;
def : Check<convolutions # " tosa.*_pool2d", "allAtLeast($pad, 0)",
            "expect all padding values to be >= 0, got ${$pad}">;
def : Check<"tosa.*conv2d tosa.conv3d tosa.*_pool2d", "allAtLeast($stride, 1)",
            "expect all stride values to be >= 1, got ${$stride}">;
def : Check<convolutions, "allAtLeast($dilation, 1)",
            "expect all dilation values to be >= 1, got ${$dilation}">;
def : Check<"tosa.*_pool2d", "max($pad[2], $pad[3]) < $kernel[1]",
            "expected left/right padding to be less than the width of the kernel, got "
            # "pad_left=${$pad[2]}, pad_right=${$pad[3]}, kernel_x=${$kernel[1]}">;
def : Check<"tosa.*_pool2d", "max($pad[0], $pad[1]) < $kernel[0]",
            "expected top/bottom padding to be less than the height of the kernel, got "
            # "pad_top=${$pad[0]}, pad_bottom=${$pad[1]}, kernel_y=${$kernel[0]}">;

// How far a window can move along spatial axis `i`, or null if that is not known.
def : Function<"tosa::travel", "$input, $output, $i, $kernel, $dilation, $pad", [{
  auto size = sizeOf($input, $i + 1);
  if (!$output.hasRank() || size == ShapedType::kDynamic || $kernel == ShapedType::kDynamic)
    return nullptr;
  return optional(size + $pad[2 * $i] + $pad[2 * $i + 1] - 1 - ($kernel - 1) * $dilation);
}]>;
multiclass WindowChecks<string ops, string axis, int i, string kernel, string dilation> {
  defvar travel = "travel(type($input), type($output), " # i # ", " # kernel # ", " # dilation
                  # ", $pad)";
  defvar stride = "$stride[" # i # "]";
  defvar calculated = "*" # travel # " / " # stride # " + 1";
  defvar expected = "sizeOf(type($output), " # !add(i, 1) # ")";
  def : Check<ops, "!" # travel # " || *" # travel # " % " # stride # " == 0",
              "expected the padded input " # axis # " less the kernel's to be wholly divisible by "
              # "the stride, got ${*" # travel # "} / ${" # stride # "}">;
  def : Check<ops, "!" # travel # " || mayEqual(" # calculated # ", " # expected # ")",
              "calculated output " # axis # " did not match expected: calculated=${" # calculated
              # "}, expected=${" # expected # "}">;
}
defvar axes = ["depth", "height", "width"];
foreach i = [0, 1] in {
  defvar axis = axes[!add(i, 1)];
  defvar dilation = "$dilation[" # i # "]";
  defm : WindowChecks<"tosa.*_pool2d", axis, i, "$kernel[" # i # "]", "1">;
  defm : WindowChecks<"tosa.conv2d", axis, i, "sizeOf(type($weight), " # i # " + 1)", dilation>;
  defm : WindowChecks<"tosa.depthwise_conv2d", axis, i,
                      "sizeOf(type($weight), " # i # ")", dilation>;
}
foreach i = [0, 1, 2] in
defm : WindowChecks<"tosa.conv3d", axes[i], i, "sizeOf(type($weight), " # i # " + 1)",
                    "$dilation[" # i # "]">;

def : Check<convolutions, [{
  !type($output).hasRank() || sizeOf(type($bias), 0) == 1 ||
  mayEqual(sizeOf(type($bias), 0), type($output).getShape().back())
}], "bias channels expected to be equal to output channels (${type($output).getShape().back()}) "
    # "or 1, got ${sizeOf(type($bias), 0)}">;

// Ops along an axis.

def : Check<"tosa.argmax", "elementOf(type($output)).isIntOrIndex()",
            "result tensor is not of integer type">;
def : Check<"tosa.argmax", "!type($input).hasRank() || mayHaveAxis(type($input), int32_t($axis))",
            "specified axis is outside the rank of the tensor">;
def : Check<"tosa.argmax", [{
  !type($input).hasRank() ||
  mayHaveShape(type($output), without_element(type($input).getShape(), $axis))
}], "expected output shape '${without_element(type($input).getShape(), $axis)}', got "
    # "'${type($output).getShape()}'">;

def : Check<"tosa.reduce_*", "int32_t($axis) >= 0", "reduce axis must not be negative">;
def : Check<"tosa.reduce_*", "mayHaveAxis(type($input), $axis)",
            "expect input tensor rank (${type($input).getRank()}) to be larger than reduce axis "
            # "(${$axis})">;
def : Check<"tosa.reduce_*", [{
  !type($input).hasRank() || mayHaveRank(type($output), type($input).getRank())
}], "expect output tensor rank to be equal to input tensor rank">;
def : Check<"tosa.reduce_*", [{
  mayHaveAxis(type($output), $axis) && mayEqual(sizeOf(type($output), $axis), 1)
}], "expect reduced dimension size to be 1, got ${sizeOf(type($output), $axis)}">;
def : Check<"tosa.reduce_*", [{
  elementOf(type($input)) == elementOf(type($output)) || !type($input).hasRank() ||
  isa<quant::QuantizedType>(elementOf(type($input)))
}], "inferred type(s) are incompatible with return type(s) of operation '${type($output)}'">;

def : Check<"tosa.reverse", "int32_t($axis) >= 0", "expected non-negative reverse axis">;
def : Check<"tosa.reverse", "mayHaveAxis(type($input1), $axis)",
            "expect input tensor rank (${type($input1).getRank()}) to be larger than reverse axis "
            # "(${$axis})">;

def : Function<"tosa::rankedOnly", "$types", "filter($types, [](auto t) { return t.hasRank(); })">;
def : Check<"tosa.concat", "!$input1.empty()", "expect at least one input">;
def : Check<"tosa.concat", [{
  all_of(type($input1), [](auto t) {
    return elementOf(t) == elementOf(type($output)) || !elementOf(t).isIntOrIndexOrFloat();
  })
}], "expect input and output to have same element type">;
def : Check<"tosa.concat", [{
  all_of(rankedOnly(type($input1)), [](auto t) { return mayHaveAxis(t, int32_t($axis)); })
}], "expect axis to be within range 0 < axis < rank(input1[firstRankedTensorIdx]), got "
    # "${int32_t($axis)}">;
def : Check<"tosa.concat", [{
  auto shapes = map_range(rankedOnly(type($input1)), [](auto t) { return t.getShape(); });
  return all_of(shapes, [](auto shape) {
    return areCompatibleShapes(without_element(shape, $axis), without_element(shapes[0], $axis));
  });
}], "expect all operand shapes to have the same sizes on non-axis dimensions">;
def : Check<"tosa.concat", [{
  auto sizes = map_range(type($input1), [](auto t) { return sizeOf(t, $axis); });
  return !allAtLeast(sizes, 0) || mayEqual(sum(sizes), sizeOf(type($output), $axis));
}], "requires sum of axis dimensions of input1 equal to output axis dimension">;

// Ops that move elements.

def : Check<"tosa.reshape", [{
  auto shape = knownElements($shape);
  return shape.empty() || !type($output).hasRank() || type($output).getRank() == shape.size() ||
         type($shape).rank == 0;
}], "new shape does not match result rank">;
def : Check<"tosa.reshape", [{
  !type($output).hasRank() ||
  all_of(zip(knownElements($shape), type($output).getShape()), [](auto pair) {
    return pair[0] == -1 || mayEqual(pair[0], pair[1]);
  })
}], "new shape is inconsistent with result shape">;
def : Check<"tosa.reshape", [{
  !type($input1).hasStaticShape() || !type($output).hasStaticShape() ||
  knownElements($shape).empty() || type($input1).getNumElements() == type($output).getNumElements()
}], "cannot reshape ${type($input1).getNumElements()} elements into "
    # "${type($output).getNumElements()}">;

def : Check<"tosa.transpose", "mayHaveRank(type($input1), $perms.size())",
            "expected perms attribute to have size ${type($input1).getRank()} (input rank) but got "
            # "size ${$perms.size()}">;
def : Check<"tosa.transpose", "mayHaveRank(type($output), $perms.size())",
            "expected perms attribute to have size ${type($output).getRank()} (output rank) but "
            # "got size ${$perms.size()}">;
def : Check<"tosa.transpose", "sorted($perms) == range($perms.size())",
            "expected valid permutation indices">;
def : Check<"tosa.transpose", [{
  mayHaveShape(type($output), map_range($perms, [](auto i) { return sizeOf(type($input1), i); }))
}], "expected output tensor dims to match the permuted input dims">;

def : Check<"tosa.slice", "mayHaveRank(type($input1), type($start).rank)",
            "length of start is not equal to rank of input shape">;
def : Check<"tosa.slice", "mayHaveRank(type($input1), type($size).rank)",
            "length of size is not equal to rank of input shape">;
def : Check<"tosa.tile", "mayHaveRank(type($input1), type($multiples).rank)",
            "expect 'multiples' to have rank ${type($input1).getRank()} but got "
            # "${type($multiples).rank}.">;
def : Check<"tosa.tile", [{
  all_of(knownElements($multiples), [](auto n) { return n > 0 || n == -1; })
}], "expect element of 'multiples' to be positive integer or -1.">;
def : Check<"tosa.pad", [{
  !type($output).hasRank() || !type($input1).hasRank() ||
  type($padding).rank == 2 * type($input1).getRank()
}], "expected padding tensor dim 0 to have size ${2 * type($input1).getRank()} (2*rank(shape1)) but"
    # " got size ${type($padding).rank}">;

def : Check<"tosa.gather", "elementOf(type($values)) == elementOf(type($output))",
            "expect input and output to have same element type, got '${elementOf(type($values))}' "
            # "and '${elementOf(type($output))}'">;
foreach axis = [0, 1, 2] in {
  defvar size = "sizeOf(type($" # !if(!eq(axis, 1), "indices", "values") # "), " # axis # ")";
  defvar given = "sizeOf(type($output), " # axis # ")";
  def : Check<"tosa.gather", "mayEqual(" # size # ", " # given # ")",
              "requires output dimension " # axis # " to have size ${" # size # "}, got ${" # given
              # "}">;
}

// Elementwise ops.

def : Check<"tosa.clamp", [{
  auto element = storageOf(type($input));
  return $min_val.getType() == $max_val.getType() &&
         ($min_val.getType() == element || (element.isInteger() && $min_val.getType().isInteger() &&
                                            $min_val.getType().getWidth() == element.getWidth()));
}], "min/max attributes types are incompatible with input/output element types.">;
def : Check<"tosa.clamp", [{
  if (isa<FloatAttr>($min_val))
    return $min_val.getValueAsDouble() <= $max_val.getValueAsDouble();
  auto element = elementOf(type($input));
  if (element.isUnsignedInteger() || element.isInteger(1))
    return $min_val.getValue().ule($max_val.getValue());
  return !element.isSignlessInteger() || $min_val.getInt() <= $max_val.getInt();
}], "expected min_val <= max_val, got min_val=${$min_val}, max_val=${$max_val}">;

def : Check<"tosa.mul", [{
  !isa<FloatType>(elementOf(type($output))) ||
  all_equal({elementOf(type($input1)), elementOf(type($input2)), elementOf(type($output))})
}], "requires the same element type for all operands and results">;
def : Check<"tosa.mul", [{
  !isa<FloatType>(elementOf(type($output))) ||
  all_of(knownElements($shift), [](auto n) { return n == 0; })
}], "require shift to be 0 for float type">;
def : Check<"tosa.mul", "areBroadcastable(type($input1), type($input2))",
            "operands don't have broadcast-compatible shapes">;

// Control flow and variables.

def : Function<"tosa::areAlike", "$a, $b", [{
  $a.size() == $b.size() && all_of(zip($a, $b), [](auto pair) {
    return elementOf(pair[0]) == elementOf(pair[1]) && areCompatibleShapes(pair[0], pair[1]);
  })
}]>;
def : Function<"tosa::yielded", "$region", "$region.front().getTerminator().getOperandTypes()">;
class AlikeCheck<string op, string name, string types, string part>
    : Check<op, "areAlike(" # types # ", type($" # part # "))",
            "require same number of values, element types and shapes in " # name # " and '" # part
            # "'">;
foreach graph = ["then_graph", "else_graph"] in {
  def : AlikeCheck<"tosa.cond_if", "'" # graph # "' arguments", "type(arg($" # graph # "))",
                   "input_list">;
  def : AlikeCheck<"tosa.cond_if", "'" # graph # "' results", "yielded($" # graph # ")",
                   "output_list">;
}
def : AlikeCheck<"tosa.while_loop", "'input_list'", "type($input_list)", "output_list">;
foreach graph = ["cond_graph", "body_graph"] in
def : AlikeCheck<"tosa.while_loop", "'" # graph # "' arguments", "type(arg($" # graph # "))",
                 "input_list">;
def : AlikeCheck<"tosa.while_loop", "'body_graph' results", "yielded($body_graph)", "input_list">;
def : Check<"tosa.while_loop", "yielded($cond_graph).size() == 1",
            "require 'cond_graph' only have one result">;
def : Check<"tosa.while_loop", "elementOf(yielded($cond_graph)[0]).isInteger(1)",
            "'cond_graph' result must be a boolean tensor, got '${yielded($cond_graph)[0]}'">;

def : Check<"tosa.variable_read tosa.variable_write",
            "isa_and_nonnull<VariableOp>(lookupNearestSymbolFrom($_op, $name))",
            "'${qualified($name).getValue()}' has not been declared by 'tosa.variable'">;
