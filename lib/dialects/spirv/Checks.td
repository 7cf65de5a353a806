// What the verifiers of the spirv dialect check, of the mistakes that are made by hand.

// Types.

def : Check<"MatrixType", "$numColumns >= 2 && $numColumns <= 4",
            "matrix is expected to have 2, 3, or 4 columns">;
def : Check<"MatrixType", "isa<VectorType>($columnType)",
            "matrix must be composed using vector type, got '${$columnType}'">;
def : Check<"MatrixType", "$columnType.getRank() == 1",
            "only 1-D vector allowed but found '${$columnType}'">;
def : Check<"MatrixType", "$columnType.getNumElements() >= 2 && $columnType.getNumElements() <= 4",
            "matrix columns size has to be less than or equal to 4 and greater than or equal 2, "
            # "but found ${$columnType.getNumElements()}">;
def : Check<"MatrixType", "isa<FloatType>($columnType.getElementType())",
            "matrix columns' elements must be of Float type, got "
            # "'${$columnType.getElementType()}'">;
def : Check<"TensorArmType", "!contains($shape, 0)", "arm.tensors do not support zero dimensions">;
def : Check<"TensorArmType", "all_equal(map_range($shape, [](auto size) { return size < 0; }))",
            "arm.tensor shape dimensions must be either fully dynamic or completed shaped">;
def : Check<"SampledImageType", "isa<ImageType>($imageType)",
            "sampled image must be composed using image type, got '${$imageType}'">;

// Modules and symbols.

def : Function<"spirv::lookUp", "$op, $name", "lookupNearestSymbolFrom($op.getParentOp(), $name)">;
def : Function<"spirv::typeOfSymbol", "$op", [{
  isa<SpecConstantOp>($op) ? $op.getAttr("default_value").getType() : $op.getAttr("type").getValue()
}]>;
def : Function<"spirv::onlySpirv", "$ops",
               "all_of($ops, [](auto op) { return isOfDialect(op, 'spirv'); })">;

let namesOp = 0 in {
  def : Check<"spirv.module", "onlySpirv($_op.getRegion(0).getOps())",
              "'spirv.module' can only contain spirv.* ops">;
  def : Check<"spirv.func", "!isa<ModuleOp>($_op.getParentOp()) || onlySpirv($body.getOps())",
              "functions in 'spirv.module' can only contain spirv.* ops">;
  def : Check<"spirv.func", [{
    !isa<ModuleOp>($_op.getParentOp()) || !$body.empty() ||
    to_string(qualified($linkage_attributes)).contains("<Import>")
  }], "'spirv.module' cannot contain external functions without 'Import' linkage_attributes "
      # "(LinkageAttributes)">;
  def : Check<"spirv.EntryPoint", [{
    !isa<ModuleOp>($_op.getParentOp()) || isa_and_nonnull<FuncOp>(lookUp($_op, $fn))
  }], "function '${qualified($fn).getValue()}' not found in 'spirv.module'">;
  def : Check<"spirv.EntryPoint", [{
    !isa<ModuleOp>($_op.getParentOp()) || all_of(qualified($interface), [](auto name) {
      return isa_and_nonnull<GlobalVariableOp>(lookUp($_op, name));
    })
  }], "expected spirv.GlobalVariable symbol reference instead of'${qualified($interface)}'">;
}

def : Check<"spirv.GlobalVariable", "isa<PointerType>($type)", "result must be of a !spv.ptr type">;
def : Check<"spirv.GlobalVariable", [{
  !contains({StorageClass::Generic, StorageClass::Function}, $type.getStorageClass())
}], "storage class cannot be '${stringifyStorageClass($type.getStorageClass())}'">;
def : Check<"spirv.GlobalVariable", [{
  !qualified($initializer) ||
  isa_and_nonnull<SpecConstantOp, SpecConstantCompositeOp>(lookUp($_op, $initializer))
}], "initializer must be result of a spirv.SpecConstant or spirv.SpecConstantCompositeOp op">;
def : Check<"spirv.mlir.addressof", "isa_and_nonnull<GlobalVariableOp>(lookUp($_op, $variable))",
            "expected spirv.GlobalVariable symbol">;
def : Check<"spirv.mlir.addressof", "typeOfSymbol(lookUp($_op, $variable)) == type($pointer)",
            "result type mismatch with the referenced global variable's type">;
