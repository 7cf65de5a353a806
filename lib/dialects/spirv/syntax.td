// The syntax that the spirv dialect leaves to C++.
include "asmform/Syntax.td"
include "Types.td"
include "Checks.td"
def : SyntaxFor<"spirv", "::mlir::spirv">;

// What the .td files call.

def : Function<"spirv::getUnaryOpResultType", "$type", [{
  isa<VectorType>($type) ? VectorType::get($type.getShape(), IntegerType::get(1))
                         : IntegerType::get(1)
}]>;
def : Function<"spirv::isNestedInFunctionOpInterface", "$op", [{
  $op && !$op.hasTrait<OpTrait::SymbolTable>() &&
  (hasTrait($op, 'FunctionOpInterface') || isNestedInFunctionOpInterface($op.getParentOp()))
}]>;
def : Function<"spirv::isNestedInGraphARMOpInterface", "$op", [{
  $op && !$op.hasTrait<OpTrait::SymbolTable>() &&
  (isa<GraphARMOp>($op) || isNestedInGraphARMOpInterface($op.getParentOp()))
}]>;
def : Function<"spirv::isDirectInModuleLikeOp", "$op",
               "$op && $op.hasTrait<OpTrait::SymbolTable>()">;

// A graph's type is written as a function's, so it is held as one.
def : Function<"isa<GraphType>", "", "isa<FunctionType>($_self)">;

// Modules and what they hold.

// spirv.module @kernels Logical GLSL450 requires #spirv.vce<v1.0, [Shader], []> {...}
def : OpSyntax<"spirv.module", [{
  (symbol($sym_name))? keyword($addressing_model) keyword($memory_model)
  (`requires` qualified($vce_triple))? attr-dict-with-keyword regions
}]>;

// spirv.func @main(%arg0: f32) -> f32 "Inline" {...}
def : OpSyntax<"spirv.func", [{
  symbol($sym_name) custom<Signature>($body, $function_type, $arg_attrs, $res_attrs)
  string($function_control) attr-dict-with-keyword (body<keep-terminator>($body)^)?
}]>;

// spirv.ARM.Graph @net(%arg0: !spirv.arm.tensor<4xi8>) -> !spirv.arm.tensor<4xi8> {...}
def : OpSyntax<"spirv.ARM.Graph", [{
  symbol($sym_name) custom<Signature>($body, $function_type, $arg_attrs, $res_attrs)
  attr-dict-with-keyword (body<keep-terminator>($body)^)?
}]>;

// spirv.EntryPoint "GLCompute" @main, @input, @output
def : OpSyntax<"spirv.EntryPoint", "string($execution_model) $fn each<>(`,` $interface)">;
def : OpSyntax<"spirv.ARM.GraphEntryPoint", "$fn each<>(`,` $interface)">;

// spirv.ExecutionMode @main "LocalSize", 8, 8, 1
def : OpSyntax<"spirv.ExecutionMode", "$fn string($execution_mode) each<>(`,` int($values))">;

// bind(0, 1) built_in("WorkgroupId") {...}
def : Rule<"VariableDecorations", "", [{
  (`bind` `(` typed(attr(descriptor_set), `i32`) `,` typed(attr(binding), `i32`) `)`)?
  (`built_in` `(` string(attr(built_in)) `)`)? attr-dict
}]>;

// spirv.GlobalVariable @input initializer(@zero) bind(0, 1) : !spirv.ptr<f32, Uniform>
def : OpSyntax<"spirv.GlobalVariable", [{
  symbol($sym_name) (`initializer` `(` $initializer `)`)? custom<VariableDecorations>()
  `:` type($type) if("isa<PointerType>($type)", "expected spirv.ptr type")
}]>;

// %input_addr = spirv.mlir.addressof @input : !spirv.ptr<f32, Uniform>
def : ValueNames<"spirv.mlir.addressof", "$pointer", "qualified($variable).getValue() + '_addr'">;

// Constants.

// %0 = spirv.Constant 1 : i32
// %1 = spirv.Constant [1 : i32, 2 : i32] : !spirv.array<2 x i32>
def : Function<"spirv::ownType", "$value", [{
  isa<TypedAttr>($value) &&
  !isa<NoneType, TensorType>($value.getType()) ? $value.getType() : nullptr
}]>;
def : OpSyntax<"spirv.Constant", [{
  $value
  ( if("ownType($value)") print-if("!isa<ArrayType>(type($constant))")
    set(type($constant), "ownType($value)")
  | `:` type($constant))
}]>;

