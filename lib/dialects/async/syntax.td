// What the async dialect leaves to C++.
include "asmform/Syntax.td"
def : SyntaxFor<"async", "::mlir::async">;

// !async.value<f32>
def : TypeSyntax<"ValueType", "`<` $valueType `>`">;

def : Function<"awaited", "$type", "isa<async::ValueType>($type) ? $type.getValueType() : $type">;

// !async.value<f32>, which gives an f32; or !async.token, which gives nothing
def : Rule<"AwaitResultType", "$operand, $result", [{
  qualified($operand) (if("isa<async::ValueType>($operand)") set($result, "awaited($operand)"))?
}]>;

// async.execute [%token] (%value as %x: !async.value<f32>) -> !async.value<f32> { ... }
def : OpSyntax<"async.execute", [{
  (` ` `[` $dependencies^ `]`)?
  (` ` `(` each($bodyOperands^ `as` arg($bodyRegion) `` `:` type($bodyOperands)) `)`)?
  set(type(arg($bodyRegion)), "allAwaited(type($bodyOperands))")
  custom<Arrow>($bodyResults) attr-dict-with-keyword body<keep-terminator>($bodyRegion)
}]>;

// async.func @name(%x: f32) -> !async.token { ... }
def : OpSyntax<"async.func", "custom<Function>($body)">;

def : Check<"async.await", "isa<async::ValueType>(type($operand)) || !$result",
            "awaiting on a token must have empty result">;
def : Check<"async.await",
            "!isa<async::ValueType>(type($operand)) || type($result) == awaited(type($operand))",
            "result type '${type($result)}' does not match async value type "
            "'${awaited(type($operand))}'">;

def : Function<"allAwaited", "$types", "map_range($types, [](auto t) { return awaited(t); })">;
def : Check<"async.execute", "equal(type(arg($bodyRegion)), allAwaited(type($bodyOperands)))",
            "async body region argument types do not match the execute operation arguments types">;

def : Check<"async.func", "!$function_type.getResults().empty()",
            "result is expected to be at least of size 1, but got 0">;
def : Check<"async.func", [{
  all_of($function_type.getResults(),
         [](auto t) { return isa<async::TokenType, async::ValueType>(t); })
}], "result type must be async value type or async token type">;
def : Check<"async.func",
            "!contains($function_type.getResults().drop_front(), async::TokenType::get())",
            " results' (optional) async token type is expected to appear as the 1st return value">;

def : Check<"async.return", [{
  auto declared = $_op.getParentOp().getAttr("function_type").getValue().getResults();
  return equal(type($operands),
               allAwaited(filter(declared, [](auto t) { return isa<async::ValueType>(t); })));
}], "operand types do not match the types returned from the parent FuncOp">;

def : Function<"async::calleeType", "$op", [{
  auto callee = lookupNearestSymbolFrom($op, $op.getAttr("callee"));
  return callee && isOp(callee, "async.func")
             ? callee.getAttr("function_type").getValue() : nullptr;
}]>;
def : Check<"async.call", "calleeType($_op)",
            "'${qualified($callee).getValue()}' does not reference a valid async function">;
def : Check<"async.call", "$operands.size() == calleeType($_op).getNumInputs()",
            "incorrect number of operands for callee">;
def : Check<"async.call", "equal(type($operands), calleeType($_op).getInputs())",
            "operand type mismatch">;
def : Check<"async.call", "results.size() == calleeType($_op).getNumResults()",
            "incorrect number of results for callee">;
def : Check<"async.call", "equal(type(results), calleeType($_op).getResults())",
            "result type mismatch">;
