// The hand-written syntax of CIRCT's datapath dialect.
include "Common.td"

def : SyntaxFor<"datapath", "::circt::datapath">;

// i8 [3 -> 2], for three operands and two results of that type
def : Rule<"CompressFormat", "$inputs, $results", [{
  let($type, "$inputs[0]") let($from, "$inputs.size()") let($to, "$results.size()")
  type($type) ` ` `[` int($from) `->` int($to) `]`
  set($inputs, "repeat($from, $type)") set($results, "repeat($to, $type)")
}]>;
