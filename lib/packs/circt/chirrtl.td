// The hand-written syntax of CIRCT's chirrtl dialect.
include "FirrtlCommon.td"

def : SyntaxFor<"chirrtl", "::circt::chirrtl">;

// !chirrtl.cmemory<uint<8>, 16>
def : TypeSyntax<"CMemoryType", "`<` unprefixed($elementType, firrtl) `,` int($numElements) `>`">;

// %m = chirrtl.combmem : !chirrtl.cmemory<uint<8>, 16>
def : Rule<"CombMemOp SeqMemOp", "$attrs", "custom<FIRRTLImplicitSSAName>($attrs)">;
def : ValueNames<"chirrtl.combmem chirrtl.seqmem", "$result", "$name">;

// %p_data, %p_port = chirrtl.memoryport Read %m {name = "p"} : ...
def : Rule<"MemoryPortOp MemoryDebugPortOp", "$attrs", "custom<Annotations>($attrs)">;
def : ValueNames<"chirrtl.memoryport chirrtl.debugport", "results", [{
  auto port = $name.empty() ? "memport" : $name;
  return {port + "_data", port + "_port"};
}]>;
