// Small pieces of syntax that many of IREE's dialects share.
#ifndef IREE_PACK_COMMON_TD
#define IREE_PACK_COMMON_TD

include "asmform/Syntax.td"

// Gives the ops' results these names, in order.
class Named<string ops, string names> : ValueNames<ops, "results", "{" # names # "}">;

// A comma that may follow the last item of a list, and is not printed.
def : Rule<"TrailingComma", "", [{ (print-if("false") `,`)? }]>;

// Symbols.

// private. A symbol that states no visibility is written as public.
def : Rule<"SymbolVisibility", "$visibility", [{
  ( `private` set($visibility, "'private'") | `nested` set($visibility, "'nested'")
  | `public` (set($visibility, "'public'") | print-if("$visibility == nullptr")))?
}]>;

// @function as("name")
def : Rule<"SymbolAlias", "$name, $function", [{
  $function (set($name, "$function.getValue()") | `as` `(` string($name) `)`)
}]>;

// = 4 : i32, or : index = #util.uninitialized
def : Rule<"TypeOrAttr", "$type, $value", [{
  ( `=` qualified($value) set($type, "$value.getType()")
  | `:` type($type) (`=` qualified($value))?)
}]>;

// @main, or {@a::@main, @b::@main}
def : Rule<"DispatchEntryPoints", "$symbols", [{
  (print-if("$symbols.size() == 1") next($symbols) | `{` each($symbols) `}`)
}]>;

def : Function<"isWordCharacter", "$c", [{
  ($c >= "0" && $c <= "9") || ($c.lower() >= "a" && $c.lower() <= "z") || $c == "_"
}]>;
def : Function<"characters", "$text", [{
  map_range(range($text.size()), [](auto i) { return $text.substr(i, 1); })
}]>;
def : Function<"asWord", "$text", [{
  join(map_range(characters($text), [](auto c) { return isWordCharacter(c) ? c : "_"; }), "")
}]>;

// Regions.

// (%a: index, %b: index)
def : Rule<"RegionArguments", "$body", [{
  `(` each(arg($body) `` `:` type(arg($body)) loc(arg($body))) `)`
}]>;

// (%a: index) -> (index, index, index) { ... }
def : Rule<"CountRegion", "$body", [{
  custom<RegionArguments>($body) `->` `(` `index` `,` `index` `,` `index` `)`
  body<keep-terminator>($body)
}]>;

// util.initializer attributes {...} { ... }
def : Rule<"Initializer", "$body", [{
  set($function_type, `() -> ()`) attr-dict-with-keyword $body
}]>;

// Bindings.

// (%buffer : !hal.buffer)[%offset, %length], on each line
def : Rule<"Bindings BindingTable DispatchBindings", "$buffers, $types, $offsets, $lengths", [{
  each<`,` ` `>(indent(`\n`) `(` $buffers `:` $types `)` `` `[` $offsets `,` $lengths `]`) `\n`
}]>;

#endif // IREE_PACK_COMMON_TD
