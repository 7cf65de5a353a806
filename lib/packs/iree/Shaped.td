// Types that carry their sizes in braces, and results that are tied to operands.
//
// `tied_operands` has an entry for each result: the index of the operand whose storage it reuses,
// or -1. A tied result is written as that operand.
#ifndef IREE_PACK_SHAPED_TD
#define IREE_PACK_SHAPED_TD

include "Common.td"

// Sizes.

def : Function<"isSizeAware", "$type", "$type.hasTrait<SizeAwareTypeInterface>()">;
def : Function<"sizeCount", "$type", [{
  if (isa<ShapedType>($type))
    return $type.hasRank() ? $type.getNumDynamicDims() : 0;
  return isSizeAware($type) ? 1 : 0;
}]>;

// {%rows, %columns}, with as many values as the type leaves open
def : Rule<"SizesOf", "$type, $sizes", [{
  (if("sizeCount($type) == 0") | `` `{` each<"sizeCount($type)">($sizes)^ `}`)
}]>;

// tensor<?x4xf32>{%rows}
def : Rule<"SizedType", "$type, $sizes", "type($type) custom<SizesOf>(type($type), $sizes)">;

// !hal.buffer{%size}
def : Rule<"SizeAwareType", "$type, $size", "$type `` `{` $size `}`">;

// tensor<?xf32>{%size}, i32
def : Rule<"ShapedTypeList", "$types, $sizes", "each(custom<SizedType>($types, $sizes))">;
def : Rule<"ShapedTypeList", "$types, $same_types, $sizes", [{
  custom<ShapedTypeList>($types, $sizes) set($same_types, $types)
}]>;

// One result, tied to the op's $target.

def : Rule<"TiedTarget", "", [{ let($operand, "$target") operand($operand) `as` }]>;

// %target as tensor<?xf32>{%size}
def : Rule<"ShapedTiedResult", "$type, $sizes", [{
  (custom<TiedTarget>())? custom<SizedType>($type, $sizes)
}]>;
def : Rule<"ShapedTiedResult", "$type, $sizes, $tied", [{
  (custom<TiedTarget>() (set($tied, "{0}") | drop($tied)) | set($tied, "{-1}"))
  custom<SizedType>($type, $sizes)
}]>;

// Lists of results.

// The entries of `tied_operands`, which may be absent, for so many results.
def : Function<"tiesOf", "$tied, $count", "concat($tied, repeat($count, -1)).take_front($count)">;

// Keeps a list in an attribute, which is absent if the list is empty.
def : Rule<"KeptIn", "$attribute, $list", [{
  (set($attribute, "$list.empty() ? nullptr : $list") | drop($attribute))
}]>;

// $result, or ($result, $result)
def : Rule<"ResultGroup", "$types, $result", [{
  ( print-if("$types.size() == 1") each($result) if("!$types.empty()", "expected non-function type")
  | `(` each($result) `)`)
}]>;

// i32, %operand, or %operand as i32
def : Rule<"TiedResult", "$operands, $operand_types, $type, $tie", [{
  ( set($tie, "-1") $type
  | let($operand, "$operands[$tie]") operand($operand)
    if("contains($operands, $operand)",
       "tied operand not found for result reference %${name($operand)}")
    (set($tie, "index_of($operands, $operand)") | drop($tie))
    (set($type, "$operand_types[$tie]") | `as` $type))
}]>;

// (%operand{%size}, tensor<?xf32>{%size})
def : Rule<"SizedResults", "$operands, $operand_types, $types, $sizes, $tied", [{
  let($ties, "tiesOf($tied, $types.size())") custom<KeptIn>($tied, $ties)
  custom<ResultGroup>($types, (custom<TiedResult>($operands, $operand_types, $types, $ties)
                               custom<SizesOf>($types, $sizes)))
}]>;

// (tensor<?xf32>{%size}, i32) -> %operand{%size}
def : Rule<"ShapedFunctionType", "$operands, $types, $sizes, $results, $result_sizes, $tied", [{
  `(` custom<ShapedTypeList>($types, $sizes) `)` `->`
  custom<SizedResults>($operands, $types, $results, $result_sizes, $tied)
}]>;

// Signatures of functions. A declaration names its arguments too, so that results can be tied.

def : Function<"argumentNames", "$count", [{
  map_range(range($count), [](auto i) { return "arg" + to_string(i); })
}]>;
def : Function<"dictionariesOf", "$attrs, $count", [{
  $attrs == nullptr ? repeat($count, DictionaryAttr::get()) : $attrs
}]>;

// i32, %arg0, or %arg0 as i32
def : Rule<"TiedToArgument", "$names, $inputs, $type, $tie", [{
  ( set($tie, "-1") $type
  | let($name, "$names[$tie]") ssa-name($name)
    if("contains($names, $name)", "tied operand not found for result reference %${$name}")
    set($tie, "index_of($names, $name)") (set($type, "$inputs[$tie]") | `as` $type))
}]>;

// -> (%arg0, i32 {util.attr}), -> i32, or nothing
def : Rule<"FunctionResults", "$names, $inputs, $outputs, $tied, $attrs", [{
  let($ties, "tiesOf($tied, $outputs.size())") custom<KeptIn>($tied, $ties)
  (`->` ( print-if("$outputs.size() == 1 && ($attrs == nullptr || $attrs[0].empty())")
          each(custom<TiedToArgument>($names, $inputs, $outputs, $ties)^
               (set($attrs, `{}`) | drop($attrs)))
          if("!$outputs.empty()", "expected non-function type")
        | `(` each(custom<TiedToArgument>($names, $inputs, $outputs, $ties) dict($attrs)) `)`)^)?
}]>;

// (%arg0: i32 {util.attr}) -> %arg0, of a function that has no body
def : Rule<"ShapedFunctionSignature", "$type, $tied, $arg_attrs, $res_attrs", [{
  match($type, FunctionType($inputs, $outputs)) let($names, "argumentNames($inputs.size())")
  let($input_attrs, "dictionariesOf($arg_attrs, $inputs.size())")
  let($output_attrs, "dictionariesOf($res_attrs, $outputs.size())")
  custom<KeptIn>($arg_attrs, $input_attrs) custom<KeptIn>($res_attrs, $output_attrs)
  `(` each(ssa-name($names) `` `:` $inputs dict($input_attrs)) `)`
  custom<FunctionResults>($names, $inputs, $outputs, $tied, $output_attrs)
}]>;

#endif // IREE_PACK_SHAPED_TD
