// The hand-written syntax of CIRCT's moore dialect. Its types have a file of their own.
include "Common.td"
include "Integers.td"
include "MooreTypes.td"

def : SyntaxFor<"moore", "::circt::moore">;

// Four-valued integers. One is held as its width and the text that CIRCT prints for it: in decimal
// if no bit is X or Z, or else as h1XZ if whole digits are, or else as b10XZ.

def : CxxStruct<"moore", "FVInt", (ins "StringRef":$text, "unsigned":$width)>;

def : Function<"hexDigits", "", "'0123456789ABCDEFXZ'">;
def : Function<"nibbles", "", [{
  split("0000 0001 0010 0011 0100 0101 0110 0111 1000 1001 1010 1011 1100 1101 1110 1111 XXXX ZZZZ",
        " ")
}]>;
def : Function<"charactersOf", "$text",
               "map_range(range($text.size()), [](auto i) { return $text.substr(i, 1); })">;
def : Function<"isDecimal", "$text", "$text.starts_with('-') || to_integer($text.take_front(1))">;

// The bits of a literal that starts with `b` or `h`, from the first that is not 0.
def : Function<"bitsOf", "$text", [{
  auto digits = charactersOf($text.drop_front().upper());
  auto all = $text.starts_with("b") ? join(digits, "") : join(map_range(digits, [](auto digit) {
    return nibbles()[hexDigits().find(digit)];
  }), "");
  auto first = replace(replace(all, "X", "1"), "Z", "1").find("1");
  return first < 0 ? "" : all.drop_front(first);
}]>;

// The same bits in hexadecimal, with `?` for a digit that is only partly X or Z.
def : Function<"hexOf", "$bits", [{
  auto padded = "000".take_front((4 - $bits.size() % 4) % 4) + $bits;
  return join(map_range(range(padded.size() / 4), [](auto i) {
    auto digit = index_of(nibbles(), padded.substr(4 * i, 4));
    return digit < 0 ? "?" : hexDigits().substr(digit, 1);
  }), "");
}]>;

def : Function<"spelling", "$literal, $width", [{
  auto text = digitsOf($literal);
  if (isDecimal(text))
    return digitsOf(resized($literal, $width, $width > 1));
  auto hex = hexOf(bitsOf(text));
  if (hex.contains("?"))
    return "b" + bitsOf(text);
  if (hex.contains("X") || hex.contains("Z"))
    return "h" + hex;
  return spelling(parseAttribute("0x0" + hex + " : ui" + to_string($width + 1)), $width);
}]>;
def : Function<"literalOf", "$number", [{
  isDecimal($number.text) ? parseAttribute($number.text + " : si" + to_string($number.width + 2))
                          : $number.text
}]>;

def : Function<"literalBits", "$literal",
               "isDecimal(digitsOf($literal)) ? bitsNeeded($literal) : bitsOf($literal).size()">;

// -3, h1XZ or b10XZ
def : Rule<"FourValued", "$literal", [{
  ( int($literal)
  | keyword($literal)
    if("$literal.starts_with('b') || $literal.starts_with('h')", "expected `b` or `h` prefix")
    let($digits, "$literal.starts_with('b') ? '01XZ' : hexDigits()")
    if("all_of(charactersOf($literal.drop_front().upper()),
               [](auto digit) { return $digits.contains(digit); })",
       "expected base-${$literal.starts_with('b') ? 2 : 16} four-valued integer"))
}]>;

// #moore.fvint<h1XZ : 12>
def : AttrSyntax<"FVIntegerAttr", [{
  let($literal, "literalOf($value)") let($width, "$value.width")
  `<` custom<FourValued>($literal) `:` int($width) let($needed, "literalBits($literal)")
  if("$needed <= $width",
     "integer literal requires at least ${$needed} bits, but attribute specifies only ${$width}")
  `>` set($value, "FVInt::get($_ctxt, spelling($literal, $width), $width)")
}]>;

// moore.constant h1XZ : l12
def : OpSyntax<"moore.constant", [{
  match($value, FVIntegerAttr($number)) let($literal, "literalOf($number)")
  custom<FourValued>($literal) attr-dict `:` stripped(type($result))
  let($width, "type($result).width") let($needed, "literalBits($literal)")
  if("$needed <= $width", "value requires ${$needed} bits, but result type only has ${$width}")
  set($number, "FVInt::get($_ctxt, spelling($literal, $width), $width)")
  if("isFourValued(type($result)) || isDecimal($number.text)",
     "value contains X or Z bits, but result type '${type($result)}' only allows two-valued bits")
}]>;

def : ResultTypes<"moore.constant_real",
                  "RealType::get($_ctxt, qualified($value).getType().getIntOrFloatBitWidth())">;

// Modules.