// %true, %cst7_i32, %cst_f32, %cst_vec_4xf32
def : ValueNames<"spirv.Constant", "$constant", [{
  auto type = type($constant);
  if (isa<IntegerAttr>($value) && type.isInteger(1))
    return $value.getInt() ? "true" : "false";
  auto number = isa<IntegerAttr>($value) ? split(to_string($value), " ")[0] : "";
  if (isa<VectorType>(type))
    return "cst_vec_" + to_string(type.getDimSize(0)) + "x" + to_string(type.getElementType());
  return "cst" + number + (type.isIntOrFloat() ? "_" + to_string(type) : "");
}]>;

// spirv.SpecConstant @size spec_id(3) = 64 : i32
def : OpSyntax<"spirv.SpecConstant", [{
  symbol($sym_name)
  (`spec_id` `(` custom<Untyped>(attr(spec_id)) `)`)?
  `=` $default_value
}]>;

// spirv.SpecConstantComposite @sizes (@x, @y) : vector<2xi32>
def : OpSyntax<"spirv.SpecConstantComposite", [{
  symbol($sym_name) ` ` `(` each($constituents) `)` `:` type($type)
}]>;
def : OpSyntax<"spirv.EXT.SpecConstantCompositeReplicate", [{
  symbol($sym_name) ` ` `(` $constituent `)` `:` type($type)
}]>;

// Memory.

// %0 = spirv.Variable init(%zero) : !spirv.ptr<f32, Function>
def : OpSyntax<"spirv.Variable", [{
  (`init` `(` $initializer `)`)? custom<VariableDecorations>() `:` type($pointer)
  if("isa<PointerType>(type($pointer))", "expected spirv.ptr type")
  set(type($initializer), "type($pointer).getPointeeType()")
  set($storage_class, "type($pointer).getStorageClass()")
}]>;

// "Function" %pointer, where the rest of the op says what it points to.
def : Rule<"Pointer", "$pointer, $pointee", [{
  match(type($pointer), PointerType($target, $class)) string($class) $pointer set($target, $pointee)
}]>;

// ["Volatile|Aligned", 4]
def : Rule<"Access", "$access, $alignment", [{
  ` ` `[` string($access) (`,` int($alignment))? `]`
}]>;

// %0 = spirv.Load "Function" %pointer ["Volatile"] : f32
def : OpSyntax<"spirv.Load", [{
  custom<Pointer>($ptr, type($value)) (custom<Access>($memory_access, $alignment))?
  attr-dict `:` type($value)
}]>;

// spirv.Store "Function" %pointer, %0 ["Volatile"] : f32
def : OpSyntax<"spirv.Store", [{
  custom<Pointer>($ptr, type($value)) `,` $value (custom<Access>($memory_access, $alignment))?
  `:` type($value) attr-dict
}]>;

// spirv.CopyMemory "Function" %to, "Uniform" %from ["Volatile"], ["Aligned", 4] : f32
//
// Where the source has no access of its own, MLIR prints that of the target again. It prints the
// dictionary before the type, and reads it after.
def : OpSyntax<"spirv.CopyMemory", [{
  let($pointee, "type($target).getPointeeType()")
  ` ` ` ` custom<Pointer>($target, $pointee) `,` ` ` ` ` custom<Pointer>($source, $pointee)
  (custom<Access>($memory_access, $alignment))?
  (`,` ` ` ( custom<Access>($source_memory_access, $source_alignment)
           | let($access, "qualified($memory_access)") let($bytes, "$alignment")
             match($access, MemoryAccessAttr($bits)) custom<Access>($bits, $bytes)
           | ))?
  (` ` attr-dict^)? ` ` `:` type($pointee) (print-if("false") attr-dict)?
}]>;

// spirv.INTEL.SubgroupBlockWrite "StorageBuffer" %pointer, %0 : vector<4xi32>
//
// MLIR reads the storage class, but does not print it.
def : OpSyntax<"spirv.INTEL.SubgroupBlockWrite", [{
  match(type($ptr), PointerType($target, $class)) (drop($class) | string($class))
  $ptr `,` $value `:` type($value) set($target, "getElementTypeOrSelf(type($value))")
}]>;

// %0 = spirv.ImageFetch %image, %at ["Lod"], %level : ...
def : Rule<"ImageOperands", "$operands", "(`[` string($operands) `]`)?">;

// Composites.

// The type of one part, or null if there is none.
def : Function<"spirv::partOf", "$type, $index", [{
  if (isa_and_nonnull<RuntimeArrayType, CooperativeMatrixType, TensorArmType>($type))
    return $type.getElementType();
  if (!$type || $index < 0 || $index >= partCount($type))
    return nullptr;
  if (isa<StructType>($type))
    return $type.getElementTypes()[$index];
  return isa<MatrixType>($type) ? $type.getColumnType() : $type.getElementType();
}]>;
def : Function<"spirv::partCount", "$type", [{
  if (isa<StructType>($type))
    return $type.getElementTypes().size();
  if (isa<MatrixType>($type))
    return $type.getNumColumns();
  if (isa<ArrayType>($type))
    return $type.getLength();
  return isa<VectorType>($type) ? $type.getNumElements() : 0;
}]>;
def : Function<"spirv::partAt", "$type, $indices", [{
  accumulate($indices, $type, [](auto whole, auto index) { return partOf(whole, index.getInt()); })
}]>;

