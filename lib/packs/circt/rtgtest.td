// What only the C++ of CIRCT's rtgtest dialect says.
include "asmform/Syntax.td"

def : SyntaxFor<"rtgtest", "::circt::rtgtest">;

// #rtgtest.cpu<0> : !rtgtest.cpu
def : Function<"CPUAttr.getType", "", "CPUType::get($_ctxt)">;
