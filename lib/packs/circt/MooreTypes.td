// The types of CIRCT's moore dialect.
#ifndef CIRCT_MOORE_TYPES_TD
#define CIRCT_MOORE_TYPES_TD

include "asmform/Syntax.td"

// Domains are negative, which tells isIntType(type, domain) from isIntType(type, width).
def : HeldAs<"Domain", "int">;
def : Function<"Domain::TwoValued", "", "-2">;
def : Function<"Domain::FourValued", "", "-4">;

def : HeldAs<"RealWidth", "unsigned">;
def : Function<"RealWidth::f32", "", "32">;
def : Function<"RealWidth::f64", "", "64">;

// Their text.

// !moore.i8 has two values to a bit, and !moore.l8 has four.
def : TypeSyntax<"IntType", [{
  let($word, "($domain == Domain::FourValued ? 'l' : 'i') + to_string($width)") keyword($word)
  if("contains({'i', 'l'}, $word.take_front(1)) && to_integer($word.drop_front())",
     "unknown type `${$word}` in dialect `moore`")
  set($domain, "$word.starts_with('l') ? Domain::FourValued : Domain::TwoValued")
  set($width, "stoi($word.drop_front())")
}]>;

def : TypeSyntax<"RealType", [{ (`f32` set($width, "32") | `f64` set($width, "64")) }]>;

// {a: i8, "b c": l1}
def : CxxStruct<"moore", "StructLikeMember", (ins "StringAttr":$name, "moore::UnpackedType":$type)>;
def : AttrSyntax<"StructLikeMember", "custom<Name>($name) `` `:` $type">;
def : Rule<"Members", "$members", "`{` each($members) `}`">;

// Where a format knows that a type is of one of these classes, it leaves out `!moore.`.
def : ParameterSyntax<[{
  PackedType UnpackedType
  ChandleType EventType IntType NullType RealType StringType TimeType VoidType
}], "(unprefixed($value) | qualified($value))">;

// What the constraints of the dialect's .td files ask.

def : Function<"isa<moore::PackedType>", "", [{
  isa<IntType, ArrayType, OpenArrayType, StructType, UnionType, TimeType, VoidType>($_self)
}]>;
def : Function<"isa<moore::UnpackedType>", "", [{
  isa<PackedType, RefType, RealType, StringType, ChandleType, ClassHandleType, EventType, QueueType,
      AssocArrayType, OpenUnpackedArrayType, UnpackedArrayType, UnpackedStructType,
      UnpackedUnionType>($_self)
}]>;

def : Function<"IntType::getInt", "$context, $width",
               "IntType::get($context, $width, Domain::TwoValued)">;
def : Function<"IntType::getLogic", "$context, $width",
               "IntType::get($context, $width, Domain::FourValued)">;
def : Function<"moore::IntType.getTwoValued", "", "IntType::getInt($_ctxt, $_self.width)">;
def : Function<"moore::IntType.getFourValued", "", "IntType::getLogic($_ctxt, $_self.width)">;
def : Function<"RealType::getShortReal", "$context", "RealType::get($context, RealWidth::f32)">;
def : Function<"RealType::getReal", "$context", "RealType::get($context, RealWidth::f64)">;

def : Function<"moore::isIntType", "$type, $width, $domain",
               "isa<IntType>($type) && $type.width == $width && $type.domain == $domain">;
def : Function<"moore::isIntType", "$type, $wanted",
               "isa<IntType>($type) && ($wanted < 0 ? $type.domain : $type.width) == $wanted">;
def : Function<"moore::isRealType", "$type, $width",
               "isa<RealType>($type) && $type.width == $width">;

def : Function<"memberTypes", "$type",
               "map_range($type.members, [](auto member) { return member.type; })">;

def : Function<"isFourValued", "$type", [{
  if (isa<IntType>($type))
    return $type.domain == Domain::FourValued;
  if (isa<StructType, UnionType, UnpackedStructType, UnpackedUnionType>($type))
    return any_of(memberTypes($type), [](auto member) { return isFourValued(member); });
  if (isa<ArrayType, OpenArrayType, UnpackedArrayType, OpenUnpackedArrayType, AssocArrayType,
          QueueType>($type))
    return isFourValued($type.elementType);
  return isa<TimeType>($type);
}]>;
def : Function<"moore::UnpackedType.getDomain", "",
               "isFourValued($_self) ? Domain::FourValued : Domain::TwoValued">;

// -1 if the type has no fixed size.
def : Function<"bitSizeOf", "$type", [{
  if (isa<IntType, RealType>($type))
    return $type.width;
  if (isa<ArrayType, UnpackedArrayType>($type))
    return bitSizeOf($type.elementType) < 0 ? -1 : $type.size * bitSizeOf($type.elementType);
  if (!isa<StructType, UnionType, UnpackedStructType, UnpackedUnionType>($type))
    return isa<TimeType>($type) ? 64 : isa<VoidType>($type) ? 0 : -1;
  auto sizes = map_range(memberTypes($type), [](auto member) { return bitSizeOf(member); });
  if (contains(sizes, -1))
    return -1;
  return isa<StructType, UnpackedStructType>($type) ? sum(sizes) : max(concat(0, sizes));
}]>;
def : Function<"moore::UnpackedType.getBitSize", "", [{
  auto size = bitSizeOf($_self);
  return size < 0 ? nullopt : optional(size);
}]>;
def : Function<"moore::PackedType.getSimpleBitVector", "", [{
  auto size = bitSizeOf($_self);
  return size < 0 ? nullptr : IntType::get($_ctxt, size, $_self.getDomain());
}]>;

#endif // CIRCT_MOORE_TYPES_TD
