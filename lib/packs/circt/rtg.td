// The hand-written syntax of CIRCT's rtg dialect.
include "asmform/Syntax.td"

def : SyntaxFor<"rtg", "::circt::rtg">;

// Types and attributes.

// !rtg.dict<a: i1, b: i2>
def : CxxStruct<"rtg", "DictEntry", (ins "StringAttr":$name, "Type":$type)>;
def : AttrSyntax<"DictEntry", "custom<Name>($name) `` `:` $type">;
def : TypeSyntax<"DictType", "`<` each($entries) `>`">;

// Sets and maps are held in the order of their text, each key once.
def : HeldAs<"DenseSet", "ArrayRef<Attribute>">;
def : HeldAs<"DenseMap", "ArrayRef<MapEntry>">;
def : Function<"orderOfText", "$keys", [{
  auto texts = map_range($keys, [](auto key) { return to_string(key); });
  auto firsts = filter(range(texts.size()), [](auto i) { return index_of(texts, texts[i]) == i; });
  auto ranks = map_range(firsts, [](auto i) {
    return count_if(firsts, [](auto k) { return texts[k] < texts[i]; });
  });
  return map_range(range(firsts.size()), [](auto rank) { return firsts[index_of(ranks, rank)]; });
}]>;

// #rtg.set<1 : i32, 2 : i32> : !rtg.set<i32>
def : AttrSyntax<"SetAttr", "`<` each(qualified($elements)) `>`">;
def : Simplify<"SetAttr", [{
  SetAttr::get($_ctxt, $type ? $type : SetType::get($_ctxt, $elements.back().getType()),
               map_range(orderOfText($elements), [](auto i) { return $elements[i]; }))
}]>;

// #rtg.map<1 : i32 -> true> : !rtg.map<i32 -> i1>
def : CxxStruct<"rtg", "MapEntry", (ins "Attribute":$key, "Attribute":$value)>;
def : AttrSyntax<"MapEntry", "qualified($key) `->` qualified($value)">;
def : AttrSyntax<"MapAttr", "`<` each($entries) `>`">;
def : Simplify<"MapAttr", [{
  auto keys = map_range($entries, [](auto entry) { return entry.key; });
  return MapAttr::get(
      $_ctxt,
      $type ? $type : MapType::get($_ctxt, keys.back().getType(), $entries.back().value.getType()),
      map_range(orderOfText(keys), [](auto i) { return $entries[i]; }));
}]>;

def : Function<"LabelAttr.getType", "", "LabelType::get($_ctxt)">;
def : Function<"VirtualRegisterConfigAttr.getType", "", "$_self.getAllowedRegs()[0].getType()">;
def : Function<"TupleAttr.getType", "", [{
  rtg::TupleType::get($_ctxt, map_range($_self.getElements(), [](auto e) { return e.getType(); }))
}]>;

// Sequences and tests.

// rtg.sequence @s(%arg0: i32) attributes {...} { ... }
def : OpSyntax<"rtg.sequence", [{
  symbol($sym_name) match($sequenceType, SequenceType($types))
  `(` each(arg($bodyRegion) `` `:` type($types) loc(arg($bodyRegion))) `)`
  set(type(arg($bodyRegion)), $types) attr-dict-with-keyword $bodyRegion
}]>;

// rtg.substitute_sequence %s(%a) : !rtg.sequence<i32, i1>
def : OpSyntax<"rtg.substitute_sequence", [{
  $sequence `(` $replacements `)` `:` type($sequence) attr-dict
  if("isa<SequenceType>(type($sequence))",
     "'sequence' must be handle to a sequence or sequence family, but got '${type($sequence)}'")
  let($types, "type($sequence).getElementTypes()")
  set(type($replacements), "$types.take_front($replacements.size())")
  set(type($result), "SequenceType::get($_ctxt, $types.drop_front($replacements.size()))")
}]>;

