// What firrtl and chirrtl share: the classes of FIRRTL's types, and the parts of a declaration.
#ifndef CIRCT_FIRRTL_COMMON_TD
#define CIRCT_FIRRTL_COMMON_TD

include "Common.td"

// Classes of types.

def : Function<"isa<firrtl::FIRRTLType>", "", "isOfDialect($_self, 'firrtl')">;
def : Function<"isa<firrtl::IntType>", "", "isa<firrtl::SIntType, firrtl::UIntType>($_self)">;
def : Function<"isa<firrtl::PropertyType>", "", [{
  isa<firrtl::AnyRefType, firrtl::BoolType, firrtl::ClassType, firrtl::DoubleType,
      firrtl::FIntegerType, firrtl::ListType, firrtl::PathType, firrtl::StringType>($_self)
}]>;
def : Function<"firrtl::isGroundType", "$type", [{
  isa<firrtl::UIntType, firrtl::SIntType, firrtl::ClockType, firrtl::ResetType,
      firrtl::AsyncResetType, firrtl::AnalogType>($type)
}]>;
def : Function<"isa<firrtl::FIRRTLBaseType>", "", [{
  firrtl::isGroundType($_self) ||
  isa<firrtl::BundleType, firrtl::FVectorType, firrtl::FEnumType, firrtl::BaseTypeAliasType>($_self)
}]>;

// The type behind any aliases at the top.
def : Function<"firrtl::unaliased", "$type", [{
  isa<firrtl::BaseTypeAliasType>($type) ? firrtl::unaliased($type.innerType) : $type
}]>;
def : Function<"type_isa", "$type", "isa<T>($type) || isa<T>(firrtl::unaliased($type))">;
def : Function<"type_cast", "$type", "cast<T>(firrtl::unaliased($type))">;

// Declarations.

// The part has this value unless the dictionary gives it another.
def : Rule<"Usually", "$part, $value", "(set($part, $value))?">;

// interesting_name, or nothing
def : Rule<"NameKind", "$kind", [{
  ( set($kind, "0") | `droppable_name` set($kind, "0") | ` ` `interesting_name` set($kind, "1"))
}]>;

// A dictionary, less the name if that is the result's.
def : Rule<"ImplicitSSAName", "$attrs", [{
  custom<Usually>($name, "nameFromResults(name(results))") $attrs
}]>;

// A dictionary, less the annotations if there are none.
def : Rule<"Annotations", "$attrs", [{ custom<Usually>($annotations, "{}") $attrs }]>;

// A dictionary, less both.
def : Rule<"FIRRTLImplicitSSAName", "$attrs", [{
  custom<ImplicitSSAName>(custom<Annotations>($attrs))
}]>;

#endif // CIRCT_FIRRTL_COMMON_TD
