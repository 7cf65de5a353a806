// IREE's util dialect: functions, globals, lists and buffers.
include "Shaped.td"
def : SyntaxFor<"util", "::mlir::iree_compiler::IREE::Util">;

// Attributes and types.

// #util.byte_range<16, 8>, which may also be read from an interval such as <[16 to 24)>
def : AttrSyntax<"ByteRangeAttr", [{
  `<` ( int($offset) `,` int($length)
      | let($start, "0") let($end, "0")
        ( `[` int($start) set($offset, "$start") | `(` int($start) set($offset, "$start + 1"))
        `to` int($end)
        (`]` set($length, "$end - $offset") | `)` set($length, "$end - 1 - $offset"))) `>`
}]>;

// #util.composite<8xi8, [dense<1> : tensor<2xi32>,]>, with each value on a line
def : AttrSyntax<"CompositeAttr", [{
  `<` int($totalLength) `` `x` `` `i8` `,` `[`
  ( each<>(indent(indent(`\n`)) $values (`,`)?)^ `\n` | set($values, `[]`)) `]` `>`
}]>;
def : Alias<"CompositeAttr", "'composite_of_' + to_string($totalLength) + 'b'">;

// The element of !util.list<?> or !util.list<i32>
def : Rule<"ListElementType", "$type", "(`?` set($type, `!util.variant`) | qualified($type))">;

// Functions.

// util.func private @f(%a: i32 {util.attr}) -> (%a, f32) attributes {...} { ... }
def : OpSyntax<"util.func", [{
  custom<SymbolVisibility>($sym_visibility) $sym_name
  match($function_type, FunctionType($inputs, $outputs))
  ( `(` each(arg($body) `` `:` $inputs dict($arg_attrs) loc(arg($body)))^ `)`
    set(type(arg($body)), $inputs)
    custom<FunctionResults>("name(arg($body))", $inputs, $outputs, $tied_operands, $res_attrs)
  | let($names, "argumentNames($inputs.size())")
    `(` each((ssa-name($names) `` `:`)? $inputs dict($arg_attrs)) `)`
    custom<FunctionResults>($names, $inputs, $outputs, $tied_operands, $res_attrs))
  attr-dict-with-keyword (body<keep-terminator>($body)^)?
}]>;

def : OpSyntax<"util.initializer", "custom<Initializer>($body)">;

// util.call @f(%a) : (i32) -> (%a, f32)
def : Rule<"OperandTypeList", "$types", "`(` unaliased($types) `)`">;
def : Rule<"TiedFunctionResultList", "$operands, $operand_types, $types, $tied", [{
  let($ties, "tiesOf($tied, $types.size())") custom<KeptIn>($tied, $ties)
  custom<ResultGroup>($types, custom<TiedResult>($operands, $operand_types, $types, $ties))
}]>;

// Hints to the compiler.

// %a<umin = 1>, or %a[<umin = 1>, <udiv = 4>]
def : Rule<"Assumed", "$values, $lists", [{
  $values match($lists, $list) (print-if("$list.size() == 1") `` next($list) | `[` each($list) `]`)
}]>;

// %0 = util.assume.int %a<umin = 1> : index, with a line for each operand if there are several
def : OpSyntax<"util.assume.int", [{
  ( print-if("$operands.size() == 1") each(custom<Assumed>($operands, $assumptions))
    `:` type($operands) attr-dict
  | ` ` indent(indent(`\n` each<`,` ` ` `\n`>(custom<Assumed>($operands, $assumptions)))
               `\n` `:` type($operands) attr-dict))
  set(type($results), type($operands))
}]>;

// %0 = util.hoistable_conversion "pack" inverts("unpack") (%b = %a) : (i32) -> f32 { ... }
def : OpSyntax<"util.hoistable_conversion", [{
  string($tag) `inverts` `(` string($inverseTag) `)` ` ` `(` each(arg($body) `=` $inputs) `)`
  `:` functional-type($inputs, $results) set(type(arg($body)), type($inputs))
  body<keep-terminator>($body) attr-dict
}]>;

// %0 = util.unfoldable_constant 4 : i32
def : OpSyntax<"util.unfoldable_constant", [{
  attr-dict qualified($value)
  ( if("isa<SymbolRefAttr>(qualified($value))") `:` type(results)
  | set(type(results), "$value.getType()"))
}]>;

// Ranges, switches and lists.

// [%offset for %length], [%offset for %length]
def : Rule<"RangeList", "$offsets, $lengths", "each(`[` $offsets `for` $lengths `]`)">;

// [%a, %b], all of one type
def : Rule<"TypedValueList", "$type, $values, $types", "`[` $values `]` set($types, $type)">;

