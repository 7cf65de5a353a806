// Where MLIR's xevm dialect departs from its .td file.
include "asmform/Syntax.td"
def : SyntaxFor<"xevm", "::mlir::xevm">;

// xevm.memfence <{addrspace = #xevm.addr_space<generic>, scope = #xevm.mem_scope<lane>}>
// The address space is written even if it is the default. Only the printer has a scope to look at.
let replacesFormat = 1 in
def : OpSyntax<"xevm.memfence", [{
  ` ` `<` `{` ``
  ( if("qualified($scope) != nullptr")
    `addrspace` `=` qualified($addrspace) `,` `scope` `=` qualified($scope)
  | struct(qualified($addrspace), qualified($scope)))
  `` `}` `>` attr-dict
}]>;
