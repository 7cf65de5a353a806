// A syntax file as users stored it with the first release that had them. Never edit the files of
// this folder: every later release must read them as they are.
include "asmform/Syntax.td"
def : SyntaxFor<"loom", "::loom">;
def : OpSyntax<"loom.mix", [{
  $inputs attr-dict `:`
  ( type($result) set(type($inputs), type($result))
  | functional-type($inputs, $result))
}]>;
def : OpSyntax<"loom.dye", [{
  (`wet` $wet)? $cloth oilist(`in` keyword($shade) | `in` string($shade) | `times` int($dips^))
  (` ` `<` struct(int($heat))^ `>`)? attr-dict
}]>;
def : OpSyntax<"loom.cut", [{
  $cloth ` ` `[` each(int($low) `` `:` `` int($high) (set($by, "1") | `` `:` `` int($by))) `]`
  attr-dict
}]>;

def : OpSyntax<"loom.ply", [{
  ` ` each<`+`>(`(` each<sizes($threads)>($threads) `)`
                `twist` match($twists, $turns) `[` each(int($turns)) `]`) attr-dict
}]>;
def : OpSyntax<"loom.tag", [{
  symbol($maker) float($weight) (`lot` int(attr(lot)) | ssa-name(attr(hook)))? `of` typed($count, `i8`)
  (unprefixed($kind) | $kind) dict($care) attr-dict-with-keyword
}]>;
def : OpSyntax<"loom.gauge", [{
  let($word, "'w' + to_string($warp) + 'f' + to_string($weft)")
  keyword($word) if("$word.starts_with('w')", "expected a gauge like w4f8, not ${$word}")
  set($warp, "stoi(split($word.drop_front(), 'f')[0])") set($weft, "stoi(split($word, 'f')[1])")
  attr-dict
}]>;

def : OpSyntax<"loom.call", [{
  match($signature, FunctionType($from, $to))
  ( print-if("$from.empty()") `nothing` | `from` type($from)) `to` type($to) drop($note) attr-dict
}]>;
def : OpSyntax<"loom.knot", [{
  `(` operands `)` qualified($kind) prop-dict attr-dict `,` type(operands)
  let($end, "$ends[$tied]") `->` operand($end) set($tied, "index_of($ends, $end)")
  set(type($result), "type($ends)[$tied]") regions successors
}]>;
def : OpSyntax<"loom.repeat", [{
  arg($body) `to` $times
  (`with` `(` each(arg($body) `=` $starts^) `)` custom<Arrow>($ends))?
  set(type($starts), type($ends))
  set(type(arg($body)), "concat(type($times), type($ends))")
  $body attr-dict
}]>;

def : OpSyntax<"loom.fold", [{
  $input attr-dict `:` type($input)
  ( let($op, "$body.front().front().getName()") `by` keyword($op)
    implied($body, "^bb0(%a: ${type($input)}):
                      %0 = ${$op} %a, %a : ${type($input)}
                      loom.end %0 : ${type($input)}")
  | indent(`\n` `by` body<keep-terminator>($body)))
}]>;
def : Rule<"OneType", "$inputs..., $result", [{
  ($result set($inputs, $result) | functional-type($inputs, $result))
}]>;
def : Rule<"Clause", "$word, $text", [{ $word `=` $text }]>;
def : Rule<"Seams", "$seams", [{ custom<Clause>(`seams`, custom<DimensionList>($seams)) }]>;

def : OpSyntax<"loom.braid", [{
  $inputs attr-dict `:`
  custom<VariadicSameOperandsAndResultType>(ref($inputs), type($inputs), type($result))
}]>;

// The label is the name of the result, unless the dictionary gives another.
def : Rule<"Labelled", "$attrs", [{
  (set($label, "to_integer(name($result)) ? nullptr : name($result)"))? $attrs
}]>;
def : ValueNames<"loom.join", "$result", "$label">;
def : OpSyntax<"loom.pattern", "custom<Function>($body)">;
def : DefaultDialect<"loom.pattern", "loom">;
def : TypeSyntax<"BoltType", [{ `<` (custom<Shape>($sizes) | `*` `` `x` ``) $fibre `>` }]>;

def : TypeSyntax<"YarnType", [{
  (`raw.yarn` set($isRaw, "true") | `yarn`) (set($plies, "1") | `<` int($plies) `>`)
}]>;

def : OpSyntax<"loom.wind", "attr-dict `:` stripped(type($bolt)) (`from` type($yarns)^)?">;
def : HeldAs<"Side", "int">;
def : ParameterSyntax<"Side", [{ (`front` set($value, "0") | `back` set($value, "1")) }]>;
def : CxxStruct<"loom", "Pick", (ins "StringRef":$colour, "Type":$fibre)>;
def : AttrSyntax<"Pick", "keyword($colour) `of` $fibre">;
def : CxxType<"loom", "SpoolType", "spool", (ins "int64_t":$length)>;
def : TypeSyntax<"SpoolType", "`<` int($length) `>`">;
def : Function<"twice", "$type", "IntegerType::get($_ctxt, 2 * $type.getWidth())">;
def : ResultTypes<"loom.double", "twice(type($input))">;
def : ValueNames<"loom.double", "$result", [{ "wide" + to_string(type($result).getWidth()) }]>;
def : Alias<"SpoolType", "$length > 99 ? 'long' : ''">;
def : Simplify<"SpoolType", "$length == 0 ? NoneType::get() : nullptr">;
def : Check<"loom.seam", "$bit < type($cloth).getWidth()", "'${type($cloth)}' has no bit ${$bit}">;
def : Check<"loom.seam", "!qualified($like) || lookupNearestSymbolFrom($_op, qualified($like))",
            "there is no ${qualified($like)}">;
def : Check<"SpoolType", "$length >= 0", "a spool cannot have a length of ${$length}">;