def : Check<"spirv.mlir.referenceof", [{
  isa_and_nonnull<SpecConstantOp, SpecConstantCompositeOp>(lookUp($_op, $spec_const))
}], "expected spirv.SpecConstant or spirv.SpecConstantComposite symbol">;
def : Check<"spirv.mlir.referenceof", "typeOfSymbol(lookUp($_op, $spec_const)) == type($reference)",
            "result type mismatch with the referenced specialization constant's type">;

// Functions.

def : Check<"spirv.func", "$function_type.getNumResults() <= 1",
            "cannot have more than one result">;
def : Check<"spirv.func spirv.ARM.Graph", [{
  $body.empty() || arg($body).size() == $function_type.getNumInputs()
}], "entry block must have ${$function_type.getNumInputs()} arguments to match function signature">;
def : Check<"spirv.func spirv.ARM.Graph", [{
  $body.empty() || type(arg($body)) == $function_type.getInputs()
}], "type of entry block arguments ('${type(arg($body))}') must match the type of the "
    # "corresponding argument in function signature('${$function_type.getInputs()}')">;

// The types that the spirv.func around an op returns, or null if there is none.
def : Function<"spirv::promised", "$op", [{
  if (!$op)
    return nullptr;
  return isa<FuncOp>($op) ? $op.getAttr("function_type").getValue() : promised($op.getParentOp());
}]>;
def : Check<"spirv.Return", "!promised($_op) || promised($_op).getNumResults() == 0",
            "cannot be used in functions returning value">;
def : Check<"spirv.ReturnValue", "!promised($_op) || promised($_op).getNumResults() == 1",
            "returns 1 value but enclosing function requires ${promised($_op).getNumResults()} "
            # "results">;
def : Check<"spirv.ReturnValue", "!promised($_op) || promised($_op).getResult(0) == type($value)",
            " return value's type ('${type($value)}') mismatch with function's result type "
            # "('${promised($_op).getResult(0)}')">;

def : Function<"spirv::called", "$op", "promised(lookUp($op, $op.getAttr('callee')))">;
def : Check<"spirv.FunctionCall", "isa_and_nonnull<FuncOp>(lookUp($_op, $callee))",
            "callee function '${qualified($callee).getValue()}' not found in nearest symbol table">;
def : Check<"spirv.FunctionCall", "called($_op).getNumInputs() == $arguments.size()",
            "has incorrect number of operands for callee: expected ${called($_op).getNumInputs()}, "
            # "but provided ${$arguments.size()}">;
def : Check<"spirv.FunctionCall", "called($_op).getInputs() == type($arguments)",
            "operand type mismatch: expected operand type '${called($_op).getInputs()}', but "
            # "provided '${type($arguments)}'">;
def : Check<"spirv.FunctionCall", "called($_op).getNumResults() == results.size()",
            "has incorrect number of results has for callee: expected "
            # "${called($_op).getNumResults()}, but provided ${results.size()}">;
def : Check<"spirv.FunctionCall", "called($_op).getResults() == type(results)",
            "result type mismatch: expected '${called($_op).getResults()}', but provided "
            # "'${type(results)}'">;

// Control flow.

def : Function<"BranchOp.getSuccessorOperands", "$index", "$_self.getTargetOperands()">;
def : Function<"BranchConditionalOp.getSuccessorOperands", "$index", [{
  $index == 0 ? $_self.getTrueTargetOperands() : $_self.getFalseTargetOperands()
}]>;

def : Check<"spirv.BranchConditional", "!qualified($branch_weights) || $branch_weights.size() == 2",
            "must have exactly two branch weights">;
def : Check<"spirv.BranchConditional", [{
  !qualified($branch_weights) ||
  any_of(qualified($branch_weights), [](auto weight) { return weight.getInt() != 0; })
}], "branch weights cannot both be zero">;
def : Check<"spirv.Switch", [{
  (qualified($literals) ? qualified($literals).getType().getNumElements() : 0) == $targets.size()
}], "number of literals should match number of targets">;
def : Check<"spirv.Switch", [{
  !qualified($literals) || qualified($literals).getType().getElementType() == type($selector)
}], "'selector' type ('${type($selector)}') should match literals type">;

def : Function<"spirv::endsInMerge", "$region", [{
  $region.empty() ||
  ($region.back().getOperations().size() == 1 && isa<MergeOp>($region.back().front()))
}]>;
def : Check<"spirv.mlir.loop spirv.mlir.selection", "endsInMerge($body)",
            "last block must be the merge block with only one 'spirv.mlir.merge' op">;
def : Check<"spirv.mlir.selection", "$body.getBlocks().size() != 1",
            "must have a selection header block">;
