// The syntax of linalg's structured ops. Two directives are C: `Traits`, in linalg.c, and
// `ImpliedBody`, which builds a named op's region from its row in named_ops.c.
include "asmform/Syntax.td"
def : SyntaxFor<"linalg", "::mlir::linalg">;

// ins(%a, %b : tensor<4xf32>, f32) outs(%c : tensor<4xf32>)
def : Rule<"InsOuts", "$ins, $outs", [{
  (`ins` `(` $ins^ `:` type($ins) `)`)? (`outs` `(` $outs^ `:` type($outs) `)`)?
}]>;

// A dictionary that may be written here, but is printed elsewhere.
def : Rule<"MoreAttributes", "", [{ (print-if("false") attr-dict)? }]>;

// linalg.generic {indexing_maps = [#id], iterator_types = ["parallel"]}
//     outs(%c : tensor<4xf32>) attrs = {fast} { ... } -> tensor<4xf32>
def : OpSyntax<"linalg.generic", [{
  custom<Traits>($doc, $indexing_maps, $iterator_types, $library_call)
  custom<MoreAttributes>() custom<InsOuts>($inputs, $outputs)
  (`attrs` `=` ` ` ` ` attr-dict^)?
  body<keep-terminator>($region) custom<Arrow>($result_tensors)
}]>;
def : ValueNames<"linalg.generic", "arg($region)",
                 "concat(repeat($inputs.size(), 'in'), repeat($outputs.size(), 'out'))">;

// linalg.yield %a, %b : f32, f32
def : OpSyntax<"linalg.yield", [{ ($values^ attr-dict `:` type($values) | attr-dict) }]>;

// Named ops.

// {strides = dense<2> : tensor<1xi64>} ins(...) outs(...) -> tensor<4xf32>
def : Rule<"Operands", "", [{
  (print-if("false") prop-dict)? attr-dict custom<InsOuts>($inputs, $outputs)
  custom<MoreAttributes>() custom<Arrow>($result_tensors)
}]>;
def : Rule<"Named", "$body", [{
  custom<Operands>() `` custom<ImpliedBody>($body, ref(type($inputs)), ref(type($outputs)))
}]>;

// indexing_maps = [#a, #b, #c], or nothing if they are the usual ones
def : Rule<"Maps", "$usual", [{
  (set($indexing_maps, $usual) | `indexing_maps` `=` qualified($indexing_maps))
}]>;

// linalg.matvec ins(...) outs(...) -> tensor<4xf32>
def : OpSyntax<"LinalgStructuredBase_Op", [{
  custom<Named>($region) drop(attr(linalg.memoized_indexing_maps))
}]>;

// linalg.matmul indexing_maps = [#a, #b, #c] ins(...) outs(...)
multiclass Matmul<string op, string cppClass, string loops, list<string> operands> {
  defvar maps = !foreach(results, operands, "affine_map<(" # loops # ") -> (" # results # ")>");
  defvar getter = cppClass # "::getDefaultIndexingMaps";
  def : Function<getter, "$context", "parseAttribute('[" # !interleave(maps, ", ") # "]')">;
  def : OpSyntax<op, "custom<Maps>(\"" # getter # "($_ctxt)\")" # [{
    custom<Named>($region) drop(attr(linalg.memoized_indexing_maps))
  }]>;
}
defm : Matmul<"linalg.matmul", "MatmulOp", "m, n, k", ["m, k", "k, n", "m, n"]>;
defm : Matmul<"linalg.batch_matmul", "BatchMatmulOp", "b, m, n, k",
              ["b, m, k", "b, k, n", "b, m, n"]>;
defm : Matmul<"linalg.batch_reduce_matmul", "BatchReduceMatmulOp", "b, m, n, k",
              ["b, m, k", "b, k, n", "m, n"]>;

// linalg.contract indexing_maps = [#a, #b, #c] ins(...) outs(...)
def : OpSyntax<"linalg.contract", [{
  `indexing_maps` `=` qualified($indexing_maps) custom<Named>($combiner)
}]>;

// linalg.elementwise kind=#linalg.elementwise_kind<exp> ins(...) outs(...)
def : Function<"identityMaps", "$inputs, $outputs", [{
  auto types = concat($inputs, $outputs);
  auto last = dyn_cast<ShapedType>(types.back());
  auto rank = last && last.hasRank() ? last.getRank() : 0;
  return ArrayAttr::get(repeat(types.size(), AffineMap::getMultiDimIdentityMap(rank)));
}]>;
def : OpSyntax<"linalg.elementwise", [{
  `kind` `` `=` `` qualified($kind) custom<Maps>("identityMaps(type($inputs), type($outputs))")
  custom<Operands>()
  `` custom<ImpliedBody>($region, ref(type($inputs)), ref(type($outputs)), ref(qualified($kind)))
}]>;

