// The types of CIRCT's firrtl dialect: their text, and what ops work out from them.
#ifndef CIRCT_FIRRTL_TYPES_TD
#define CIRCT_FIRRTL_TYPES_TD

include "FirrtlCommon.td"

// Hardware types.

// Each has two keywords, as in uint and const.uint.
def : Rule<"Hardware", "$plain, $const", [{
  ($plain set($isConst, "false") | $const set($isConst, "true"))
}]>;

def : TypeSyntax<"ClockType", "custom<Hardware>(`clock`, `const.clock`)">;
def : TypeSyntax<"ResetType", "custom<Hardware>(`reset`, `const.reset`)">;
def : TypeSyntax<"AsyncResetType", "custom<Hardware>(`asyncreset`, `const.asyncreset`)">;

// <8>, or nothing if the width is yet to be inferred
def : Rule<"Width", "", [{
  ( set($widthOrSentinel, "-1")
  | `<` int($widthOrSentinel) `>` if("$widthOrSentinel >= 0", "unknown width"))
}]>;
def : TypeSyntax<"UIntType", "custom<Hardware>(`uint`, `const.uint`) custom<Width>()">;
def : TypeSyntax<"SIntType", "custom<Hardware>(`sint`, `const.sint`) custom<Width>()">;
def : TypeSyntax<"AnalogType", "custom<Hardware>(`analog`, `const.analog`) custom<Width>()">;

def : Rule<"BaseType", "$type", [{
  unprefixed($type) if("isa<FIRRTLBaseType>($type)", "expected base type, found '${$type}'")
}]>;

// !firrtl.vector<uint<8>, 4>
def : TypeSyntax<"FVectorType", [{
  custom<Hardware>(`vector`, `const.vector`)
  `<` custom<BaseType>($elementType) `,` int($numElements) `>`
}]>;
def : TypeSyntax<"OpenVectorType", [{
  custom<Hardware>(`openvector`, `const.openvector`)
  `<` unprefixed($elementType) `,` int($numElements) `>`
}]>;

// !firrtl.bundle<valid: uint<1>, ready flip: uint<1>>
def : CxxStruct<"firrtl", "BundleElement", (ins "StringAttr":$name, "bool":$isFlip, "Type":$type)>;
def : AttrSyntax<"BundleElement", [{
  custom<Name>($name) (`flip` set($isFlip, "true") | set($isFlip, "false")) `` `:` unprefixed($type)
}]>;
def : TypeSyntax<"BundleType", [{
  custom<Hardware>(`bundle`, `const.bundle`) `<` each($elements) `>`
}]>;
def : TypeSyntax<"OpenBundleType", [{
  custom<Hardware>(`openbundle`, `const.openbundle`) `<` each($elements) `>`
}]>;

// !firrtl.enum<None, Some = 4: uint<8>>
// A tag that is not written is one more than the last. `step` is how far it is from that.
def : CxxStruct<"firrtl", "EnumElement", (ins "StringAttr":$name, "int64_t":$step, "Type":$type)>;
def : Function<"nextTag", "$cases",
               "sum(map_range($cases, [](auto one) { return one.step + 1; }))">;

// The tags as text, which is empty for one that need not be written.
def : Function<"writtenTags", "$cases", [{
  map_range(range($cases.size()), [](auto i) {
    return $cases[i].step ? to_string(nextTag($cases.take_front(i + 1)) - 1) : "";
  })
}]>;
def : Function<"casesOf", "$names, $tags, $types", [{
  accumulate(zip($names, $tags, $types), {}, [](auto before, auto row) {
    auto step = row[1].empty() ? 0 : stoi(row[1]) - nextTag(before);
    return concat(before, EnumElement::get($_ctxt, StringAttr::get(row[0]), step, row[2]));
  })
}]>;

def : TypeSyntax<"FEnumType", [{
  custom<Hardware>(`enum`, `const.enum`)
  let($names, "namesOf($elements)") let($tags, "writtenTags($elements)")
  let($types, "typesOf($elements)")
  `<` each(custom<Name>($names)
           (set($tags, "''") | let($tag, "stoi($tags)") `=` int($tag) set($tags, "to_string($tag)"))
           (set($types, `!firrtl.uint<0>`) | `` `:` custom<BaseType>(type($types)))) `>`
  set($elements, "casesOf($names, $tags, $types)")
}]>;

