// What CIRCT's dialects share: names taken from SSA names, a few directives, and hw's types.
#ifndef CIRCT_COMMON_TD
#define CIRCT_COMMON_TD

include "asmform/Syntax.td"

// Names.

// What the SSA name %foo says that a thing is called. %0 says nothing.
def : Function<"nameFromSSA", "$ssa",
               "$ssa == nullptr || to_integer($ssa.take_front(1)) ? '' : $ssa">;
def : Function<"namesFromSSA", "$names",
               "map_range($names, [](auto ssa) { return StringAttr::get(nameFromSSA(ssa)); })">;
def : Function<"nameFromResults", "$names", "$names.empty() ? '' : nameFromSSA($names[0])">;

// name "a b", or nothing if the result has that name
def : Rule<"ImplicitSSAName", "$name", [{
  (set($name, "nameFromResults(name(results))") | ` ` `name` string($name) | )
}]>;

// The parser gives the part this value. As in CIRCT, the printer loses any other that it has.
def : Rule<"Assumed", "$part, $value", "(set($part, $value) | drop($part))">;

// The results of an instance are %instance.port.
def : Function<"instanceResultNames", "$instance, $ports", [{
  map_range(enumerate($ports), [](auto port) {
    return $instance + "." + (port[1].empty() ? to_string(port[0]) : port[1].str());
  })
}]>;

// Directives.

// private @name
def : Rule<"SymbolName", "", "custom<Visibility>(attr(sym_visibility)) symbol(attr(sym_name))">;

// @module::@name
def : Rule<"InnerPath", "$module, $name", "symbol($module) `` `:` `` `:` `` symbol($name)">;

// sym @a, or nothing
def : Rule<"InnerSymbol", "$symbol", "(`sym` $symbol^)?">;

// i1, or i1, i2
def : Rule<"OptionalBinaryOpTypes", "$lhs, $rhs", "$lhs (set($rhs, $lhs) | `,` $rhs)">;

// One of two words. The formats pass them as strings.
def : Rule<"KeywordBool", "$flag, $yes, $no", [{
  let($word, "$flag ? $yes : $no") keyword($word)
  if("$word == $yes || $word == $no", "expected keyword \"${$yes}\" or \"${$no}\"")
  set($flag, "$word == $yes")
}]>;

// (%a : i1 = %x, %b : i2 = %y), which names the arguments of the body
def : Rule<"Initializers", "$body, $inputs", [{
  `(` each(arg($body) `:` type($inputs) `=` $inputs) `)`
}]>;

// <WIDTH: i32 = 8, NAME: none>, or nothing
def : Rule<"OptionalParameterList", "$parameters", [{
  ( set($parameters, "ArrayAttr::get({})")
  | `<` each(match($parameters, ParamDeclAttr($name, $type, $value))
             custom<Name>($name) `` `:` $type (`=` typed($value, $type))?) `>`)
}]>;

// (a: %x: i1, "b c": %y: i2)
def : Rule<"InputPortList", "$inputs, $types, $names", [{
  `` `(` each(custom<Name>($names) `` `:` $inputs `` `:` $types) `)`
}]>;

// (a: i1, "b c": i2)
def : Rule<"OutputPortList", "$types, $names", [{
  `(` each(custom<Name>($names) `` `:` $types) `)`
}]>;

// Types.

// The first test lets the other types through where hw is not loaded.
def : Function<"hw::isAlias", "$type", "isOfDialect($type, 'hw') && isa<hw::TypeAliasType>($type)">;
def : Function<"hw::getCanonicalType", "$type",
               "hw::isAlias($type) ? $type.getCanonicalType() : $type">;
def : Function<"hw::type_isa", "$type", "isa<T>(hw::getCanonicalType($type))">;
def : Function<"hw::type_isa_and_nonnull", "$type", "$type && isa<T>(hw::getCanonicalType($type))">;
def : Function<"hw::type_cast", "$type", [{
  hw::isAlias($type) ? hw::type_cast<T>($type.getInnerType()) : cast<T>($type)
}]>;

def : Function<"hw::isHWIntegerType", "$type", [{
  auto plain = hw::getCanonicalType($type);
  return plain.isSignlessInteger() || isa<hw::IntType>(plain);
}]>;

// The types of the fields of a struct or union, and of a module's ports.
def : Function<"hw::typesOf", "$members", "map_range($members, [](auto m) { return m.type; })">;
def : Function<"hw::namesOf", "$members",
               "map_range($members, [](auto m) { return m.name.str(); })">;

def : Function<"hw::isHWValueType", "$type", [{
  if (isa<IntegerType>($type))
    return true;
  auto plain = hw::getCanonicalType($type);
  if (isa<hw::ArrayType, hw::UnpackedArrayType>(plain))
    return hw::isHWValueType(plain.getElementType());
  if (isa<hw::StructType, hw::UnionType>(plain))
    return all_of(plain.getElements(), [](auto field) { return hw::isHWValueType(field.type); });
  return isa<IntegerType, hw::IntType, hw::EnumType>(plain);
}]>;

def : Function<"hw::hasHWInOutType", "$type", [{
  auto plain = hw::getCanonicalType($type);
  if (isa<hw::ArrayType, hw::UnpackedArrayType>(plain))
    return hw::hasHWInOutType(plain.getElementType());
  if (isa<hw::StructType>(plain))
    return any_of(plain.getElements(), [](auto field) { return hw::hasHWInOutType(field.type); });
  return isa<hw::InOutType>(plain);
}]>;

// The length of an array, or -1 if that is a parameter.
def : Function<"hw::lengthOf", "$type", [{
  auto size = hw::getCanonicalType($type).getSizeAttr();
  return isa<IntegerAttr>(size) ? size.getInt() : -1;
}]>;
def : Function<"hw::arrayOf", "$element, $length",
               "hw::ArrayType::get($_ctxt, $element, $_builder.getI64IntegerAttr($length))">;
def : Function<"hw::inOutOf", "$element", "hw::InOutType::get($_ctxt, $element)">;

// The type that can index so many elements.
def : Function<"hw::indexFor", "$length", "IntegerType::get(Log2_64_Ceil($length))">;

// The type of the field of a struct or union that has this name.
def : Function<"hw::fieldType", "$type, $name", [{
  auto fields = hw::type_cast<Type>($type).getElements();
  return fields[index_of(hw::namesOf(fields), $name.str())].type;
}]>;

// -1 if the type has no fixed width.
def : Function<"hw::getBitWidth", "$type", [{
  auto plain = hw::getCanonicalType($type);
  if (isa<IntegerType>(plain))
    return plain.getWidth();
  if (isa<hw::EnumType>(plain))
    return max(1, Log2_64_Ceil(max(1, plain.getFields().size())));
  if (isa<hw::ArrayType, hw::UnpackedArrayType>(plain)) {
    auto width = hw::getBitWidth(plain.getElementType());
    return width < 0 || hw::lengthOf(plain) < 0 ? -1 : width * hw::lengthOf(plain);
  }
  if (!isa<hw::StructType, hw::UnionType>(plain))
    return isOfDialect(plain, "seq") && isa<seq::ClockType>(plain) ? 1 : -1;
  auto fields = plain.getElements();
  auto widths = map_range(fields, [](auto field) { return hw::getBitWidth(field.type); });
  if (contains(widths, -1))
    return -1;
  if (isa<hw::StructType>(plain))
    return sum(widths);
  return max(concat(0, map_range(zip(widths, fields),
                                 [](auto row) { return row[0] + row[1].offset; })));
}]>;

#endif // CIRCT_COMMON_TD
