// The hand-written syntax of CIRCT's arc dialect.
include "Common.td"

def : SyntaxFor<"arc", "::circt::arc">;

// xi32, after the size in !arc.arrayref<4xi32>
def : Rule<"XInDimList", "$element", "`x` `` $element">;

def : Function<"ArrayRefType.getNumElements", "", "$_self.getSize()">;

// arc.define @f(%arg0: i1) -> i1 { ... }
def : OpSyntax<"arc.define arc.coroutine.define", "custom<Function>($body)">;

def : ValueNames<"arc.root_input", "$state", "'in_' + $name">;
def : ValueNames<"arc.root_output", "$state", "'out_' + $name">;

// arc.sim.instantiate @m as %arg0 runtime @rt("args") { ... }
def : OpSyntax<"arc.sim.instantiate", [{
  let($model, "type(arg($body))[0].getModel().getValue()") symbol($model) `as` arg($body)
  loc(arg($body))
  set(type(arg($body)), "SimModelInstanceType::get($_ctxt, FlatSymbolRefAttr::get($model))")
  (`runtime` ` ` (symbol($runtimeModel))? `(` (string($runtimeArgs))? `)`
   print-if("$runtimeModel != nullptr || $runtimeArgs != nullptr"))?
  attr-dict-with-keyword $body
}]>;
