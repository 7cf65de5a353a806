// The syntax that the torch dialect has in C++.
include "asmform/Syntax.td"
def : SyntaxFor<"torch", "::mlir::torch::Torch">;

//===- Types ----------------------------------------------------------------------------------===//

// !torch.list<int>, !torch.tuple<int, vtensor>, !torch.dict<str, int>
def : TypeSyntax<"Torch_TypeWithContainedType", "`<` unprefixed($containedType) `>`">;
def : TypeSyntax<"TupleType UnionType", "`<` each(unprefixed($containedTypes)) `>`">;
def : TypeSyntax<"DictType", "`<` unprefixed($keyType) `,` unprefixed($valueType) `>`">;

// !torch.nn.Module<"Linear">
def : TypeSyntax<"NnModuleType", "`<` string($className) `>`">;

// !torch.vtensor<[2,?],f32>, !torch.tensor<*,unk>, or !torch.vtensor if nothing is known
def : TypeSyntax<"ValueTensorType NonValueTensorType", [{
  ( set($optionalSizes, "nullptr") set($optionalDtype, "nullptr") drop($optionalSparsity)
  | `<` (`[` each<`,` ``>(custom<Extent>($optionalSizes)) `]` | `*`)
    `,` `` (type($optionalDtype) | `unk`) (`,` `` qualified($optionalSparsity))? `>`)
}]>;
def : Rule<"Extent", "$size", [{ (`?` set($size, "-1") | int($size)) }]>;

//===- What constraints ask of types ----------------------------------------------------------===//

def : Function<"isa<BaseTensorType>", "", "isa<ValueTensorType, NonValueTensorType>($_self)">;
def : Function<".getWithValueSemantics", "", [{
  ValueTensorType::get($_ctxt, $_self.optionalSizes, $_self.optionalDtype, nullptr)
}]>;
def : Function<".getWithoutValueSemantics", "", [{
  NonValueTensorType::get($_ctxt, $_self.optionalSizes, $_self.optionalDtype, nullptr)
}]>;

// The constraints ask only whether a type is a number.
def : Function<"isValidSubtype", "$type, $number", [{
  if (!isa<UnionType>($type)) return $type == $number || isa<IntType, Torch::FloatType>($type);
  return all_of($type.getContainedTypes(), [](auto part) { return isValidSubtype(part, $number); });
}]>;

//===- Ops ------------------------------------------------------------------------------------===//

// %a, %b : !torch.int, !torch.int -> !torch.int. All the generated ops have this syntax.
def : OpSyntax<"torch.*", [{
  operands attr-dict `:`
  ( if("operands.empty()") type(results)
  | type(operands) (`->` type(results)^)?)
}]>;

// %c -> (!torch.int) { ... } else { ... }
def : OpSyntax<"torch.prim.If", [{
  $condition `->` (`(` type($results) `)` | next(type($results)))
  $thenRegion `else` $elseRegion attr-dict
}]>;

// [
//   @slot(%value : !torch.int)
// ]
def : OpSyntax<"torch.initialize.global_slots", [{
  attr-dict ` ` `[`
  indent(each<>(`\n` $slotSymNames `(` $initialValues `:` type($initialValues) `)`)) `\n` `]`
}]>;

// %x, [%n], affine_map<()[s0] -> (s0, 3)> : !torch.vtensor<[?,3],f32>
def : OpSyntax<"torch.bind_symbolic_shape", [{
  $operand `,` `[` $shape_symbols `]` `,`
  ( match($shape_expressions, AffineMapAttr($map)) `affine_map` `<` $map `>`
  | qualified($shape_expressions))
  attr-dict `:` type($operand)
}]>;

def : OpSyntax<"torch.constant.int", "int($value) attr-dict">;

def : ResultTypes<"torch.copy.to_tensor", "type($operand).getWithoutValueSemantics()">;
def : ResultTypes<"torch.copy.to_vtensor", "type($operand).getWithValueSemantics()">;

def : ValueNames<"torch.constant.none", "$result", "'none'">;
def : ValueNames<"torch.constant.str", "$result", "'str'">;
def : ValueNames<"torch.constant.device", "$result", "$value">;
def : ValueNames<"torch.constant.bool", "$result", "$value ? 'true' : 'false'">;
def : ValueNames<"torch.constant.int", "$result", "'int' + to_string(to_signed($value, 64))">;
def : ValueNames<"torch.constant.float", "$result",
                 "'float' + replace(to_scientific($value), '+', '')">;
