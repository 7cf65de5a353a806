// IREE's iree_codegen dialect.
include "Tiling.td"
def : SyntaxFor<"iree_codegen", "::mlir::iree_compiler::IREE::Codegen">;

// Attributes.

def : AttrSyntax<"LoweringConfigTilingLevelAttr", [{
  `` custom<TilingLevel>($sizes, $interchange, $scalableFlags)
}]>;

// #iree_codegen.workgroup_scope<linearize>
def : AttrSyntax<"WorkgroupScopeAttr", [{
  (`<` `linearize` `>` set($linearize, "true") | set($linearize, "false"))
}]>;

def : Alias<"CompilationInfoAttr", "'compilation'">;
def : Alias<"LoweringConfigAttr", "'config'">;
def : Alias<"TranslationInfoAttr", "'translation'">;

// Ops.

// iree_codegen.workgroup_count_hint(%x, 4)
def : OpSyntax<"iree_codegen.workgroup_count_hint", [{
  `(` each((set($static_sizes, "ShapedType::kDynamic") $sizes | int($static_sizes))) `)` attr-dict
}]>;

// knobs = {...}, on a line of its own
def : Rule<"KnobsDictionary", "$knobs", "`\\n` ` ` `knobs` `=` $knobs `\\n`">;

def : ResultTypes<"iree_codegen.inner_tiled", "type($outputs)">;

def : ResultTypes<"iree_codegen.extract_strided_metadata", [{
  auto source = cast<MemRefType>(type($source));
  return concat(MemRefType::get({}, source.getElementType(), nullptr, source.getMemorySpace()),
                repeat(1 + 2 * source.getRank(), IndexType::get()));
}]>;
// Of several records for one op, the last names its values first.
foreach part = ["strides", "sizes", "offset", "base_buffer"] in
def : ValueNames<"iree_codegen.extract_strided_metadata", "$" # part, "'" # part # "'">;
