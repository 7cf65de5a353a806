// The hand-written syntax of CIRCT's dc dialect.
include "Common.td"

def : SyntaxFor<"dc", "::circt::dc">;

// %0:2 = dc.fork [2] %token
def : OpSyntax<"dc.fork", [{
  let($count, "type($outputs).size()") ` ` `[` int($count)
  if("$count > 0", "fork size must be greater than 0") `]` $token ` ` attr-dict
  set(type($outputs), "repeat($count, TokenType::get($_ctxt))")
}]>;

def : ResultTypes<"dc.pack", "ValueType::get($_ctxt, type($input))">;
def : ResultTypes<"dc.unpack", "{TokenType::get($_ctxt), type($input).getInnerType()}">;

// A token goes as a channel of i0.
def : ResultTypes<"dc.to_esi", [{
  auto inner = isa<ValueType>(type($input)) ? type($input).getInnerType() : IntegerType::get(0);
  return esi::ChannelType::get($_ctxt, inner, 0, 0);
}]>;
def : ResultTypes<"dc.from_esi", [{
  auto inner = type($input).getInner();
  return inner.isInteger(0) ? TokenType::get($_ctxt) : ValueType::get($_ctxt, inner);
}]>;

def : Function<"isI1ValueType", "$type",
               "isa<ValueType>($type) && $type.getInnerType().isInteger(1)">;