// The dialect's .td files do not include hw's, so ports are taken apart by their getters.
// A direction is 0 for an input and 1 for an output.
def : Function<"portNames", "$ports", "map_range($ports, [](auto p) { return p.getName(); })">;
def : Function<"portTypes", "$ports", "map_range($ports, [](auto p) { return p.getType(); })">;
def : Function<"directions", "$ports", "map_range($ports, [](auto p) { return p.getDir(); })">;
def : Function<"inputsOf", "$module",
               "filter($module.getPorts(), [](auto p) { return p.getDir() != 1; })">;
def : Function<"moduleType", "$names, $types, $directions", [{
  hw::ModuleType::get($_ctxt, map_range(zip($names, $types, $directions), [](auto port) {
    return hw::ModulePort::get($_ctxt, StringAttr::get(port[0]), port[1], port[2]);
  }))
}]>;

// moore.module private @m(in %a : !moore.l1, out b : !moore.l1) { ... }
def : OpSyntax<"moore.module", [{
  custom<SymbolName>() let($ports, "$module_type.getPorts()")
  let($names, "portNames($ports)") let($types, "portTypes($ports)")
  let($directions, "directions($ports)")
  `(` each(
    ( `out` set($directions, "1") custom<Name>($names) `:` type($types)
    | `in` set($directions, "0") arg($bodyRegion)
      ( print-if("name(arg($bodyRegion)) == $names")
        set($names, "nameFromSSA(name(arg($bodyRegion)))")
      | custom<Name>($names))
      `:` type($types) loc(arg($bodyRegion)))) `)`
  set($module_type, "moduleType($names, $types, $directions)")
  set(type(arg($bodyRegion)), "portTypes(inputsOf($module_type))")
  attr-dict-with-keyword body<keep-terminator>($bodyRegion)
}]>;
def : ValueNames<"moore.module", "arg($bodyRegion)", "portNames(inputsOf($module_type))">;

// %i.b = moore.instance "i" @m(a: %x: !moore.l1) -> (b: !moore.l1)
def : OpSyntax<"moore.instance", [{
  string($instanceName) symbol($moduleName)
  custom<InputPortList>($inputs, type($inputs), $inputNames)
  `->` custom<OutputPortList>(type($outputs), $outputNames) attr-dict
}]>;
def : ValueNames<"moore.instance", "results", [{
  map_range($outputNames, [](auto port) {
    return port.empty() ? nullptr : $instanceName + "." + port;
  })
}]>;

def : ValueNames<"moore.variable moore.net moore.assigned_variable", "$result", "$name">;

// Functions.

// moore.coroutine private @task(%arg0: !moore.i8) { ... }
def : OpSyntax<"moore.coroutine", "custom<Function>($body)">;

// The function type has an input for each `in` or `inout`, and a result for all but `in`.
def : Function<"isInput", "$direction",
               "$direction == DPIArgDirection::In || $direction == DPIArgDirection::InOut">;
def : Function<"isOutput", "$direction", "$direction != DPIArgDirection::In">;
def : Function<"argumentTypes", "$function, $directions", [{
  map_range(range($directions.size()), [](auto i) {
    auto before = $directions.take_front(i);
    if (isInput($directions[i]))
      return $function.getInput(count_if(before, [](auto other) { return isInput(other); }));
    return $function.getResult(count_if(before, [](auto other) { return isOutput(other); }));
  })
}]>;
def : Function<"functionType", "$types, $directions", [{
  auto rows = zip($directions, $types);
  auto inputs = filter(rows, [](auto row) { return isInput(row[0]); });
  auto outputs = filter(rows, [](auto row) { return isOutput(row[0]); });
  return FunctionType::get(map_range(inputs, [](auto row) { return row[1]; }),
                           map_range(outputs, [](auto row) { return row[1]; }));
}]>;

def : Function<"unknownLocations", "$types", "repeat($types.size(), UnknownLoc::get())">;

// moore.func.dpi private @f(in %a : !moore.i8, return b : !moore.i8)
def : OpSyntax<"moore.func.dpi", [{
  custom<SymbolName>()
  let($directions, "map_range($dpi_arg_dirs, [](auto direction) { return direction.getInt(); })")
  let($types, "argumentTypes($function_type, $directions)")
  let($locations, "qualified($argument_locs) ? $argument_locs : unknownLocations($types)")
  `(` each(
    ( (`in` set($directions, "0") | `inout` set($directions, "2")) ssa-name($dpi_arg_names)
    | (`out` set($directions, "1") | `return` set($directions, "3")) custom<Name>($dpi_arg_names))
    `:` type($types) (set($locations, `loc(unknown)`) | loc($locations))) `)`
  custom<Assumed>($argument_locs, "$locations == unknownLocations($types) ? nullptr : $locations")
  set($dpi_arg_dirs, "$_builder.getI32ArrayAttr($directions)")
  set($function_type, "functionType($types, $directions)") attr-dict-with-keyword
}]>;