def : Check<"spirv.mlir.loop", "!contains({1, 2, 3}, $body.getBlocks().size())",
            "must have an entry block, a loop header block and a loop continue block">;
def : Function<"spirv::goesTo", "$block, $target",
               "contains($block.getTerminator().getSuccessors(), $target)">;
def : Check<"spirv.mlir.loop", [{
  $body.empty() ||
  ($body.front().getOperations().size() == 1 && isa<BranchOp>($body.front().front()) &&
   goesTo($body.front(), $body.getBlocks()[1]))
}], "entry block must only have one 'spirv.Branch' op to the second block">;
def : Check<"spirv.mlir.loop", [{
  $body.empty() || goesTo($body.getBlocks().drop_back().back(), $body.getBlocks()[1])
}], "second to last block must be the loop continue block that branches to the loop header block">;

// Constants.

// How many scalars an array of arrays holds, and of which type.
def : Function<"spirv::scalarCount", "$type", [{
  isa<ArrayType>($type) ? $type.getLength() * scalarCount($type.getElementType()) : 1
}]>;
def : Function<"spirv::scalarOf", "$type",
               "isa<ArrayType>($type) ? scalarOf($type.getElementType()) : $type">;
def : Function<"spirv::fits", "$value, $type", [{
  if (isa<ArrayAttr>($value))
    return isa<ArrayType>($type) &&
           all_of($value, [](auto element) { return fits(element, $type.getElementType()); });
  if (!isa<IntegerAttr, FloatAttr, DenseIntOrFPElementsAttr, SparseElementsAttr>($value))
    return false;
  auto own = $value.getType();
  return own == $type || (isa<ShapedType>(own) && isa<ArrayType>($type) &&
                          own.getElementType() == scalarOf($type) &&
                          own.getNumElements() == scalarCount($type));
}]>;
def : Check<"spirv.Constant", "fits($value, type($constant))",
            "result type ('${type($constant)}') does not match value ${$value}">;

def : Check<"spirv.SpecConstant", [{
  !isa_and_nonnull<IntegerAttr>(attr(spec_id)) || attr(spec_id).getInt() >= 0
}], "SpecId cannot be negative">;
def : Check<"spirv.SpecConstant", "isa<IntegerAttr, FloatAttr>($default_value)",
            "default value can only be a bool, integer, or float scalar">;
def : Check<"spirv.SpecConstant", "isScalar($default_value.getType())",
            "default value bitwidth disallowed">;
let namesOp = 0 in
def : Check<"spirv.SpecConstantComposite", "qualified($constituents).size() == partCount($type)",
            "has incorrect number of operands: expected ${partCount($type)}, but provided "
            # "${qualified($constituents).size()}">;
def : Check<"spirv.SpecConstantOperation", "$body.front().getOperations().size() == 2",
            "expected exactly 2 nested ops">;
def : Check<"spirv.SpecConstantOperation",
            "hasTrait($body.front().front(), 'UsableInSpecConstantOp')",
            "invalid enclosed op">;

// Memory.

def : Check<"spirv.Variable", "$storage_class == StorageClass::Function",
            "can only be used to model function-level variables. Use spirv.GlobalVariable for "
            # "module-level variables.">;
def : Check<"spirv.Variable", "$storage_class == type($pointer).getStorageClass()",
            "storage class must match result pointer's storage class">;
def : Check<"spirv.Variable", [{
  all_of(operands, [](auto value) {
    return isa_and_nonnull<ConstantOp, ReferenceOfOp, AddressOfOp>(value.getDefiningOp());
  })
}], "initializer must be the result of a constant or spirv.GlobalVariable op">;
foreach name = ["descriptor_set", "binding", "built_in"] in
def : Check<"spirv.Variable", "!$_op.hasAttr('" # name # "')",
            "cannot have '" # name # "' attribute (only allowed in spirv.GlobalVariable)">;

def : Check<"spirv.Load spirv.Store", "type($ptr).getPointeeType() == type($value)",
            "mismatch in result type and pointer type">;
def : Check<"spirv.INTEL.SubgroupBlock*",
            "type($ptr).getPointeeType() == getElementTypeOrSelf(type($value))",
            "mismatch in result type and pointer type">;
def : Check<"spirv.CopyMemory", "type($target).getPointeeType() == type($source).getPointeeType()",
            "both operands must be pointers to the same type">;

def : Function<"spirv::isAligned", "$access",
               "$access && bitEnumContainsAll($access.getValue(), MemoryAccess::Aligned)">;
