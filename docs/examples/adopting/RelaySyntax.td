include "asmform/Syntax.td"
def : SyntaxFor<"relay">;

// after %a, %b, or first
def : Rule<"Start", "$batons", "(`after` $batons^ | `first`)">;
