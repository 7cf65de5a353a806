// The hand-written syntax of CIRCT's dbg dialect.
include "Common.td"

def : SyntaxFor<"dbg", "::circt::debug">;

// dbg.struct {"a": %x, "b": %y} : i1, i2
def : OpSyntax<"dbg.struct", [{
  ` ` `{` each(string($names) `` `:` $fields) `}` attr-dict (`:` type($fields)^)?
}]>;

// dbg.array [%x, %y] : i1
def : OpSyntax<"dbg.array", [{
  ` ` `[` $elements `]` attr-dict
  (let($type, "type($elements)[0]") `:` type($type) set(type($elements), $type))?
}]>;
