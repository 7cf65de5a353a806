// The syntax that the ml_program dialect leaves to C++.
include "asmform/Syntax.td"
def : SyntaxFor<"ml_program", "::mlir::ml_program">;

// ml_program.func private @scale(%arg0: f32) -> f32 {...}
def : OpSyntax<"ml_program.func ml_program.subgraph", "custom<Function>($body)">;

// ml_program.global private @weights(dense<1> : tensor<4xi32>) : tensor<?xi32>
def : Rule<"SymbolVisibility", "$visibility", [{
  ( custom<Visibility>($visibility)
    if("qualified($visibility)", "expected 'public', 'private', or 'nested'")
  | `public`)
}]>;
def : Rule<"TypedInitialValue", "$type, $value", "(`(` $value `)`)? ` ` `:` type($type)">;

// %0, %token = ml_program.global_load_graph @weights ordering(%a, %b -> !ml_program.token) : i32
def : Rule<"TokenOrdering", "$consumed, $produced", [{
  ` ` `ordering` `(` ($consumed^ | `(` `)`) `->` $produced `)`
}]>;

// %weights = ml_program.global_load @weights : i32
def : ValueNames<"ml_program.global_load ml_program.global_load_const", "$result",
                 "$global.getLeafReference()">;