// %0 = spirv.CompositeExtract %matrix[1 : i32, 2 : i32] : !spirv.matrix<3 x vector<4xf32>>
def : OpSyntax<"spirv.CompositeExtract", [{
  $composite `` qualified($indices) `:` type($composite)
  if("partAt(type($composite), qualified($indices))",
     "index out of bounds for '${type($composite)}'")
  set(type($component), "partAt(type($composite), qualified($indices))")
}]>;

// %0 = spirv.CompositeInsert %x, %vector[1 : i32] : f32 into vector<4xf32>
def : OpSyntax<"spirv.CompositeInsert", [{
  $object `,` $composite `` qualified($indices) `:` type($object) `into` type($composite)
  set(type($result), type($composite))
}]>;

// Arithmetic.

// %0 = spirv.GL.Fma %a, %b, %c : f32
def : OpSyntax<"spirv.GL.Fma spirv.GL.FClamp spirv.GL.SClamp spirv.GL.UClamp", [{
  ( operands attr-dict `:` type($result) set(type(operands), type($result))
  | `(` operands `)` attr-dict `:` functional-type(operands, $result))
}]>;

// %0 = spirv.IAddCarry %a, %b : !spirv.struct<(i32, i32)>
def : OpSyntax<"spirv.IAddCarry spirv.ISubBorrow spirv.SMulExtended spirv.UMulExtended", [{
  (` ` ` ` attr-dict^ ``)? operands `:` type($result)
  if("isa<StructType>(type($result)) && partCount(type($result)) == 2",
     "expected spirv.struct type with two members")
  set(type(operands), "partOf(type($result), 0)")
}]>;

// Control flow.

// ^next(%a, %b : i32, f32)
def : Rule<"Destination", "$block, $values", [{
  $block (`(` $values^ `:` type($values) `)` | print-if("false") `(` `)`)?
}]>;

// spirv.BranchConditional %condition [5, 10], ^then(%a : i32), ^else
def : OpSyntax<"spirv.BranchConditional", [{
  $condition (` ` `[` each(int($branch_weights)) `]`)?
  `,` custom<Destination>($trueTarget, $trueTargetOperands)
  `,` custom<Destination>($falseTarget, $falseTargetOperands)
}]>;

// spirv.Switch %selector : i32, [
//   default: ^other(%a : i32),
//   1: ^one
// ]
def : Rule<"SwitchOpCases",
           "$type, $default, $values, $types, $literals, $targets, $groups, $group_types", [{
  let($cases, "qualified($literals) ? unsignedValues(qualified($literals)) : {}")
  ` ` ` ` `default` `` `:` $default (`(` $values^ `:` $types `)`)?
  each<>(`,` `\n` ` ` ` ` custom<Literal>($cases) `` `:` $targets
         ( set(sizes($groups), "0")
         | `(` each<sizes($groups)>($groups)^ `:` each<"sizes($groups)">($group_types) `)`))
  set($literals, "$cases.empty() ? nullptr
                  : DenseElementsAttr::get(VectorType::get({$cases.size()}, $type),
                                           lowBits($cases))")
  (print-if("qualified($literals)") `\n`)?
}]>;
// A literal may be read with a sign, but is written with none, even if it takes all of 64 bits.
def : Rule<"Literal", "$case", [{
  ( print-if("$case >= 0") int($case)
  | let($bits, "IntegerAttr::get(IntegerType::get(64, IntegerType::Unsigned), $case)")
    typed($bits, `ui64`) set($case, "lowBits({$bits})[0]"))
}]>;
def : Function<"spirv::lowBits", "$numbers", [{
  map_range($numbers, [](auto n) { return IntegerAttr::get(IntegerType::get(64), n).getInt(); })
}]>;
def : Function<"spirv::unsignedValues", "$dense", [{
  auto width = $dense.getType().getElementTypeBitWidth();
  return map_range($dense.getValues(), [](auto n) { return to_unsigned(n, width); });
}]>;

// %0 = spirv.mlir.loop control(Unroll) -> i32 {...}
def : Rule<"StructuredControl", "$control", [{
  (set($control, "0") | `control` `(` keyword($control) `)`) (`->` type($results)^)? $body
}]>;
def : OpSyntax<"spirv.mlir.loop", "custom<StructuredControl>($loop_control)">;
def : OpSyntax<"spirv.mlir.selection", "custom<StructuredControl>($selection_control)">;
