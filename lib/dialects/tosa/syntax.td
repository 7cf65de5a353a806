// The syntax that the tosa dialect leaves to C++. The ops whose dictionary holds a bare enum are in
// tosa.c.
include "asmform/Syntax.td"
include "Checks.td"
def : SyntaxFor<"tosa", "::mlir::tosa">;

def : Function<"tosa::isa_tosa_shape_type", "$type", "isa<shapeType>($type)">;

// A variable's shape has -1 for each dynamic size.
def : Function<"tosa::encodeShape", "$type", [{
  $_builder.getIndexTensorAttr(map_range($type.getShape(), [](auto n) { return n < 0 ? -1 : n; }))
}]>;
def : Function<"tosa::variableType", "$shape, $element", [{
  auto sizes = map_range($shape.getValues(), [](auto n) {
    return n == -1 ? ShapedType::kDynamic : n;
  });
  return RankedTensorType::get(sizes, $element);
}]>;

def : Rule<"VariableType", "$shape, $element, $type", [{
  if("isa<ShapedType>($type)", "expected shaped type") if("$type.hasRank()", "expected ranked type")
  set($shape, "encodeShape($type)") set($element, "$type.getElementType()")
}]>;

// tosa.variable @state = dense<0.0> : tensor<1x8xf32>
// tosa.variable @state : tensor<1x8xf32>
def : Rule<"VariableOpTypeOrInitialValue", "$shape, $element, $value", [{
  ( `=` $value if("isa<TypedAttr>($value)", "expected Typed attr")
    let($type, "qualified($value).getType()") custom<VariableType>($shape, $element, $type)
  | let($type, "variableType(qualified($shape), $element)")
    `:` type($type) custom<VariableType>($shape, $element, $type))
}]>;

// %0 = tosa.cond_if %c (%arg2 = %a) : tensor<i1> (tensor<f32>) -> tensor<f32> {...} else {...}
//
// The labels of the regions declare the arguments again, so the first names count for nothing.
def : OpSyntax<"tosa.cond_if", [{
  $condition let($names, "arg($then_graph)")
  (` ` `(` each(operand($names) `=` $input_list^) `)`)?
  `:` type($condition) (` ` `(` type($input_list)^ `)`)? (`->` custom<ResultList>($output_list))?
  body<keep-terminator>($then_graph) (`else` body<keep-terminator>($else_graph)^)? attr-dict
}]>;

// %0 = tosa.while_loop (%arg1 = %a) : (tensor<i32>) -> tensor<i32> {...} do {...}
def : OpSyntax<"tosa.while_loop", [{
  (` ` `(` each(arg($cond_graph) `=` $input_list^) `)`)?
  `:` functional-type($input_list, $output_list) set(type(arg($cond_graph)), type($input_list))
  body<keep-terminator>($cond_graph) `do` body<keep-terminator>($body_graph) attr-dict-with-keyword
}]>;
