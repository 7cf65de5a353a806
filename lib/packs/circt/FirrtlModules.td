// The modules, classes and instances of CIRCT's firrtl dialect, which all have lists of ports.
#ifndef CIRCT_FIRRTL_MODULES_TD
#define CIRCT_FIRRTL_MODULES_TD

include "FirrtlTypes.td"

// Ports.

def : Function<"unlessEmpty", "$name", "$name.empty() ? nullptr : $name">;

// A module has an empty list, in place of one whose entries are all empty.
def : Function<"forEachPort", "$list, $ports, $empty",
               "$list.empty() ? repeat($ports.size(), $empty) : to_vector($list)">;
def : Function<"unlessAllEmpty", "$list", [{
  all_of($list, [](auto entry) { return entry.empty(); }) ? ArrayRef() : $list
}]>;
def : Function<"noSymbol", "", "hw::InnerSymAttr::get($_ctxt, {})">;
def : Function<"portIndex", "$names, $name", [{
  contains($names, $name) ? $_builder.getUI32IntegerAttr(index_of($names, $name)) : nullptr
}]>;

// sym @name, sym [<@a,1,public>, <@b,2,private>], or nothing
def : Rule<"PortSymbol", "$symbols", [{
  match($symbols, InnerSymAttr($props))
  ( set($props, "{}")
  | `sym` ( print-if("$props.size() == 1")
            match(next($props), InnerSymPropertiesAttr($name, "0", "'public'")) symbol($name)
          | ` ` `[` each($props) `]`))
}]>;

// [{class = "a"}], or nothing
def : Rule<"PortAnnotations", "$annotations", [{
  match($annotations, $list) (set($list, "{}") | ` ` `[` each($list) `]`)
}]>;

// domains [%a, %b], or nothing. They are held as indexes of `$names`, and have no % without a body.
def : Rule<"Domains", "$domains, $names", [{
  match($domains, $indexes)
  ( set($indexes, "{}")
  | `domains` ` ` `[` each(let($domain, "$names[qualified($indexes).getUInt()]")
                           (print-if("$_op.getNumRegions() && !$_op.isExternal()") ssa-name($domain)
                            | custom<Name>($domain))
                           set($indexes, "portIndex($names, $domain)")) `]`)
}]>;

// (in %a: !firrtl.clock sym @s domains [%d] [{class = "a"}], out %b: !firrtl.clock)
def : Rule<"ModulePorts", "$port, $port_names", [{
  let($names, $port_names)
  let($symbols, "forEachPort($portSymbols, $portTypes, noSymbol())")
  let($domains, "forEachPort($domainInfo, $portTypes, ArrayAttr::get({}))")
  let($notes, "forEachPort($portAnnotations, $portTypes, ArrayAttr::get({}))")
  `` `(` each(custom<Direction>($portDirections) $port `` `:` type($portTypes)
              custom<PortSymbol>($symbols) custom<Domains>($domains, $names)
              custom<PortAnnotations>($notes) loc($portLocations)) `)`
  custom<Assumed>($portSymbols,
                  "count($symbols, noSymbol()) == $symbols.size() ? ArrayRef() : $symbols")
  custom<Assumed>($domainInfo, "unlessAllEmpty($domains)")
  custom<Assumed>($portAnnotations, "unlessAllEmpty($notes)")
}]>;

def : Function<"portNamesFromSSA", "$names",
               "map_range($names, [](auto name) { return nameFromSSA(name); })">;

// Modules.

def : Rule<"ModuleAttributes", "", [{
  custom<Usually>($annotations, "{}") custom<Usually>($layers, "{}") attr-dict-with-keyword
}]>;

// firrtl.module private @M(in %a: !firrtl.clock) attributes {...} { ... }
def : OpSyntax<"firrtl.module", [{
  custom<SymbolName>() custom<ModulePorts>(arg($body), "name(arg($body))")
  set(type(arg($body)), $portTypes)
  custom<Usually>($portNames, "portNamesFromSSA(name(arg($body)))")
  custom<Usually>($convention, "0") custom<ModuleAttributes>() $body
}]>;
def : ValueNames<"FIRRTLModuleLike", "arg($body)",
                 "map_range($portNames, [](auto name) { return unlessEmpty(name); })">;

// <WIDTH: ui32 = 8, NAME: none>, or nothing
def : Rule<"ParameterList", "$parameters", [{
  ( set($parameters, "{}")
  | `` `<` each(match($parameters, firrtl::ParamDeclAttr($name, $type, $value))
                custom<Name>($name) `` `:` $type (`=` typed($value, $type))?) `>`)
}]>;

// #firrtl.param.decl<"WIDTH": ui32 = 8>
def : AttrSyntax<"ParamDeclAttr", "`<` string($name) `` `:` $type (`=` typed($value, $type))? `>`">;

