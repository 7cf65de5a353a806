// The hand-written syntax of CIRCT's verif dialect.
include "Common.td"

def : SyntaxFor<"verif", "::circt::verif">;

def : ValueNames<"verif.simulation", "arg($region)", "{'clock', 'init'}">;
def : ValueNames<"verif.symbolic_value", "$result", "$name">;
