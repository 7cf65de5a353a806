// The syntax that the wasmssa dialect leaves to C++.
include "asmform/Syntax.td"
def : SyntaxFor<"wasmssa", "::mlir::wasmssa">;

// wasmssa.func exported @id(%arg0: !wasmssa<local ref to i32>) -> i32 {...}
//
// Each argument is a reference to what the function's type has.
def : OpSyntax<"wasmssa.func", [{
  (`exported` $exported)? symbol($sym_name)
  let($inputs, "$body.empty() ? $functionType.getInputs() : type(arg($body))")
  let($outputs, "$functionType.getResults()")
  custom<Arguments>($body, $inputs, $arg_attrs) custom<Results>($outputs, $res_attrs)
  set($functionType, "FunctionType::get(referents($inputs), $outputs)")
  attr-dict-with-keyword (body<keep-terminator>($body)^)?
}]>;
def : Function<"wasmssa::referents", "$types", [{
  map_range($types, [](auto t) { return isa<LocalRefType>(t) ? t.getElementType() : t; })
}]>;

// wasmssa.global exported @counter i32 mutable : {...}
def : OpSyntax<"wasmssa.global", [{
  (`exported` $exported)? symbol($sym_name) type($type) (`mutable` $isMutable)? `:` ($initializer^)?
}]>;

// wasmssa.import_global "limit" from "env" as @limit mutable : i32
def : OpSyntax<"wasmssa.import_global", [{
  string($importName) `from` string($moduleName) `as` symbol($sym_name) (`mutable` $isMutable)?
  `:` type($type)
}]>;

// wasmssa.if %condition : {...} "else "{...}> ^next
//
// MLIR prints the word as a string with a space in it, which it cannot read back.
def : Rule<"ElseRegion", "$region", [{
  (let($word, "'else '") (string($word) `` | `else` set($word, "'else '")) $region^)?
}]>;

def : ResultTypes<"wasmssa.local", "LocalRefType::get($_ctxt, $type)">;
def : ResultTypes<"wasmssa.local_get wasmssa.local_tee",
                  "cast<LocalRefType>(type($localVar)).getElementType()">;
