// The ports of a module, for the ops that hold a !hw.modty.
#ifndef CIRCT_PORTS_TD
#define CIRCT_PORTS_TD

include "Common.td"

// A port's direction is 0 for an input, 1 for an output and 2 for both.
def : Function<"hw::inputsOf", "$module",
               "filter($module.getPorts(), [](auto port) { return port.dir != 1; })">;
def : Function<"hw::argumentTypes", "$module", [{
  map_range(hw::inputsOf($module),
            [](auto port) { return port.dir == 2 ? hw::inOutOf(port.type) : port.type; })
}]>;

def : Rule<"InputDirection", "$dir", [{ (`in` set($dir, "0") | `inout` set($dir, "2")) }]>;

// The locations of ports are kept only if some are known.
def : Rule<"PortLocation", "$locations", [{
  (print-if("!isa<UnknownLoc>($locations)") loc($locations) | drop($locations))
}]>;
def : Function<"locationsOr", "$locations, $count", [{
  $locations == nullptr ? repeat($count, parseAttribute("loc(unknown)")) : $locations.getValue()
}]>;
def : Function<"knownLocations", "$locations", [{
  auto has_none = all_of($locations, [](auto location) { return isa<UnknownLoc>(location); });
  return has_none ? nullptr : ArrayAttr::get($locations);
}]>;

// (in %a : i1 {d.attr}, inout %b_c "b c" : i2, out d : i3)
def : Rule<"Ports", "$body, $module, $attrs, $output_locations", [{
  custom<Ports>($body, $module, $attrs, $output_locations, ``)
}]>;
def : Rule<"Ports", "$body, $module, $attrs, $output_locations, $after_input", [{
  let($ports, "$module.getPorts()") set($module, "hw::ModuleType::get($_ctxt, $ports)")
  let($locations, "locationsOr(qualified($output_locations),
                               $ports.size() - hw::inputsOf($module).size())")
  `(` each(match($ports, ModulePort($name, $type, $dir))
    ( `out` set($dir, "1") custom<Name>($name) `:` $type dict($attrs)
      custom<PortLocation>($locations)
    | custom<InputDirection>($dir) arg($body)
      ( print-if("name(arg($body)) == $name") set($name, "nameFromSSA(name(arg($body)))")
      | custom<Name>($name))
      `:` $type dict($attrs) loc(arg($body)) $after_input)) `)`
  set(type(arg($body)), "hw::argumentTypes($module)")
  custom<Assumed>($output_locations, "knownLocations($locations)")
}]>;

// The same with no body, so that %a is no value. Each port has an item in `locations`.
def : Rule<"BarePorts", "$module, $attrs, $locations", [{
  let($ports, "$module.getPorts()") set($module, "hw::ModuleType::get($_ctxt, $ports)")
  `(` each(match($ports, ModulePort($name, $type, $dir))
    ( `out` set($dir, "1") custom<Name>($name)
    | custom<InputDirection>($dir) let($ssa, "$name") ssa-name($ssa)
      (set($name, "nameFromSSA($ssa)") | custom<Name>($name)))
    `:` $type dict($attrs) custom<PortLocation>($locations)) `)`
}]>;

// <N: i32>(in %a : i1) attributes {...}, for a module that is defined elsewhere
def : Rule<"ExternalModule", "$attrs", [{
  custom<OptionalParameterList>($parameters)
  let($locations, "locationsOr(qualified($port_locs), $module_type.getPorts().size())")
  `` custom<BarePorts>($module_type, $attrs, $locations)
  custom<Assumed>($port_locs, "knownLocations($locations)") attr-dict-with-keyword
}]>;

#endif // CIRCT_PORTS_TD