// rtg.test @t(a = %a: i32) template "u" target @board attributes {...} { ... }
def : OpSyntax<"rtg.test", [{
  symbol($sym_name) match($targetType, DictType($entries))
  `(` each(match($entries, DictEntry($name, $type))
           custom<Name>($name) `=` arg($bodyRegion) `` `:` $type loc(arg($bodyRegion))) `)`
  set(type(arg($bodyRegion)), "map_range($entries, [](auto entry) { return entry.type; })")
  ( set($templateName, $sym_name)
  | `template` string($templateName)
    if("!$templateName.empty()", "template name must not be empty"))
  (`target` symbol($target)^)? attr-dict-with-keyword $bodyRegion
}]>;
def : ValueNames<"rtg.test", "arg($bodyRegion)",
                 "map_range($targetType.getEntries(), [](auto entry) { return entry.name; })">;

// Values.

def : ResultTypes<"rtg.constant", "qualified($value).getType()">;
def : ValueNames<"rtg.constant", "$result", [{
  isa<RegisterAttrInterface>(qualified($value)) ? qualified($value).getRegisterAssembly() : nullptr
}]>;
def : ResultTypes<"rtg.virtual_reg", "$allowedRegs.getType()">;

// Collections.

// rtg.set_create %a, %b : i32
def : OpSyntax<"rtg.set_create", [{
  ` ` $elements attr-dict ` ` `:` match(type($set), SetType($type)) $type
  set(type($elements), $type)
}]>;

// rtg.array_create %a, %b : i32
def : OpSyntax<"rtg.array_create", [{
  ` ` $elements ` ` `:` match(type($result), ArrayType($type)) $type
  set(type($elements), $type) attr-dict
}]>;

// rtg.bag_create (%two x %a, %one x %b) : i32
def : OpSyntax<"rtg.bag_create", [{
  ` ` (`(` each($multiples `x` $elements^) `)`)?
  ` ` `:` match(type($bag), BagType($type)) $type set(type($elements), $type) attr-dict
}]>;

def : ResultTypes<"rtg.set_cartesian_product", [{
  auto types = map_range(type($inputs), [](auto set) { return set.getElementType(); });
  return types.empty() ? nullptr : SetType::get($_ctxt, rtg::TupleType::get($_ctxt, types));
}]>;
def : ResultTypes<"rtg.tuple_create", "rtg::TupleType::get($_ctxt, type($elements))">;
def : ResultTypes<"rtg.tuple_extract", "type($tuple).getFieldTypes()[$index]">;

// Memories and immediates.

// rtg.isa.memory_block_declare [0x0 - 0x1f] : !rtg.isa.memory_block<32>
def : OpSyntax<"rtg.isa.memory_block_declare", [{
  let($first, qualified($baseAddress)) let($last, qualified($endAddress))
  ` ` `[` int<hex>($first) `-` int<hex>($last) `]` `:` type($result)
  if("isa<MemoryBlockType>(type($result))", "invalid kind of type specified")
  let($width, "type($result).getAddressWidth()")
  if("to_digits($first, 2).size() <= $width && to_digits($last, 2).size() <= $width",
     "address out of range for memory block with address width ${$width}")
  set($baseAddress, "IntegerAttr::get(IntegerType::get($width), $first)")
  set($endAddress, "IntegerAttr::get(IntegerType::get($width), $last)") attr-dict
}]>;

def : ResultTypes<"rtg.isa.memory_base_address",
                  "IntegerType::get(type($memory).getAddressWidth())">;
def : ResultTypes<"rtg.isa.concat_immediate", [{
  auto widths = map_range(type(operands), [](auto type) { return type.getWidth(); });
  return widths.empty() ? nullptr : IntegerType::get(sum(widths));
}]>;

// Effects.

// rtg.with_handlers {
//   handle @effect(%k: !rtg.continuation<none>) { ... }
//   do { ... }
// }
def : OpSyntax<"rtg.with_handlers", [{
  ` ` `{` indent(
    each<>(`\n` `handle` qualified($effects) match($handlerRegions, $handler)
           `(` each(arg($handler) `` `:` type(arg($handler)) loc(arg($handler))) `)`
           body<add-block>($handler))
    `\n` `do` body<add-block>($body))
  `\n` `}` attr-dict
}]>;

// rtg.perform @effect(%a) : (i32) -> none
def : OpSyntax<"rtg.perform", [{
  symbol($effect) `(` $operands `)` `:` ` ` `(` type($operands) `)` `->`
  (type($result)^ | `none`) attr-dict
}]>;
