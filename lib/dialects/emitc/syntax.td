// The syntax that the emitc dialect leaves to C++.
include "asmform/Syntax.td"
include "Checks.td"
def : SyntaxFor<"emitc", "::mlir::emitc">;

// Types.

def : Function<"emitc::isSupportedIntegerType", "$type", [{
  isa<IntegerType>($type) && contains({1, 8, 16, 32, 64}, $type.getWidth())
}]>;

def : Function<"emitc::isSupportedFloatType", "$type",
               "isa<Float16Type, BFloat16Type, Float32Type, Float64Type>($type)">;

def : Function<"emitc::isPointerWideType", "$type",
               "isa<SignedSizeTType, SizeTType, PtrDiffTType>($type)">;

def : Function<"emitc::isIntegerIndexOrOpaqueType", "$type", [{
  isa<IndexType, emitc::OpaqueType>($type) || isSupportedIntegerType($type) ||
  isPointerWideType($type)
}]>;

// What an array, a tensor or a tuple may hold.
def : Function<"emitc::isSupportedMember", "$type",
               "!isa<ArrayType>($type) && isSupportedEmitCType($type)">;

def : Function<"emitc::isSupportedEmitCType", "$type", [{
  if (isa<PointerType>($type))
    return isSupportedEmitCType($type.getPointee());
  if (isa<ArrayType>($type))
    return isSupportedMember($type.getElementType());
  if (isa<TensorType>($type))
    return $type.hasStaticShape() && isSupportedMember($type.getElementType());
  if (isa<TupleType>($type))
    return all_of($type.getTypes(), [](Type member) { return isSupportedMember(member); });
  return isIntegerIndexOrOpaqueType($type) || isSupportedFloatType($type);
}]>;

// !emitc.array<2x3xf32>
def : TypeSyntax<"ArrayType", [{ `<` each<>(int($shape) `` `x` ``) type($elementType) `>` }]>;

// Declarations.

// emitc.include <"stdio.h">
def : OpSyntax<"emitc.include", [{
  (` ` `<` $is_standard_include $include `>` | $include)
}]>;

// emitc.func @twice(%arg0: i32) -> i32 attributes {specifiers = ["static"]} {...}
def : OpSyntax<"emitc.func", "custom<Function>($body)">;

// The elements of an array are those of a tensor.
def : Function<"emitc::initializerType", "$type", [{
  isa<ArrayType>($type) ? RankedTensorType::get($type.getShape(), $type.getElementType()) : $type
}]>;

// emitc.global const @table : !emitc.array<2xi8> = dense<[1, 2]>
def : Rule<"EmitCGlobalOpTypeAndInitialValue EmitCFieldOpTypeAndInitialValue", "$type, $value", [{
  type($type)
  (`=` (typed($value, "initializerType($type)") | typed($value, "$value.getType()"))
   if("isa<ElementsAttr, IntegerAttr, FloatAttr, emitc::OpaqueAttr>($value)",
      "initial value should be a integer, float, elements or opaque attribute"))?
}]>;

// Statements.

// emitc.for %i = %low to %high step %step : i32 {...}
def : OpSyntax<"emitc.for", [{
  arg($region) `=` $lowerBound `to` $upperBound `step` $step
  (set(type($step), `index`) | ` ` ` ` `:` type($step))
  set(type($lowerBound), type($step)) set(type($upperBound), type($step))
  set(type(arg($region)), type($step)) body<drop-terminator>($region) attr-dict
}]>;

// emitc.if %condition {...} else {...}
def : OpSyntax<"emitc.if", [{
  $condition body<drop-terminator>($thenRegion) (`else` body<drop-terminator>($elseRegion)^)?
  attr-dict
}]>;

// emitc.do {...} while {...}
def : OpSyntax<"emitc.do", "$bodyRegion `while` $conditionRegion attr-dict-with-keyword">;

// emitc.switch %x : i32
// case 1 {...}
// default {...}
def : Rule<"SwitchCases", "$cases, $regions", [{
  each<>(`\n` `case` int($cases) body<keep-terminator>($regions))
}]>;

// %0 = emitc.expression %a, %b noinline : (i32, i32) -> i32 {...}
//
// MLIR reads `noinline`, but does not print it.
def : OpSyntax<"emitc.expression", [{
  ` ` $defs (drop($do_not_inline) | `noinline` $do_not_inline) ` ` `:`
  functional-type($defs, $result)
  set(arg($region), $defs) set(type(arg($region)), type($defs)) body<isolated>($region)
}]>;
