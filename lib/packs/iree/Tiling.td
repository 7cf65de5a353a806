// One level of tiling, as the configurations of iree_codegen and iree_cpu write it.
#ifndef IREE_PACK_TILING_TD
#define IREE_PACK_TILING_TD

include "asmform/Syntax.td"

// [1, [4], 0], where a size in brackets is scalable
def : Rule<"TileSizes", "$sizes, $scalable", [{
  `[` each(( `[` int($sizes) `]` set($scalable, "true")
           | int($sizes) (set($scalable, "false") | drop($scalable)))) `]`
}]>;

// [1, 4], or {sizes = [1, 4], interchange = [1, 0]}
def : Rule<"TilingLevel", "$sizes, $interchange, $scalable", [{
  ( `{` `sizes` `=` custom<TileSizes>($sizes, $scalable)
    `,` `interchange` `=` custom<Integers>($interchange)^ `}`
  | custom<TileSizes>($sizes, $scalable))
}]>;

#endif // IREE_PACK_TILING_TD
