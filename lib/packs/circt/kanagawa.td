// The hand-written syntax of CIRCT's kanagawa dialect.
include "Common.td"

def : SyntaxFor<"kanagawa", "::circt::kanagawa">;

// !kanagawa.scoperef<@design::@class>
def : TypeSyntax<"ScopeRefType", "(`` $scopeRef^)?">;
def : Rule<"ScopeRefFromName", "$type, $target", [{
  set($type, "ScopeRefType::get($_ctxt, qualified($target))")
}]>;

// The builder that takes a type. Without a context, the name is that of the plain one.
def : Function<"kanagawa::PortRefType::get", "$context, $type, $direction",
               "PortRefType::get(TypeAttr::get($type), $direction)">;
def : ResultTypes<"kanagawa.path", "$path.back().getType()">;
def : ResultTypes<"kanagawa.port.input", "PortRefType::get($_ctxt, $type, Direction::Input)">;
def : ResultTypes<"kanagawa.port.output",
                  "PortRefType::get($_ctxt, $type, Direction::Output)">;

// A value is named for the way to it, as in %parent.child.port.ref.val.
def : Function<"wayTo", "$value", [{
  auto op = $value.getDefiningOp();
  if (isa<PathOp>(op))
    return join(map_range(op.getAttr("path"), [](auto step) {
      return step.getChild() ? step.getChild().getValue().str() : "parent";
    }), ".");
  if (isa<GetPortOp>(op))
    return wayTo(op.getOperand(0)) + "." + op.getAttr("portSymbol").getValue().str() + ".ref";
  if (isa<PortReadOp>(op))
    return wayTo(op.getOperand(0)) + ".val";
  if (op.hasAttr("name"))
    return op.getAttr("name").str();
  return op.getAttr("inner_sym").getProps()[0].name.str();
}]>;
def : ValueNames<"kanagawa.*instance kanagawa.get_port kanagawa.path kanagawa.wire.output " #
                 "kanagawa.port.input kanagawa.port.output kanagawa.port.read",
                 "results", "wayTo(results[0])">;
def : ValueNames<"kanagawa.wire.input", "results", "{wayTo($port), wayTo($port) + '.out'}">;
def : ValueNames<"kanagawa.get_var", "$var", "qualified($varName).getValue()">;

// kanagawa.method @m(%a: i32) -> i32 { ... }
def : OpSyntax<"kanagawa.method kanagawa.method.df", [{
  $inner_sym match($function_type, FunctionType($inputs, $outputs))
  `(` each(arg($body) `` `:` type($inputs) loc(arg($body))) `)` set(type(arg($body)), $inputs)
  custom<Assumed>($argNames, "namesFromSSA(name(arg($body)))")
  (` ` ` ` `->` custom<ResultList>($outputs))? attr-dict-with-keyword body<keep-terminator>($body)
}]>;
def : ValueNames<"kanagawa.method", "arg($body)", [{
  map_range($argNames, [](auto name) { return name.empty() ? nullptr : name; })
}]>;

// kanagawa.sblock (%arg0 : i32 = %x) -> i32 { ... }
def : Rule<"Block", "$argument_types", [{
  ` ` custom<Initializers>($body, $inputs) set(type(arg($body)), $argument_types)
  custom<Arrow>($outputs) attr-dict-with-keyword body<keep-terminator>($body)
}]>;
def : OpSyntax<"kanagawa.sblock kanagawa.sblock.isolated", "custom<Block>(type($inputs))">;
def : OpSyntax<"kanagawa.sblock.dc", [{
  custom<Block>("map_range(type($inputs), [](auto value) { return value.getInnerType(); })")
}]>;