multiclass AlignmentChecks<string ops, string prefix> {
  defvar aligned = "isAligned(qualified($" # prefix # "memory_access))";
  defvar alignment = "qualified($" # prefix # "alignment)";
  def : Check<ops, "!" # aligned # " || " # alignment, "missing alignment value">;
  def : Check<ops, aligned # " || !" # alignment,
              "invalid alignment specification with non-aligned memory access specification">;
}
defm : AlignmentChecks<"spirv.Load spirv.Store spirv.CopyMemory", "">;
defm : AlignmentChecks<"spirv.CopyMemory", "source_">;

// What a chain of indices points to, or null. Only a constant can choose the member of a struct.
def : Function<"spirv::reached", "$pointer, $indices", [{
  accumulate($indices, $pointer.getPointeeType(), [](auto whole, auto index) {
    if (!isa_and_nonnull<StructType>(whole))
      return partOf(whole, 0);
    auto op = index.getDefiningOp();
    return isa_and_nonnull<ConstantOp>(op) ? partOf(whole, op.getAttr("value").getInt()) : nullptr;
  })
}]>;
def : Check<"spirv.*AccessChain", "reached(type($base_ptr), $indices)",
            "has an index that reaches no part of '${type($base_ptr).getPointeeType()}'">;
def : Function<"spirv::chained", "$pointer, $indices",
               "PointerType::get(reached($pointer, $indices), $pointer.getStorageClass())">;
def : Check<"spirv.*AccessChain", "chained(type($base_ptr), $indices) == type(results)[0]",
            "invalid result type: expected '${chained(type($base_ptr), $indices)}', but provided "
            # "'${type(results)}'">;

// Composites.

let namesOp = 0 in {
  def : Check<"spirv.CompositeExtract spirv.CompositeInsert", "!qualified($indices).empty()",
              "expected at least one index for spirv.CompositeExtract">;
  def : Check<"spirv.CompositeExtract spirv.CompositeInsert",
              "partAt(type($composite), qualified($indices))",
              "index out of bounds for '${type($composite)}'">;
}
def : Check<"spirv.CompositeExtract",
            "partAt(type($composite), qualified($indices)) == type($component)",
            "invalid result type: expected '${partAt(type($composite), qualified($indices))}' but "
            # "provided '${type($component)}'">;
def : Check<"spirv.CompositeInsert",
            "partAt(type($composite), qualified($indices)) == type($object)",
            "object operand type should be '${partAt(type($composite), qualified($indices))}', but "
            # "found '${type($object)}'">;
def : Check<"spirv.CompositeInsert", "type($composite) == type($result)",
            "result type should be the same as the composite type, but found '${type($composite)}' "
            # "vs '${type($result)}'">;

// A vector may be made of smaller vectors, and a cooperative matrix is made of one scalar.
def : Function<"spirv::lanes", "$type", "isa<VectorType>($type) ? $type.getNumElements() : 1">;
def : Check<"spirv.CompositeConstruct", [{
  auto whole = type($result);
  if (isa<VectorType>(whole))
    return sum(map_range(type($constituents), [](auto t) { return lanes(t); })) == lanes(whole);
  return isa<RuntimeArrayType, TensorArmType>(whole) ||
         $constituents.size() == (isa<CooperativeMatrixType>(whole) ? 1 : partCount(whole));
}], "has incorrect number of operands for '${type($result)}'">;
def : Check<"spirv.CompositeConstruct", [{
  all_of(enumerate(type($constituents)), [](auto pair) {
    auto part = isa<VectorType>(type($result)) ? getElementTypeOrSelf(pair[1]) : pair[1];
    return part == partOf(type($result), pair[0]);
  })
}], "operand type mismatch: '${type($result)}' is not made of '${type($constituents)}'">;

def : Check<"spirv.VectorShuffle", "lanes(type($result)) == qualified($components).size()",
            "result type element count (${lanes(type($result))}) mismatch with the number of "
            # "component selectors (${qualified($components).size()})">;
def : Check<"spirv.VectorShuffle", [{
  all_of(qualified($components), [](auto c) {
    return c.getInt() >= -1 && c.getInt() < lanes(type($vector1)) + lanes(type($vector2));
  })
}], "component selector out of range: expected to be in [0, "
    # "${lanes(type($vector1)) + lanes(type($vector2))}) or 0xffffffff">;

// Arithmetic and casts.