// !firrtl.alias<Word, uint<32>>, which is const if what it names is
def : TypeSyntax<"BaseTypeAliasType", [{
  (print-if("!isConst($innerType)") `alias` | `const.alias`)
  `<` keyword($name) `,` custom<BaseType>($innerType) `>`
}]>;

// !firrtl.rwprobe<uint<8>, @Layer>
def : TypeSyntax<"RefType", [{
  ((`probe` | `ref`) set($forceable, "false") | `rwprobe` set($forceable, "true"))
  `<` custom<BaseType>($type) (`,` $layer^)? `>`
}]>;

def : TypeSyntax<"LHSType", "`lhs` `<` custom<BaseType>($type) `>`">;

// Properties and domains.

def : TypeSyntax<"AnyRefType", "`anyref`">;
def : TypeSyntax<"BoolType", "`bool`">;
def : TypeSyntax<"DoubleType", "`double`">;
def : TypeSyntax<"FIntegerType", "`integer`">;
def : TypeSyntax<"FStringType", "`fstring`">;
def : TypeSyntax<"PathType", "`path`">;
def : TypeSyntax<"StringType", "`string`">;

// !firrtl.list<string>
def : TypeSyntax<"ListType", [{
  `list` `<` unprefixed($elementType)
  if("isa<PropertyType>($elementType)", "expected property type, found '${$elementType}'") `>`
}]>;

def : Rule<"Direction", "$is_out", [{ (`in` set($is_out, "false") | `out` set($is_out, "true")) }]>;

// !firrtl.class<@Name(in a: !firrtl.string)>
def : CxxStruct<"firrtl", "ClassElement", (ins "StringAttr":$name, "Type":$type, "bool":$isOut)>;
def : AttrSyntax<"ClassElement", "custom<Direction>($isOut) custom<Name>($name) `` `:` $type">;
def : TypeSyntax<"ClassType", "`class` `<` symbol($name) `(` each($elements) `)` `>`">;

// !firrtl.domain<@Clock(period: !firrtl.integer)>
def : TypeSyntax<"DomainType", [{
  `domain` `<` symbol($name)
  `(` each(match($fields, DomainFieldAttr($field, $type)) custom<Name>($field) `` `:` type($type))
  `)` `>`
}]>;

// The fields of a bundle, enum or class.

def : Function<"fieldsOf", "$type", "firrtl::unaliased($type).elements">;
def : Function<"namesOf", "$fields",
               "map_range($fields, [](auto field) { return field.name.str(); })">;
def : Function<"fieldNames", "$type", "namesOf(fieldsOf($type))">;
def : Function<"typesOf", "$fields", "map_range($fields, [](auto field) { return field.type; })">;

// The types directly inside a hardware type.
def : Function<"innerTypes", "$type", [{
  if (isa<BundleType, OpenBundleType, FEnumType>($type))
    return typesOf($type.elements);
  if (isa<FVectorType, OpenVectorType>($type))
    return {$type.elementType};
  return isa<BaseTypeAliasType>($type) ? TypeRange($type.innerType) : TypeRange();
}]>;

// The same kind of type with other types inside. An alias is kept only if nothing changes.
def : Function<"withInnerTypes", "$type, $inner", [{
  if ($inner == innerTypes($type))
    return $type;
  if (isa<BaseTypeAliasType>($type))
    return $inner[0];
  if (isa<FVectorType>($type))
    return FVectorType::get($_ctxt, $inner[0], $type.numElements, $type.isConst);
  auto rows = zip($type.elements, $inner);
  if (isa<FEnumType>($type))
    return FEnumType::get($_ctxt, map_range(rows, [](auto row) {
      return EnumElement::get($_ctxt, row[0].name, row[0].step, row[1]);
    }), $type.isConst);
  return BundleType::get($_ctxt, map_range(rows, [](auto row) {
    return BundleElement::get($_ctxt, row[0].name, row[0].isFlip, row[1]);
  }), $type.isConst);
}]>;

// Const types.

def : Function<"isConst", "$type", [{
  isa<FIRRTLBaseType, OpenBundleType, OpenVectorType>($type) && firrtl::unaliased($type).isConst
}]>;

