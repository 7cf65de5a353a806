// The hand-written syntax of CIRCT's sim dialect.
include "Ports.td"

def : SyntaxFor<"sim", "::circt::sim">;

// The direction is held as its keyword.
def : CxxStruct<"sim", "DPIArgument", (ins "StringAttr":$name, "Type":$type, "StringRef":$dir)>;
def : Rule<"OperandDirection", "$dir", [{
  (`in` set($dir, "'in'") | `inout` set($dir, "'inout'") | `ref` set($dir, "'ref'"))
}]>;
def : Rule<"ResultDirection", "$dir", [{
  (`out` set($dir, "'out'") | `return` set($dir, "'return'"))
}]>;

// !sim.dpi_functy<in "a" : i1, return "b" : i8>
def : AttrSyntax<"DPIArgument", [{
  (custom<OperandDirection>($dir) | custom<ResultDirection>($dir)) string($name) `:` $type
}]>;
def : TypeSyntax<"DPIFunctionType", "`<` each($arguments) `>`">;

// sim.func.dpi private @f(in %a : i1, return b : i8)
def : OpSyntax<"sim.func.dpi", [{
  custom<SymbolName>() match($dpi_function_type, DPIFunctionType($arguments))
  let($locations, "locationsOr(qualified($argument_locs), $arguments.size())")
  `(` each(match($arguments, DPIArgument($name, $type, $dir))
           ( custom<OperandDirection>($dir) ssa-name($name)
           | custom<ResultDirection>($dir) custom<Name>($name))
           `:` $type (set($locations, `loc(unknown)`) | loc($locations))) `)`
  custom<Assumed>($argument_locs, "knownLocations($locations)")  attr-dict-with-keyword
}]>;
