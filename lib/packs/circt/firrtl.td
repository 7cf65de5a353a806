// The hand-written syntax of CIRCT's firrtl dialect. Its types and modules have files of their own.
include "FirrtlModules.td"
include "Integers.td"

def : SyntaxFor<"firrtl", "::circt::firrtl">;

// firrtl.circuit "Top" attributes {...} { ... }
def : Rule<"CircuitOpAttrs", "$attrs", [{
  custom<Usually>($annotations, "{}") attr-dict-with-keyword
}]>;

// Declarations.

// %w, %w_ref = firrtl.wire forceable : !firrtl.uint<1>, !firrtl.rwprobe<uint<1>>
def : ValueNames<"firrtl.node firrtl.reg firrtl.regreset firrtl.wire", "results", [{
  $name.empty() ? ArrayRef() : {$name, $forceable ? $name + "_ref" : nullptr}
}]>;

def : ResultTypes<"firrtl.node", [{
  if (!$forceable)
    return type($input);
  return {type($input), RefType::get($_ctxt, type($input).getPassiveType(), true, nullptr)};
}]>;

// %d = firrtl.domain.create(%period) : !firrtl.domain<@Clock(period: !firrtl.integer)>
def : Rule<"FieldsFromDomain", "$values, $types, $domain", [{
  $domain if("isa<DomainType>($domain)", "expected domain type")
  let($count, "$domain.fields.size()")
  if("$values.size() == $count",
     "number of field values (${$values.size()}) does not match domain field count (${$count})")
  set($types, "typesOf($domain.fields)")
}]>;

// Statements.

// A dictionary, less the name if that is empty.
def : Rule<"PrintfAttrs StopAttrs VerifAttrs", "$attrs", [{ custom<Usually>($name, "''") $attrs }]>;

// firrtl.fprintf %clock, %on, "log%d.txt"(%n), "x = %d"(%x) : !firrtl.clock, ...
def : OpSyntax<"firrtl.fprintf", [{
  $clock `,` $cond `,` string($outputFile) (`(` $outputFileSubstitutions^ `)`)?
  `,` string($formatString) (`(` $substitutions^ `)`)? custom<PrintfAttrs>(attr-dict)
  `:` type(operands)
}]>;

// firrtl.match %e : !firrtl.enum<None, Some: uint<8>> {
//   case Some(%value) { ... }
// }
def : OpSyntax<"firrtl.match", [{
  $input `:` type($input) attr-dict-with-keyword
  if("type_isa<FEnumType>(type($input))", "expected enumeration type but got'${type($input)}'")
  ` ` `{` indent(each<>(
    `\n` `case` let($tag, "fieldNames(type($input))[$tags]") custom<Name>($tag)
    if("contains(fieldNames(type($input)), $tag)",
       "the tag \"${$tag}\" is not a member of the enumeration '${type($input)}'")
    set($tags, "index_of(fieldNames(type($input)), $tag)")
    match($regions, $case) `(` arg($case) `)`
    set(type(arg($case)), "memberType(type($input), $tags)") $case))
  `\n` `}`
}]>;

// Constants.

// With no width in the type, a constant has the width that MLIR's parser gives its digits.
def : Function<"literalWidth", "$number", [{
  auto digits = replace(digitsOf($number), "-", "");
  return digits == "0" ? 64 : 4 * digits.size() + (digits == "8" || digits == "9");
}]>;
def : Function<"widthOf", "$type", "firrtl::unaliased($type).widthOrSentinel">;

// %c-3_si4 = firrtl.constant -3 : !firrtl.sint<4>
def : OpSyntax<"firrtl.constant", [{
  let($number, "qualified($value)") int($number) `:` type($result)
  if("type_isa<IntType>(type($result))", "invalid kind of type specified")
  let($width, "widthOf(type($result))")
  if("$width < 0 || bitsNeeded($number) <= $width",
     "constant out of range for result type '${type($result)}'")
  custom<Assumed>($value, "resized($number, $width < 0 ? literalWidth($number) : $width,
                                   type_isa<SIntType>(type($result)))")
  attr-dict
}]>;

