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

// What its verifiers check.

def : Check<"ml_program.global", "$is_mutable || $value",
            "immutable global must have an initial value">;

// A global may stand in any symbol table around the op.
def : Function<"ml_program::globalOf", "$op, $name", [{
  if (!$op)
    return nullptr;
  auto found = lookupNearestSymbolFrom($op, $name);
  return isa_and_nonnull<GlobalOp>(found) ? found : globalOf($op.getParentOp(), $name);
}]>;
def : Function<"ml_program::typeOf", "$op, $name",
               "globalOf($op, $name).getAttr('type').getValue()">;
def : Check<"ml_program.global_*", "globalOf($_op, $global)", "undefined global: ${$global}">;
def : Check<"ml_program.global_load_const", "!globalOf($_op, $global).hasAttr('is_mutable')",
            "cannot load as const from mutable global ${$global}">;
def : Check<"ml_program.global_load*", "typeOf($_op, $global) == type($result)",
            "cannot load from global typed '${typeOf($_op, $global)}' as '${type($result)}'">;
def : Check<"ml_program.global_store*", "globalOf($_op, $global).hasAttr('is_mutable')",
            "cannot store to an immutable global ${$global}">;
def : Check<"ml_program.global_store*", "typeOf($_op, $global) == type($value)",
            "cannot store to a global typed '${typeOf($_op, $global)}' from '${type($value)}'">;

def : Function<"ml_program::promised", "$op",
               "$op.getParentOp().getAttr('function_type').getValue().getResults()">;
def : Check<"ml_program.return ml_program.output", "promised($_op) == type($operands)",
            "has operands of types (${type($operands)}), but enclosing function "
            # "(@${$_op.getParentOp().getAttr('sym_name').getValue()}) returns "
            # "(${promised($_op)})">;
