// The hand-written syntax of CIRCT's synth dialect.
include "Common.td"

def : SyntaxFor<"synth", "::circt::synth">;

// not %a, %b : i1
def : Rule<"VariadicInvertibleOperands", "$inputs, $type, $inverted, $attrs", [{
  each((`not` set($inverted, "true") | set($inverted, "false")) $inputs) $attrs `:` $type
}]>;

// synth.cut_rewrite_pattern (%arg0: i1) -> i1 attributes {...} { ... }
def : OpSyntax<"synth.cut_rewrite_pattern", [{
  match($function_type, FunctionType($inputs, $outputs))
  `` `(` each(arg($body) `` `:` type($inputs) loc(arg($body))) `)` set(type(arg($body)), $inputs)
  custom<Arrow>($outputs) attr-dict-with-keyword body<keep-terminator>($body)
}]>;
