// The hand-written syntax of CIRCT's hwarith dialect.
include "Common.td"

def : SyntaxFor<"hwarith", "::circt::hwarith">;

def : Function<"isHWArithIntegerType", "$type",
               "isa<IntegerType>($type) && !$type.isSignless() && $type.getWidth() > 0">;

// hwarith.constant 3 : ui4
def : OpSyntax<"hwarith.constant", [{
  qualified($rawValue) attr-dict set(type($result), "qualified($rawValue).getType()")
}]>;
