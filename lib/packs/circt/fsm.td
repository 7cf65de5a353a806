// The hand-written syntax of CIRCT's fsm dialect.
include "Common.td"

def : SyntaxFor<"fsm", "::circt::fsm">;

// fsm.machine @m(%arg0: i1) -> i1 attributes {initialState = "A"} { ... }
def : OpSyntax<"fsm.machine", "custom<Function>($body)">;

def : ValueNames<"fsm.instance fsm.variable", "results", "$name">;
