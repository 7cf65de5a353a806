// IREE's iree_cpu dialect.
include "Tiling.td"
def : SyntaxFor<"iree_cpu", "::mlir::iree_compiler::IREE::CPU">;

def : CxxStruct<"iree_cpu", "Level", (ins "ArrayRef<int64_t>":$sizes,
                                          "ArrayRef<int64_t>":$interchange,
                                          "ArrayRef<bool>":$scalable)>;
def : Function<"isTilingLevel", "$key", [{
  contains({"distribution", "cache_parallel", "cache_reduction", "vector_common_parallel",
            "vector_reduction", "vector_inner_parallel"}, $key)
}]>;

// #iree_cpu.lowering_config<distribution = [64, 64], vector_reduction = [0, [4]]>
def : AttrSyntax<"LoweringConfigAttr", [{
  match($config, DictionaryAttr($keys, $values))
  `<` each(custom<Name>($keys) `=`
           ( if("isTilingLevel($keys)")
             match($values, Level($sizes, $interchange, $scalable))
             custom<TilingLevel>($sizes, $interchange, $scalable)
           | $values)) `>`
}]>;
def : Alias<"LoweringConfigAttr", "'config'">;

// #iree_cpu.inner_tile_alignments<distribution = [Unknown, Equal]>
def : AttrSyntax<"InnerTileAlignmentsAttr", [{
  match($alignments, DictionaryAttr($levels, $lists))
  `<` each(custom<Name>($levels) `=` match($lists, DenseI64ArrayAttr($kinds))
           `[` each(( `Unknown` set($kinds, "0") | `Multiple` set($kinds, "1")
                    | `Equal` set($kinds, "2"))) `]`) `>`
}]>;