def : Function<"withConst", "$given, $const", [{
  if (!isa<FIRRTLBaseType, OpenBundleType, OpenVectorType>($given) || isConst($given) == $const)
    return $given;
  auto t = firrtl::unaliased($given);
  if (isa<UIntType>(t)) return UIntType::get($_ctxt, t.widthOrSentinel, $const);
  if (isa<SIntType>(t)) return SIntType::get($_ctxt, t.widthOrSentinel, $const);
  if (isa<AnalogType>(t)) return AnalogType::get($_ctxt, t.widthOrSentinel, $const);
  if (isa<ClockType>(t)) return ClockType::get($_ctxt, $const);
  if (isa<ResetType>(t)) return ResetType::get($_ctxt, $const);
  if (isa<AsyncResetType>(t)) return AsyncResetType::get($_ctxt, $const);
  if (isa<BundleType>(t)) return BundleType::get($_ctxt, t.elements, $const);
  if (isa<OpenBundleType>(t)) return OpenBundleType::get($_ctxt, t.elements, $const);
  if (isa<FEnumType>(t)) return FEnumType::get($_ctxt, t.elements, $const);
  if (isa<FVectorType>(t)) return FVectorType::get($_ctxt, t.elementType, t.numElements, $const);
  return OpenVectorType::get($_ctxt, t.elementType, t.numElements, $const);
}]>;

def : Function<"withoutAnyConst", "$type", [{
  auto inner = map_range(innerTypes($type), [](auto t) { return withoutAnyConst(t); });
  return withConst(withInnerTypes($type, inner), false);
}]>;

// The type of a field or element. That of a const aggregate is const.
def : Function<"memberType", "$type, $index", [{
  auto member = type_isa<FVectorType, OpenVectorType>($type)
                    ? firrtl::unaliased($type).elementType : fieldsOf($type)[$index].type;
  return isConst($type) ? withConst(member, true) : member;
}]>;

// What the constraints of the dialect's .td files ask.

def : Function<"UIntType::get", "$context, $width", "UIntType::get($context, $width, false)">;

def : Function<"firrtl::FIRRTLBaseType.getWidth", "", [{
  auto width = firrtl::unaliased($_self).widthOrSentinel;
  return width < 0 ? nullopt : optional(width);
}]>;
def : Function<"firrtl::FIRRTLBaseType.isGround", "",
               "firrtl::isGroundType(firrtl::unaliased($_self))">;
def : Function<"firrtl::FIRRTLBaseType.isResetType", "", [{
  auto type = firrtl::unaliased($_self);
  return isa<ResetType, AsyncResetType>(type) ||
         (isa<UIntType>(type) && abs(type.widthOrSentinel) == 1);
}]>;
def : Function<"firrtl::FIRRTLBaseType.hasUninferredWidth", "", [{
  if (isa<UIntType, SIntType, AnalogType>($_self))
    return $_self.widthOrSentinel < 0;
  return any_of(innerTypes($_self), [](auto t) { return t.hasUninferredWidth(); });
}]>;

def : Function<"firrtl::FIRRTLBaseType.isPassive", "", [{
  if (isa<BundleType>($_self) && any_of($_self.elements, [](auto field) { return field.isFlip; }))
    return false;
  return all_of(innerTypes($_self), [](auto t) { return t.isPassive(); });
}]>;
def : Function<"firrtl::FIRRTLBaseType.getPassiveType", "", [{
  if (!isa<BundleType>($_self))
    return withInnerTypes($_self,
                          map_range(innerTypes($_self), [](auto t) { return t.getPassiveType(); }));
  return BundleType::get($_ctxt, map_range($_self.elements, [](auto field) {
    return BundleElement::get($_ctxt, field.name, false, field.type.getPassiveType());
  }), $_self.isConst);
}]>;

def : Function<"holdsConstOrAnalog", "$type", [{
  isConst($type) || isa<AnalogType>($type) ||
  any_of(innerTypes($type), [](auto t) { return holdsConstOrAnalog(t); })
}]>;
def : Function<"firrtl::FIRRTLBaseType.isRegisterType", "",
               "$_self.isPassive() && !holdsConstOrAnalog($_self)">;

def : Function<"withoutAnyAlias", "$given", [{
  auto type = firrtl::unaliased($given);
  auto inner = map_range(innerTypes(type), [](auto t) { return withoutAnyAlias(t); });
  return withInnerTypes(type, inner);
}]>;
def : Function<"areAnonymousTypesEquivalent", "$a, $b", [{
  if ($a == $b)
    return true;
  if (isa<RefType>($a) && isa<RefType>($b))
    return areAnonymousTypesEquivalent($a.type, $b.type);
  return isa<FIRRTLBaseType>($a) && isa<FIRRTLBaseType>($b) &&
         withoutAnyAlias($a) == withoutAnyAlias($b);
}]>;

#endif // CIRCT_FIRRTL_TYPES_TD
