// The hand-written syntax of CIRCT's calyx dialect.
include "Common.td"
include "Integers.td"

def : SyntaxFor<"calyx", "::circt::calyx">;

// Components.

// The directions are an integer with a bit for each port, which is set for an output.
def : Function<"directionsOf", "$inputs, $ports", [{
  auto top = {"F", "E", "C", "8"};
  auto text = "0x" + join(repeat($ports / 4 + 1 - $inputs / 4, "F"), "") + top[$inputs % 4] +
              join(repeat($inputs / 4, "0"), "");
  return IntegerAttr::get(IntegerType::get($ports),
                          parseAttribute(text + " : ui" + to_string($ports + 12)));
}]>;
def : Function<"inputCount", "$directions, $ports", [{
  $ports - replace(to_digits($directions, 2), "0", "").size()
}]>;

def : Rule<"Port", "$types", [{ arg($body) `` `:` type($types) dict($portAttributes) }]>;

// calyx.component @c(%go: i1 {go}) -> (%done: i1 {done}) { ... } {toplevel}
def : OpSyntax<"calyx.component calyx.comb_component", [{
  symbol(attr(sym_name)) match($function_type, FunctionType($types, "{}"))
  let($count, "inputCount(qualified($portDirections), $types.size())")
  `(` each<$count>(custom<Port>($types)) `)` `->` `(` each(custom<Port>($types)) `)`
  set(type(arg($body)), $types) custom<Assumed>($portNames, "name(arg($body))")
  set($portDirections, "directionsOf($count, $types.size())") $body attr-dict
}]>;
def : ValueNames<"calyx.component calyx.comb_component", "arg($body)", "$portNames">;

// Cells. The results of each are %cell.port.

def : Function<"cellPorts", "$cell, $ports",
               "map_range($ports, [](auto port) { return $cell + '.' + port; })">;

// The op in the enclosing module that has this name, or null.
def : Function<"moduleMember", "$op, $name", [{
  auto parent = $op.getParentOp();
  if (!parent)
    return nullptr;
  if (!isOp(parent, "builtin.module"))
    return moduleMember(parent, $name);
  auto found = filter(parent.getRegion(0).getOps(),
                      [](auto op) { return op.getAttr("sym_name") == StringAttr::get($name); });
  return found.empty() ? nullptr : found[0];
}]>;

def : ValueNames<"calyx.instance", "results", [{
  cellPorts($sym_name, moduleMember($_op, $componentName.getValue()).getAttr("portNames"))
}]>;
def : ValueNames<"calyx.primitive", "results", [{
  auto type = moduleMember($_op, $primitiveName.getValue()).getAttr("module_type").getValue();
  auto names = map_range(type.getPorts(), [](auto port) { return port.getName().str(); });
  return cellPorts($sym_name, names);
}]>;

// <WIDTH: i32 = 8>, or nothing
def : Rule<"ParameterList", "$parameters", [{
  ( set($parameters, "{}")
  | `<` each(let($name, "$parameters.getName()") let($type, "$parameters.getType()")
             let($value, "$parameters.getValue()")
             custom<Name>($name) `` `:` type($type) (`=` typed($value, $type))?
             set($parameters,
                 "hw::ParamDeclAttr::get($_ctxt, StringAttr::get($name), $type, $value)"))
    `>`
  | )
}]>;

class Cell<string ops, string ports>
    : ValueNames<ops, "results", "cellPorts($sym_name, split('" # ports # "', ' '))">;

def : Cell<"calyx.undefined", "out">;
def : Cell<"calyx.register", "in write_en clk reset out done">;
def : Cell<"calyx.std_mux", "cond tru fal out">;
def : Cell<"calyx.std_not calyx.std_pad calyx.std_signext calyx.std_slice calyx.std_wire",
           "in out">;
def : Cell<"calyx.std_*", "left right out">;
def : Cell<"calyx.std_mult_pipe", "clk reset go left right out done">;
def : Cell<"calyx.std_divs_pipe calyx.std_divu_pipe", "clk reset go left right out_quotient done">;
def : Cell<"calyx.std_rems_pipe calyx.std_remu_pipe", "clk reset go left right out_remainder done">;
def : Cell<"calyx.ieee754.add",
           "clk reset go control subOp left right roundingMode out exceptionalFlags done">;
def : Cell<"calyx.ieee754.mul",
           "clk reset go control left right roundingMode out exceptionalFlags done">;
def : Cell<"calyx.ieee754.divSqrt",
           "clk reset go control sqrtOp left right roundingMode out exceptionalFlags done">;
def : Cell<"calyx.ieee754.compare",
           "clk reset go left right signaling lt eq gt unordered exceptionalFlags done">;
def : Cell<"calyx.ieee754.fpToInt", "clk reset go in signedOut out done">;
def : Cell<"calyx.ieee754.intToFp", "clk reset go in signedIn out done">;

def : Function<"memoryPorts", "$cell, $sizes, $others", [{
  auto addresses = map_range(range($sizes.size()), [](auto i) { return "addr" + to_string(i); });
  return cellPorts($cell, concat(addresses, split($others, " ")));
}]>;
def : ValueNames<"calyx.memory", "results",
                 "memoryPorts($sym_name, $addrSizes, 'write_data write_en clk read_data done')">;
def : ValueNames<"calyx.seq_mem", "results", [{
  memoryPorts($sym_name, $addrSizes, "clk reset content_en write_en write_data read_data done")
}]>;

def : ValueNames<"calyx.constant", "results", [{
  auto value = qualified($value);
  if (isa<FloatAttr>(value))
    return "cst";
  auto type = $_op.getResult(0).getType();
  if (type.isInteger(1))
    return value.getInt() > 0 ? "true" : "false";
  return "c" + digitsOf(value) + "_" + to_string(type);
}]>;

// Wires.

// %guard ? %source, or %source
def : Rule<"Guarded", "", "($guard^ `?` $src | $src)">;

// calyx.assign %r.in = %guard ? %source : i8
def : OpSyntax<"calyx.assign", [{
  $dest `=` custom<Guarded>() `:` type($src) set(type($dest), type($src))
}]>;

// calyx.group_done %guard ? %r.done : i1
def : OpSyntax<"calyx.group_done calyx.group_go", "custom<Guarded>() `:` type($src)">;
def : ValueNames<"calyx.group_go", "results",
                 "$_op.getParentOp().getAttr('sym_name').str() + '.go'">;

// calyx.cycle 1, or calyx.cycle [1:3]
def : OpSyntax<"calyx.cycle", [{
  ( print-if("qualified($end)") ` ` `[` int($start) `` `:` `` (int($end))? `]`
  | int($start))
}]>;

// Control.

// calyx.invoke @cell[inner = outer](%cell.in = %a) -> (i8)
def : OpSyntax<"calyx.invoke", [{
  symbol($callee)
  ( `[` each(let($inner, "$refCellsMap.getValue()[0].getName()")
             let($outer, "$refCellsMap.get($inner).getValue()")
             custom<Name>($inner) `=` custom<Name>($outer)
             set($refCellsMap,
                 "DictionaryAttr::get({NamedAttribute($inner, FlatSymbolRefAttr::get($outer))})"))
    `]` ``
  | set($refCellsMap, "{}"))
  `(` each($ports `=` $inputs) `)` `->` `(` type($ports) `)` set(type($inputs), type($ports))
  custom<Assumed>($portNames, "map_range(name($ports), [](auto name) { return '%' + name; })")
  custom<Assumed>($inputNames, "map_range(name($inputs), [](auto name) { return '%' + name; })")
}]>;