// [%a : i32, %b : f32]
def : Rule<"ValueTypeList", "$values, $types", "`[` each($values `:` $types) `]`">;

// !util.list<?> -> i32, or !util.list<i32>
def : Rule<"ListTypeGet", "$list, $element", [{
  $list if("isa<Util::ListType>($list)", "expected !util.list<T> type")
  (set($element, "cast<Util::ListType>($list).getElementType()") | `->` $element)
}]>;

// i32 -> !util.list<?>, or !util.list<i32>
def : Rule<"ListTypeSet", "$list, $element", [{
  let($first, "cast<Util::ListType>($list).getElementType() == $element ? $list : $element")
  type($first)
  ( if("isa<Util::ListType>($first)", "expected an !util.list<T> type") set($list, $first)
    set($element, "cast<Util::ListType>($first).getElementType()")
  | `->` $list set($element, $first))
}]>;

// Checks.

// What the function around a util.return gives. In a hoistable conversion anything will do.
def : Function<"returnedTypes", "$op", [{
  auto type = $op.getParentOp().getAttr("function_type");
  return type ? type.getValue().getResults() : $op.getOperandTypes();
}]>;
def : Function<"wrongReturn", "$op", [{
  index_of(map_range(zip($op.getOperandTypes(), returnedTypes($op)),
                     [](auto pair) { return pair[0] == pair[1] ? 0 : 1; }), 1)
}]>;
def : Check<"util.return", "$operands.size() == returnedTypes($_op).size()",
            "has ${$operands.size()} operands, but enclosing function-like op returns "
            "${returnedTypes($_op).size()}">;
def : Check<"util.return", "wrongReturn($_op) < 0",
            "type of return operand ${wrongReturn($_op)} ('${type($operands)[wrongReturn($_op)]}') "
            "doesn't match function result type ('${returnedTypes($_op)[wrongReturn($_op)]}')">;

def : Function<"calleeOf", "$op", "lookupNearestSymbolFrom($op, $op.getAttr('callee'))">;
def : Function<"calleeType", "$op", "calleeOf($op).getAttr('function_type').getValue()">;
def : Function<"callType", "$op", "FunctionType::get($op.getOperandTypes(), $op.getResultTypes())">;
def : Function<"tiesIn", "$op, $count", [{
  auto tied = $op.getAttr("tied_operands");
  return tiesOf(tied ? map_range(tied, [](auto tie) { return tie.getInt(); }) : nullptr, $count);
}]>;
def : Check<"util.call", "calleeOf($_op) && isOp(calleeOf($_op), 'util.func')",
            "undefined/incompatible callee: ${$callee.getValue()}">;
def : Check<"util.call", "callType($_op) == calleeType($_op)",
            "function type mismatch; expected '${callType($_op)}' but callee is "
            "'${calleeType($_op)}'">;
def : Check<"util.call", "tiesIn($_op, $results.size()) == tiesIn(calleeOf($_op), $results.size())",
            "function tied operands mismatch; have [${tiesIn($_op, $results.size())}] but callee "
            "is [${tiesIn(calleeOf($_op), $results.size())}]">;

// Names of values.

def : ValueNames<"util.global.address", "$result", "'ptr_' + $global.getValue()">;
def : ValueNames<"util.global.load", "$result", "$global.getValue()">;
def : ValueNames<"util.buffer.constant", "$result", "$name == nullptr ? 'buffer_cst' : $name">;
def : ValueNames<"util.buffer.alloc util.buffer.slice", "$result", "'buffer'">;
def : ValueNames<"util.buffer.subspan", "$result", "'buffer_span'">;
def : ValueNames<"util.buffer.size", "$result", "'buffer_size'">;
def : ValueNames<"util.buffer.storage", "results", "{'buffer_storage', 'buffer_offset'}">;
def : ValueNames<"util.string.itoa", "$result", "'itoa'">;

// "layer.{}.bias" gives %layer_N_bias.
def : Function<"withoutPlaceholders", "$format", [{
  auto pieces = split(replace($format, "{{", ""), "{");
  return pieces[0] + join(map_range(pieces.drop_front(), [](auto piece) {
    return piece.contains("}") ? "N" + piece.substr(piece.find("}")) : "";
  }), "");
}]>;
def : ValueNames<"util.string.format", "$result", [{
  auto kept = filter(characters(withoutPlaceholders($format)), [](auto c) {
    return isWordCharacter(c) || c == "." || c == "-" || c == "/";
  });
  return kept.empty() ? "formatted" : asWord(join(kept, "").substr(0, 32));
}]>;