// si4, clock and the like, for the names of values
def : Function<"shortName", "$given", [{
  auto type = firrtl::unaliased($given);
  if (isa<ClockType, ResetType, AsyncResetType>(type))
    return isa<ClockType>(type) ? "clock" : isa<ResetType>(type) ? "reset" : "asyncreset";
  return (isa<UIntType>(type) ? "ui" : isa<SIntType>(type) ? "si" : "analog") +
         (widthOf(type) < 0 ? "" : to_string(widthOf(type)));
}]>;
def : ValueNames<"firrtl.constant", "$result",
                 "'c' + digitsOf(qualified($value)) + '_' + shortName(type($result))">;

// %c1_clock = firrtl.specialconstant 1 : !firrtl.clock
def : OpSyntax<"firrtl.specialconstant", [{
  let($number, "$value ? 1 : 0") int($number)
  if("$number == 0 || $number == 1", "special constants can only be 0 or 1.")
  set($value, "$number == 1") `:` type($result) attr-dict
}]>;
def : ValueNames<"firrtl.specialconstant", "$result",
                 "($value ? 'c1_' : 'c0_') + shortName(type($result))">;

def : ValueNames<"firrtl.invalidvalue", "$result", [{
  type($result).isGround() ? "invalid_" + shortName(type($result)) : "invalid"
}]>;

// firrtl.integer 42
def : OpSyntax<"firrtl.integer", [{
  let($number, "qualified($value)") int($number)
  custom<Assumed>($value, "resized($number, literalWidth($number), true)") attr-dict
}]>;

// Fields and elements.

// Finds the index of the field that an op has named, in a type that should be of this kind.
def : Rule<"FieldOf", "$field, $index, $type, $is_of_kind, $kind", [{
  let($noun, $kind) let($fits, $is_of_kind)
  if("$fits", "input must be ${$noun} type, got '${$type}'")
  if("contains(fieldNames($type), $field)", "unknown field ${$field} in ${$noun} type '${$type}'")
  set($index, "index_of(fieldNames($type), $field)")
}]>;

// %b[valid] : !firrtl.bundle<valid: uint<1>>
def : Rule<"Subfield", "$index, $is_of_kind, $kind", [{
  let($field, "fieldNames(type($input))[$index]")
  $input `[` custom<Name>($field) `]` attr-dict `:` type($input)
  custom<FieldOf>($field, $index, type($input), $is_of_kind, $kind)
  set(type($result), "memberType(type($input), $index)")
}]>;
def : OpSyntax<"firrtl.subfield firrtl.opensubfield", [{
  custom<Subfield>($fieldIndex, "type_isa<BundleType, OpenBundleType>(type($input))", "'bundle'")
}]>;
def : OpSyntax<"firrtl.subtag", [{
  custom<Subfield>($fieldIndex, "type_isa<FEnumType>(type($input))", "'enum'")
}]>;
def : OpSyntax<"firrtl.object.subfield", [{
  custom<Subfield>($index, "isa<ClassType>(type($input))", "'class'")
}]>;
def : OpSyntax<"firrtl.domain.subfield", [{
  let($field, "namesOf(type($input).fields)[$fieldIndex]")
  $input `[` custom<Name>($field) `]` attr-dict `:` type($input)
  if("isa<DomainType>(type($input))", "invalid kind of type specified")
  let($names, "namesOf(type($input).fields)")
  if("contains($names, $field)", "unknown field '${$field}' in domain type")
  set($fieldIndex, "index_of($names, $field)")
  set(type($result), "typesOf(type($input).fields)[$fieldIndex]")
}]>;

