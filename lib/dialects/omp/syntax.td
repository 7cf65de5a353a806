// What the omp dialect leaves to C++. The names of canonical loops are in omp.c.
include "asmform/Syntax.td"
def : SyntaxFor<"omp", "::mlir::omp">;

include "Clauses.td"
include "Regions.td"
include "Checks.td"

// C++ gives this interface to two types of other dialects.
def : Function<"isa<omp::PointerLikeType>", "", [{
  isa<MemRefType, LLVM::LLVMPointerType>($_self) || hasTrait($_self, "PointerLikeType")
}]>;

// omp.loop_nest (%i, %j) : i32 = (%a, %b) to (%c, %d) inclusive step (%e, %f) collapse(2) { ... }
def : OpSyntax<"omp.loop_nest", [{
  ` ` `(` each(arg($region)^ (print-if("false") loc(arg($region)))?) `)`
  `:` let($type, "type(arg($region))[0]") type($type)
  set(type(arg($region)), $type) set(type($loop_lower_bounds), $type)
  set(type($loop_upper_bounds), $type) set(type($loop_steps), $type)
  `=` ` ` `(` $loop_lower_bounds `)` `to` ` ` `(` $loop_upper_bounds `)`
  (`inclusive` $loop_inclusive)? `step` ` ` `(` $loop_steps `)`
  ( print-if("$collapse_num_loops == 1") drop($collapse_num_loops)
  | let($count, "$collapse_num_loops") `collapse` `(` int($count) `)`
    set($collapse_num_loops, "$count > 1 ? $count : nullptr"))
  (`tiles` `(` each(int($tile_sizes)) `)`)?
  $region attr-dict
}]>;

// omp.canonical_loop(%cli) %iv : i32 in range(%n) { ... }
def : OpSyntax<"omp.canonical_loop", [{
  (`(` $cli `)`)? arg($region) `:` type($tripCount) set(type(arg($region)), type($tripCount))
  `in` `range` `(` $tripCount `)` $region attr-dict
}]>;

// omp.unroll_heuristic(%cli)
def : OpSyntax<"omp.unroll_heuristic", [{
  `(` $applyee `)` (print-if("false") `->` `(` `)`)? attr-dict
}]>;

// (%grid, %tile) <- (%loop)
def : Rule<"LoopTransformClis", "$generated, $applied", [{
  (`(` $generated^ `)`)? ` ` `<` `-` ` ` `(` $applied `)`
}]>;

// %0 = omp.target_allocmem %device : i32, f32(%length : i32), %rows, %columns
def : OpSyntax<"omp.target_allocmem", [{
  $device `:` type($device) `,` $in_type (`(` $typeparams^ `:` type($typeparams) `)`)?
  each<>(`,` $shape) set(type($shape), `index`) attr-dict
}]>;