def : Check<"spirv.IAddCarry spirv.ISubBorrow spirv.SMulExtended spirv.UMulExtended",
            "partCount(type($result)) == 2", "expected result struct type containing two members">;
def : Check<"spirv.IAddCarry spirv.ISubBorrow spirv.SMulExtended spirv.UMulExtended",
            "all_equal(concat(type(operands), type($result).getElementTypes()))",
            "expected all operand types and struct member types are the same">;
let namesOp = 0 in
def : Check<"spirv.Shift*", "type($operand1) == type($result)",
            "expected the same type for the first operand and result, but provided "
            # "'${type($operand1)}' and '${type($result)}'">;
def : Check<"spirv.Select", [{
  !isa<VectorType>(type($condition)) ||
  (isa<VectorType>(type($result)) && lanes(type($condition)) == lanes(type($result)))
}], "result should have the same number of elements as the condition when condition is of vector "
    # "type">;
def : Check<"spirv.VectorTimesScalar", "type($vector) == type($result)",
            "vector operand and result type mismatch">;
def : Check<"spirv.VectorTimesScalar", "type($scalar) == type($result).getElementType()",
            "scalar operand and result element type match">;

def : Function<"spirv::scalarBits", "$type", [{
  (isa<CooperativeMatrixType>($type) ? $type.getElementType() : getElementTypeOrSelf($type))
      .getIntOrFloatBitWidth()
}]>;
def : Check<"spirv.FConvert spirv.SConvert spirv.UConvert",
            "scalarBits(type($operand)) != scalarBits(type($result))",
            "expected the different bit widths for operand type and result type, but provided "
            # "'${getElementTypeOrSelf(type($operand))}' and "
            # "'${getElementTypeOrSelf(type($result))}'">;

def : Function<"spirv::bits", "$type",
               "isa<PointerType>($type) ? 64 : lanes($type) * scalarBits($type)">;
let namesOp = 0 in {
  def : Check<"spirv.Bitcast", "type($operand) != type($result)",
              "result type must be different from operand type">;
  def : Check<"spirv.Bitcast",
              "isa<PointerType>(type($operand)) == isa<PointerType>(type($result))",
              "unhandled bit cast conversion between pointer type and non-pointer type">;
}
def : Check<"spirv.Bitcast", "bits(type($operand)) == bits(type($result))",
            "mismatch in result type bitwidth ${bits(type($result))} and operand type bitwidth "
            # "${bits(type($operand))}">;

// Matrices.

def : Check<"spirv.MatrixTimesScalar", "type($matrix).getElementType() == type($scalar)",
            "input matrix components' type and scaling value must have the same type">;
let namesOp = 0 in {
  def : Check<"spirv.Transpose", "type($matrix).getNumRows() == type($result).getNumColumns()",
              "input matrix rows count must be equal to output matrix columns count">;
  def : Check<"spirv.Transpose", "type($matrix).getNumColumns() == type($result).getNumRows()",
              "input matrix columns count must be equal to output matrix rows count">;
  def : Check<"spirv.MatrixTimesMatrix",
              "type($leftmatrix).getNumColumns() == type($rightmatrix).getNumRows()",
              "left matrix columns' count must be equal to the right matrix rows' count">;
  def : Check<"spirv.MatrixTimesMatrix",
              "type($rightmatrix).getNumColumns() == type($result).getNumColumns()",
              "right and result matrices must have equal columns' count">;
  def : Check<"spirv.MatrixTimesMatrix",
              "type($leftmatrix).getNumRows() == type($result).getNumRows()",
              "left and result matrices must have equal rows' count">;
}

// Synchronisation.

def : Function<"spirv::hasOneOrdering", "$semantics", [{
  auto orderings = $semantics & (MemorySemantics::Acquire | MemorySemantics::Release |
                                 MemorySemantics::AcquireRelease |
                                 MemorySemantics::SequentiallyConsistent);
  return (orderings & (orderings - 1)) == 0;
}]>;
let namesOp = 0 in
def : Check<"spirv.ControlBarrier spirv.MemoryBarrier", "hasOneOrdering($memory_semantics)",
            "expected at most one of these four memory constraints to be set: `Acquire`, `Release`,"
            # "`AcquireRelease` or `SequentiallyConsistent`">;
def : Check<"spirv.Group* spirv.KHR.Group*", [{
  auto scope = $_op.getAttr("execution_scope");
  return !scope || contains({Scope::Workgroup, Scope::Subgroup}, scope.getValue());
}], "execution scope must be 'Workgroup' or 'Subgroup'">;
