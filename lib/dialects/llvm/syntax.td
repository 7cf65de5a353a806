// What the llvm dialect leaves to C++. Its structs are in types.c, and the checks of attributes
// on parameters in parameters.c.
include "asmform/Syntax.td"
def : SyntaxFor<"llvm", "::mlir::LLVM">;

include "Types.td"
include "Attributes.td"
include "Instructions.td"
include "Symbols.td"
include "InstructionChecks.td"
include "SymbolChecks.td"