def : Rule<"ExternalModulePorts", "", "custom<ModulePorts>(custom<Name>($portNames), $portNames)">;

// firrtl.extmodule @M<WIDTH: ui32 = 8>(in a: !firrtl.clock)
def : OpSyntax<"firrtl.extmodule", [{
  custom<SymbolName>() custom<ParameterList>($parameters) custom<ExternalModulePorts>()
  custom<Usually>($convention, "0") custom<Usually>($knownLayers, "{}")
  custom<Usually>($externalRequirements, "{}") custom<ModuleAttributes>()
}]>;
def : OpSyntax<"firrtl.intmodule", [{
  custom<SymbolName>() custom<ParameterList>($parameters) custom<ExternalModulePorts>()
  custom<ModuleAttributes>()
}]>;
def : OpSyntax<"firrtl.memmodule", [{
  custom<SymbolName>() custom<ExternalModulePorts>() custom<ModuleAttributes>()
}]>;

// Classes.

def : Rule<"ClassPorts", "$port", [{
  custom<SymbolName>()
  `(` each(custom<Direction>($portDirections) $port `` `:` type($portTypes) loc($portLocations)) `)`
  set($portSymbols, "{}") custom<Assumed>($domainInfo, "{}")
}]>;

// firrtl.class @C(in %a: !firrtl.string) { ... }
def : OpSyntax<"firrtl.class", [{
  custom<ClassPorts>(arg($body)) set(type(arg($body)), $portTypes)
  custom<Assumed>($portNames, "portNamesFromSSA(name(arg($body)))") attr-dict-with-keyword $body
}]>;

// firrtl.extclass @C(in a: !firrtl.string)
def : OpSyntax<"firrtl.extclass", [{
  custom<ClassPorts>(custom<Name>($portNames)) attr-dict-with-keyword
}]>;

// %o = firrtl.object @C(in a: !firrtl.string)
def : Rule<"ClassInterface", "$type", [{
  match($type, ClassType($class, $elements)) symbol($class) `(` each($elements) `)`
}]>;

// Instances.

// i sym @s interesting_name {...}
def : Rule<"InstanceHead", "", [{
  custom<Name>($name) custom<InnerSymbol>($inner_sym) custom<NameKind>($nameKind)
  custom<Usually>($annotations, "{}") custom<Usually>($layers, "{}") attr-dict
}]>;

def : Rule<"InstancePorts", "", [{
  let($names, $portNames)
  let($domains, "forEachPort($domainInfo, $portNames, ArrayAttr::get({}))")
  let($notes, "forEachPort($portAnnotations, $portNames, ArrayAttr::get({}))")
  `(` each(custom<Direction>($portDirections) custom<Name>($portNames) `` `:` type($results)
           custom<Domains>($domains, $names) custom<PortAnnotations>($notes)) `)`
  custom<Assumed>($domainInfo, $domains) custom<Assumed>($portAnnotations, $notes)
}]>;

// %i_a = firrtl.instance i @M(in a: !firrtl.clock)
def : OpSyntax<"firrtl.instance", [{
  custom<InstanceHead>() symbol($moduleName) custom<InstancePorts>()
}]>;

// %i_a = firrtl.instance_choice i @M alternatives @Target { @FPGA -> @F } (in a: !firrtl.clock)
def : OpSyntax<"firrtl.instance_choice", [{
  custom<InstanceHead>() symbol(next($moduleNames))
  let($option, "$caseNames[0].getRootReference()") `alternatives` symbol($option) ` ` `{` ` `
  each(let($case, "$caseNames.getLeafReference()") symbol($case) `->` symbol($moduleNames)
       set($caseNames,
           "SymbolRefAttr::get(StringAttr::get($option), {FlatSymbolRefAttr::get($case)})"))
  (print-if("false") `,`)? ` ` `}` ` ` custom<InstancePorts>()
}]>;

def : Function<"portResultNames", "$name, $fallback, $ports", [{
  map_range($ports, [](auto port) { return ($name.empty() ? $fallback : $name) + "_" + port; })
}]>;
def : ValueNames<"firrtl.instance firrtl.instance_choice", "results",
                 "portResultNames($name, 'inst', $portNames)">;

// %m_r = firrtl.mem Undefined {depth = 8 : i64, name = "m", portNames = ["r"], ...} : ...
def : Rule<"MemOp", "$attrs", [{
  custom<Usually>($portAnnotations, "repeat(name(results).size(), ArrayAttr::get({}))")
  custom<Annotations>($attrs)
}]>;
def : ValueNames<"firrtl.mem", "results", "portResultNames($name, 'mem', $portNames)">;

#endif // CIRCT_FIRRTL_MODULES_TD
