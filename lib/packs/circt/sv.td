// The hand-written syntax of CIRCT's sv dialect.
include "Ports.td"

def : SyntaxFor<"sv", "::circt::sv">;

def : Function<"getInOutElementType", "$type",
               "isa<hw::InOutType>($type) ? $type.getElementType() : nullptr">;
def : Function<"getAnyHWArrayElementType", "$type", [{
  if (!hw::type_isa_and_nonnull<hw::ArrayType, hw::UnpackedArrayType>($type))
    return nullptr;
  return hw::type_cast<Type>($type).getElementType();
}]>;
def : Function<"sv::InOutType::get", "$context, $element", "hw::inOutOf($element)">;
def : Function<"sv::InOutType::get", "$element", "hw::inOutOf($element)">;

// #sv.attribute<"keep" = "1", emitAsComment>
def : AttrSyntax<"SVAttributeAttr", [{
  `<` $name (`=` $expression^)? (`,` `emitAsComment` set($emitAsComment, `true`))? `>`
}]>;

// Declarations and expressions.

def : ValueNames<"sv.interface.instance sv.localparam sv.logic sv.reg sv.wire", "$result", "$name">;
def : ValueNames<"sv.macro.ref.expr sv.macro.ref.expr.se", "$result",
                 "qualified($macroName).getValue()">;
def : ValueNames<"sv.constantX", "$result", "'x_i' + to_string(hw::getBitWidth(type($result)))">;
def : ValueNames<"sv.constantZ", "$result", "'z_i' + to_string(hw::getBitWidth(type($result)))">;

// The result is named for the first word of the text, which may be a macro.
def : ValueNames<"sv.verbatim.expr sv.verbatim.expr.se", "$result", [{
  auto text = $format_string.starts_with("`") ? $format_string.drop_front() : $format_string;
  auto ends = map_range(range(min(text.size(), 256)), [](auto i) {
    return !"abcdefghijklmnopqrstuvwxyz0123456789_".contains(text.substr(i, 1).lower());
  });
  return text.take_front(index_of(concat(ends, true), true));
}]>;

def : Rule<"ImplicitInitType", "$register, $init, $type", [{
  (if("$init") set($type, "getInOutElementType($register)"))?
}]>;

def : ResultTypes<"sv.indexed_part_select", "IntegerType::get($width)">;
def : ResultTypes<"sv.indexed_part_select_inout", [{
  auto whole = getInOutElementType(type($input));
  return hw::inOutOf(isa<IntegerType>(whole) ? IntegerType::get($width)
                                             : hw::arrayOf(whole.getElementType(), $width));
}]>;
def : ResultTypes<"sv.struct_field_inout",
                  "hw::inOutOf(hw::fieldType(getInOutElementType(type($input)), $field))">;

// "a", "b", "c", of which the last is the terminal
def : Rule<"XMRPath", "$path, $terminal", [{
  let($names, "concat($path, {$terminal})") each((string($names) | keyword($names)))
  set($path, "$names.drop_back()") set($terminal, "$names.back()")
}]>;

// Interfaces.

// (input @a, output @b)
def : Rule<"ModportStructs", "$ports", [{
  `(` each(match($ports, ModportStructAttr(ModportDirectionAttr($direction), $signal))
           keyword($direction) symbol($signal)) `)`
}]>;

// @interface::@signal
def : Rule<"IfaceTypeAndSignal", "$type, $signal", [{
  match($type, InterfaceType($interface)) custom<InnerPath>($interface, $signal)
}]>;

// Statements.

// posedge %a, negedge %b
def : Rule<"EventList", "$events, $clocks", [{
  each(( `posedge` set($events, `0 : i32`) | `negedge` set($events, `1 : i32`)
       | `edge` set($events, `2 : i32`)) $clocks)
}]>;

// A pattern such as b1x0 is held as an integer with two bits for each of its own.
def : Function<"patternDigits", "$pattern", [{
  auto digits = to_digits($pattern, 4);
  return join(repeat($pattern.getType().getWidth() / 2 - digits.size(), "0"), "") + digits;
}]>;
def : Function<"patternWord", "$pattern",
               "'b' + replace(replace(patternDigits($pattern), '2', 'x'), '3', 'z')">;
def : Function<"patternOf", "$word, $width", [{
  auto bits = ($word.size() % 2 ? "00" : "0") + $word.drop_front();
  auto hex = map_range(range(bits.size() / 2), [](auto i) {
    return "0123456789abcdef".substr(
        4 * "01xz".find(bits.substr(2 * i, 1)) + "01xz".find(bits.substr(2 * i + 1, 1)), 1);
  });
  auto type = IntegerType::get(2 * max($width, $word.size() - 1));
  return parseAttribute("0x" + join(hex, "") + " : " + to_string(type));
}]>;

