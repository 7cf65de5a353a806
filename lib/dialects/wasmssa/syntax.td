// The syntax that the wasmssa dialect leaves to C++.
include "asmform/Syntax.td"
def : SyntaxFor<"wasmssa", "::mlir::wasmssa">;

// wasmssa.func exported @id(%arg0: !wasmssa<local ref to i32>) -> i32 {...}
//
// Each argument is a reference to what the function's type has. Without a body, MLIR prints the
// types themselves, which it then refuses.
def : OpSyntax<"wasmssa.func", [{
  (`exported` $exported)? symbol($sym_name)
  let($inputs, "$body.empty() ? $functionType.getInputs() : type(arg($body))")
  let($outputs, "$functionType.getResults()")
  custom<Arguments>($body, $inputs, $arg_attrs) custom<Results>($outputs, $res_attrs)
  ( if("qualified($functionType) || all_of($inputs, [](auto t) { return isa<LocalRefType>(t); })")
  | if("false", "invalid type for wasm.func argument. Expecting !wasm<local T>, got '${$inputs}'"))
  set($functionType, "FunctionType::get(referents($inputs), $outputs)")
  attr-dict-with-keyword (body<keep-terminator>($body)^)?
}]>;
def : Function<"wasmssa::referents", "$types", [{
  map_range($types, [](auto t) { return isa<LocalRefType>(t) ? t.getElementType() : t; })
}]>;

// wasmssa.global exported @counter i32 mutable : {...}
def : OpSyntax<"wasmssa.global", [{
  (`exported` $exported)? custom<UnquotedSymbol>($sym_name) type($type) (`mutable` $isMutable)?
  `:` ($initializer^)?
}]>;

// wasmssa.import_global "limit" from "env" as @limit mutable : i32
def : OpSyntax<"wasmssa.import_global", [{
  string($importName) `from` string($moduleName) `as` custom<UnquotedSymbol>($sym_name)
  (`mutable` $isMutable)? `:` type($type)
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

// What its verifiers check.

let namesOp = 0 in {
  def : Check<"wasmssa.func", "$body.empty() || arg($body).size() == $functionType.getNumInputs()",
              "entry block should have same number of arguments as function type. Function type "
              # "has ${$functionType.getNumInputs()}, entry block has ${arg($body).size()}">;
  def : Check<"wasmssa.func", [{
    all_of(zip(type(arg($body)), $functionType.getInputs()), [](auto pair) {
      return isa<LocalRefType>(pair[0]) && pair[0].getElementType() == pair[1];
    })
  }], "entry block argument type should be LocalRefType of the function's argument type">;
  def : Check<"wasmssa.extend", "contains({8, 16, 32}, qualified($bitsToTake).getInt())",
              "extend op can only take 8, 16 or 32 bits. Got ${qualified($bitsToTake).getInt()}">;
  def : Check<"wasmssa.extend", "qualified($bitsToTake).getInt() < type($input).getWidth()",
              "trying to extend the ${qualified($bitsToTake).getInt()} low bits from a "
              # "'${type($input)}' value is illegal">;
  def : Check<"wasmssa.local_set", "type($localVar).getElementType() == type($value)",
              "input type and result type of local.set do not match">;
  def : Check<"wasmssa.local_tee", [{
    all_equal({type($localVar).getElementType(), type($value), type($result)})
  }], "input type and output type of local.tee do not match">;
  def : Check<"wasmssa.reinterpret", "type($input) != type($result)",
              "reinterpret input and output type should be distinct">;
  def : Check<"wasmssa.reinterpret", "type($input).getWidth() == type($result).getWidth()",
              "input type ('${type($input)}') and output type ('${type($result)}') have "
              # "incompatible bit widths">;
}