// Ops whose results are their tensor outputs.

// ins(...) outs(...)
def : Rule<"Destinations", "$ins, $outs", [{
  custom<MoreAttributes>() custom<InsOuts>($ins, $outs)
  set(type(results), "filter(concat(type($outs)), [](auto t) { return isa<RankedTensorType>(t); })")
}]>;

// dimensions = [0, 2] {fast}
def : Rule<"Positions", "$word, $list", [{
  $word `=` custom<Integers>($list) ` ` (` ` attr-dict^)?
}]>;

// linalg.transpose ins(...) outs(...) permutation = [1, 0]
def : Rule<"Rearranged", "$word, $list", [{
  custom<Destinations>($input, $init) custom<Positions>($word, $list)
  `` custom<ImpliedBody>($region, ref(type($input)), ref(type($init)))
}]>;
def : OpSyntax<"linalg.transpose", "custom<Rearranged>(`permutation`, $permutation)">;
def : OpSyntax<"linalg.broadcast", "custom<Rearranged>(`dimensions`, $dimensions)">;

// The block that applies one op to some of the elements of the operands, and yields its result.
def : Function<"payloadBlock", "$name, $attrs, $operands, $used", [{
  auto types = map_range($operands, [](auto t) { return to_string(getElementTypeOrSelf(t)); });
  auto arguments = map_range(range(types.size()), [](auto i) {
    return "%a" + to_string(i) + ": " + types[i];
  });
  return "^bb0(" + join(arguments, ", ") + "): %0 = " + to_string(StringAttr::get($name)) + "(" +
         join(map_range($used, [](auto i) { return "%a" + to_string(i); }), ", ") + ") " +
         ($attrs ? to_string($attrs) : "") + " : (" +
         join(map_range($used, [](auto i) { return types[i]; }), ", ") + ") -> " + types.back() +
         " linalg.yield %0 : " + types.back();
}]>;
def : Function<"payloadAttributes", "$op", [{
  DictionaryAttr::get(filter($op.getAttrs(), [](auto entry) {
    return to_string(entry.getValue()) != "#arith.fastmath<none>";
  }))
}]>;

// { arith.addf } and then the rest, for a body of one op; else the rest, and the body in full.
def : Rule<"Payload", "$body, $used, $rest", [{
  ( print-if("$body.front().getOperations().size() == 2 && !$inputs.empty()")
    let($name, "$body.front().front().getName()")
    let($attrs, "payloadAttributes($body.front().front())")
    ` ` `{` ` ` keyword($name) dict($attrs) ` ` `}` $rest
    if("!type(operands).empty()", "expected 'ins' or 'outs' after the name of the op to apply")
    implied($body, "${payloadBlock($name, $attrs, type(operands), $used)}")
  | $rest
    indent(`\n` `(` each(arg($body) `` `:` type(arg($body))
                         let($ignored, "DictionaryAttr::get()") dict($ignored) loc(arg($body))) `)`
           body<keep-terminator>($body)))
}]>;

// linalg.map { arith.addf } ins(...) outs(...)
def : Rule<"Mapped", "", "custom<Destinations>($inputs, $init) attr-dict">;
def : OpSyntax<"linalg.map", [{
  custom<Payload>($mapper, "range($inputs.size())", custom<Mapped>())
}]>;

// linalg.reduce { arith.addf } ins(...) outs(...) dimensions = [1]
def : Rule<"Reduced", "", [{
  custom<Destinations>($inputs, $inits) custom<Positions>(`dimensions`, $dimensions)
}]>;
def : OpSyntax<"linalg.reduce", [{
  custom<Payload>($combiner, "concat(operands.size() - 1, range(operands.size() - 1))",
                  custom<Reduced>())
}]>;

def : ValueNames<"linalg.map", "arg($mapper)", "concat(repeat($inputs.size(), 'in'), {'init'})">;
def : ValueNames<"linalg.reduce", "arg($combiner)",
                 "concat(repeat($inputs.size(), 'in'), repeat($inits.size(), 'init'))">;
def : ValueNames<"linalg.broadcast", "results", "'broadcasted'">;
def : ValueNames<"linalg.map", "results", "'mapped'">;
def : ValueNames<"linalg.pack", "results", "'pack'">;
def : ValueNames<"linalg.reduce", "results", "'reduced'">;
def : ValueNames<"linalg.transpose", "results", "'transposed'">;
def : ValueNames<"linalg.unpack", "results", "'unpack'">;