// b1x0, a case of the condition's enum, or a value
def : Rule<"CasePattern", "$pattern", [{
  ( set($pattern, `#sv.expr`) $caseValues
  | if("hw::type_isa<hw::EnumType>(type($cond))")
    match($pattern, EnumFieldAttr($field, $type)) keyword($field) set($type, "type($cond)")
  | let($word, "patternWord($pattern)") keyword($word)
    if("$word.starts_with('b')", "expected case value starting with 'b'")
    let($others, "accumulate({'0', '1', 'x', 'z'}, $word.drop_front(),
                             [](auto rest, auto bit) { return replace(rest, bit, ''); })")
    if("$others.empty()", "unexpected case bit '${$others.take_front()}'")
    set($pattern, "patternOf($word, type($cond).getWidth())"))
}]>;

// sv.case casez unique %a : i2
// case b1z: { ... }
// default: { ... }
def : OpSyntax<"sv.case", [{
  (keyword($caseStyle^))? (keyword($validationQualifier^))?
  $cond `:` type($cond) attr-dict set(type($caseValues), type($cond))
  each<>(`\n` match($casePatterns, $pattern)
         ( `default` set($pattern, `unit`)
         | `case` custom<CasePattern>($pattern))
         `` `:` body<keep-terminator>($caseRegions))
}]>;

// sv.for %i = %a to %b step %c : i8 { ... }
def : OpSyntax<"sv.for", [{
  arg($body) `=` $lowerBound `to` $upperBound `step` $step `:` type($lowerBound)
  set(type(arg($body)), type($lowerBound))
  custom<Assumed>($inductionVarName, "nameFromResults(name(arg($body)))") $body attr-dict
}]>;
def : ValueNames<"sv.for sv.generate.for", "arg($body)", "$inductionVarName">;

// 4 : i8, in which the type may be left out
def : Rule<"Bound", "$bound, $type", [{
  ( print-if("false") typed($bound, $type) (`:` let($again, "$type") type($again))?
  | qualified($bound))
}]>;

// %i : i8 = 0 : i8 to 4 : i8 step 1 : i8 name "block" { ... }
def : Rule<"GenerateFor", "$from, $to, $step, $variable, $block, $body", [{
  let($type, "type(arg($body))[0]") arg($body) `:` type($type) set(type(arg($body)), $type)
  `=` custom<Bound>($from, $type) `to` custom<Bound>($to, $type) `step` custom<Bound>($step, $type)
  `name` string($block) custom<Assumed>($variable, "name(arg($body))[0]") $body
}]>;

// case (1 : i32, "one") { ... }
def : Rule<"CaseRegions", "$patterns, $names, $regions", [{
  each<>(`\n` `case` ` ` `(` qualified($patterns) `,` string($names) `)` $regions) `\n`
}]>;

// Functions and modules.

def : Function<"portLocations", "$module, $inputs, $outputs", [{
  auto ports = $module.getPorts();
  return map_range(range(ports.size()), [](auto i) {
    auto is_output = ports[i].dir == 1;
    auto place = count_if(ports.take_front(i), [](auto port) {
      return (port.dir == 1) == is_output;
    });
    return locationsOr(is_output ? $outputs : $inputs, ports.size())[place];
  });
}]>;

// Until it has read the ports, the parser cannot know whether a body will hold their locations.
def : Rule<"InputLocation", "$locations", [{ (print-if("false") loc($locations) | ) }]>;

// sv.func private @f(in %a : i1, out b : i1) { ... }
def : OpSyntax<"sv.func", [{
  custom<SymbolName>()
  let($attrs, "$per_argument_attrs")
  ( print-if("!$body.empty()") let($inputs, "{}")
    custom<Ports>($body, $module_type, $attrs, $result_locs, custom<InputLocation>($inputs))
    attr-dict-with-keyword
    (body<keep-terminator>($body)^ | set($input_locs, "knownLocations($inputs)"))
  | let($locations, "portLocations($module_type, qualified($input_locs), qualified($result_locs))")
    custom<BarePorts>($module_type, $attrs, $locations) drop($input_locs) drop($result_locs)
    attr-dict-with-keyword)
  custom<Assumed>($per_argument_attrs, "$attrs")
}]>;
def : ValueNames<"sv.func", "arg($body)", "hw::namesOf(hw::inputsOf($module_type))">;

// sv.verbatim.source @s<N: i32> attributes {...}
def : OpSyntax<"sv.verbatim.source", [{
  custom<SymbolName>() custom<OptionalParameterList>($parameters) attr-dict-with-keyword
}]>;

// sv.verbatim.module @m<N: i32>(in %a : i1) attributes {source = @s}
def : OpSyntax<"sv.verbatim.module", [{
  custom<SymbolName>() let($attrs, "$per_port_attrs") custom<ExternalModule>($attrs)
  custom<Assumed>($per_port_attrs, "$attrs.empty() ? nullptr : $attrs")
}]>;