// firrtl.istag %e Some : !firrtl.enum<None, Some: uint<8>>
def : OpSyntax<"firrtl.istag", [{
  let($field, "fieldNames(type($input))[$fieldIndex]")
  $input custom<Name>($field) attr-dict `:` type($input)
  custom<FieldOf>($field, $fieldIndex, type($input), "type_isa<FEnumType>(type($input))", "'enum'")
  set(type($result), `!firrtl.uint<1>`)
}]>;

// firrtl.enumcreate Some(%x) : (!firrtl.uint<8>) -> !firrtl.enum<None, Some: uint<8>>
def : OpSyntax<"firrtl.enumcreate", [{
  let($field, "fieldNames(type($result))[$fieldIndex]")
  custom<Name>($field) `(` $input `)` attr-dict `:` functional-type($input, $result)
  custom<FieldOf>($field, $fieldIndex, type($result), "type_isa<FEnumType>(type($result))",
                  "'enum'")
}]>;

def : ResultTypes<"firrtl.subindex firrtl.opensubindex", [{
  $index < firrtl::unaliased(type($input)).numElements ? memberType(type($input), $index) : nullptr
}]>;
def : ResultTypes<"firrtl.subaccess", [{
  if (isConst(type($index)))
    return memberType(type($input), 0);
  return withoutAnyConst(firrtl::unaliased(type($input)).elementType);
}]>;
def : ResultTypes<"firrtl.tagextract", [{
  auto cases = fieldsOf(type($input));
  auto ends = map_range(range(cases.size()), [](auto i) {
    return nextTag(cases.take_front(i + 1));
  });
  return UIntType::get($_ctxt, Log2_64_Ceil(max(concat(1, ends))), false);
}]>;

// Probes.

def : ResultTypes<"firrtl.ref.resolve", "type($ref).type">;
def : ResultTypes<"firrtl.ref.send",
                  "RefType::get($_ctxt, type($base).getPassiveType(), false, nullptr)">;
def : ResultTypes<"firrtl.ref.sub", [{
  auto probe = type($input);
  return RefType::get($_ctxt, memberType(probe.type, $index), probe.forceable, probe.layer);
}]>;

// Other expressions.

// firrtl.multibit_mux %index, %b, %a : !firrtl.uint<1>, !firrtl.uint<8>
def : OpSyntax<"firrtl.multibit_mux", [{
  $index `,` $inputs attr-dict `:` type($index) `,` type($result)
  custom<Assumed>(type($inputs), type($result))
}]>;

// firrtl.list.create %a, %b : !firrtl.list<string>
def : OpSyntax<"firrtl.list.create", [{
  ` ` $elements attr-dict ` ` `:` type($result)
  if("isa<ListType>(type($result))", "invalid kind of type specified")
  set(type($elements), "type($result).elementType")
}]>;

// Most expressions take their name from an attribute, if they have it.
def : ValueNames<[{
  FIRRTLExprOp firrtl.constCast firrtl.domain.anon firrtl.domain.create firrtl.int.generic
  firrtl.int.isX firrtl.int.plusargs.test firrtl.object firrtl.ref.cast firrtl.ref.rwprobe
  firrtl.resetCast
}], "results", "$_op.getAttrOfType<StringAttr>('name')">;
def : ValueNames<"firrtl.int.plusargs.value", "results", "nullptr">;

// %FOO = firrtl.verbatim.expr "`FOO + 1" : () -> !firrtl.uint<8>
def : ValueNames<"firrtl.verbatim.expr firrtl.verbatim.wire", "$result", [{
  auto text = $text.starts_with("`") ? $text.drop_front() : $text;
  auto stops = filter(range(text.size()), [](auto i) {
    return !contains("abcdefghijklmnopqrstuvwxyz0123456789_", text.substr(i, 1).lower());
  });
  return unlessEmpty(stops.empty() ? text : text.take_front(stops[0]));
}]>;

def : ValueNames<"firrtl.fstring.time", "$result", "'time'">;
def : ValueNames<"firrtl.fstring.hierarchicalmodulename", "$result", "'hierarchicalmodulename'">;
