// What the transform dialect and its extensions leave to C++. The directive
// ApplyRegisteredPassOptions, whose values nest, is in pass_options.c.
include "asmform/Syntax.td"
def : SyntaxFor<"transform", "::mlir::transform">;

include "asmform/dialects/transform/Checks.td"

// transform.named_sequence @name(%root: !transform.any_op {transform.readonly}) { ... }
def : OpSyntax<"transform.named_sequence", "custom<Function>($body)">;

// %root : !transform.any_op, or %root, %more : (!transform.any_op, !transform.any_value)
def : Rule<"SequenceOpOperands", "$root, $type, $more, $types", [{
  ( $root `,` $more^ `:` ` ` `(` $type `,` $types `)`
  | $root `:` $type
  | print-if("false") $root `:` `(` $type `)`
  | print-if("false") $root `,` $more `:` $type `,` $types)?
}]>;

// @matcher -> @action, each pair on a line of its own
def : Rule<"ForeachMatchSymbols", "$matchers, $actions", [{
  indent(indent(each<`,` ` `>(`\n` qualified($matchers) `->` qualified($actions))))
}]>;
def : ValueNames<"transform.foreach_match", "results",
                 "concat({'updated_root'}, repeat($forwarded_outputs.size(), 'yielded'))">;

// all, except(0, -1) or 0, -1
def : Rule<"TransformMatchDims", "$list, $is_inverted, $is_all", [{
  ( `all` $is_all set($list, "{}")
  | `except` $is_inverted `(` each(int($list)) `)`
  | each(int($list)))
}]>;

// !transform.any_op, or with results, (!transform.any_op) -> !transform.any_value
def : Rule<"SemiFunctionType", "$argument, $results", [{
  (`(` $argument `)` `->` custom<ResultList>($results)^ | $argument)
}]>;
def : Rule<"SemiFunctionType", "$argument, $result, $is_optional", [{
  `(` $argument `)` `->` $result
}]>;

// *(%sizes), or [4, %size]
def : Rule<"PackedOrDynamicIndexList", "$packed, $values, $integers", [{
  ( `*` `` `(` $packed `)` (set($integers, "{}") | drop($integers)) drop($values)
  | custom<DynamicIndexList>($values, $integers))
}]>;

// (!transform.any_op) -> !transform.param<i64>, which is the type of each result
def : Rule<"MultitileSizesTypes", "$target, $low, $high, $split", [{
  functional-type($target, $low) set($high, $low) set($split, $low)
}]>;
def : Rule<"ContinuousTileSizeTypes", "$target, $tiles, $chunks", [{
  functional-type($target, $tiles) set($chunks, $tiles)
}]>;

// transform.structured.split %op after 4 {dimension = 0} : !transform.any_op
def : OpSyntax<"transform.structured.split", [{
  $target `after`
  ( $dynamic_chunk_sizes set($static_chunk_sizes, "ShapedType::kDynamic")
  | int($static_chunk_sizes))
  ` ` ` ` attr-dict `:` type($target) (`,` type($dynamic_chunk_sizes))?
  (set(type($split_list), type($target)) | drop(type($split_list)))
}]>;

// The terminators of these two are defined in files that theirs do not include.

// transform.tune.alternatives<"name"> selected_region = 1 -> !transform.any_param { ... }, { ... }
def : OpSyntax<"transform.tune.alternatives", [{
  `<` $name `>`
  (`selected_region` `=` ($selected_region_param | typed($selected_region_attr, `index`)))?
  attr-dict-with-keyword (`:` type($selected_region_param))? (`->` type($results)^)?
  ` ` each(body($alternatives, transform.yield))
}]> { let replacesFormat = 1; }

// transform.smt.constrain_params(%a) : (!transform.param<i64>) -> () { ... }
def : OpSyntax<"transform.smt.constrain_params", [{
  `(` $params `)` attr-dict `:` functional-type($params, $results) body($body, smt.yield)
}]> { let replacesFormat = 1; }

def : Function<"bufferization::MaterializeInDestinationOp::getOperationName", "",
               "'bufferization.materialize_in_destination'">;
