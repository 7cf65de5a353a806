// IREE's hal_inline dialect.
include "Shaped.td"
def : SyntaxFor<"hal_inline", "::mlir::iree_compiler::IREE::HAL::Inline">;

// The format of this op passes $length twice.
// hal_inline.buffer.allocate.initialized source(%a : !util.buffer)[%offset, %length]
//     alignment(%n) : !hal.buffer{%length} in !util.buffer
def : OpSyntax<"hal_inline.buffer.allocate.initialized", [{
  `source` `(` $source `:` type($source) `)` `` `[` $offset `,` $length `]`
  `alignment` `(` $minimum_alignment `)` `:` let($size, "$length")
  custom<SizeAwareType>(type($result), operand($size)) `in` type($storage) attr-dict-with-keyword
}]> {
  let replacesFormat = 1;
}

def : Named<"hal_inline.buffer.allocate*", "'buffer', 'storage'">;
def : Named<"hal_inline.buffer.length", "'length'">;
def : Named<"hal_inline.buffer.storage", "'storage'">;
def : Named<"hal_inline.buffer.subspan hal_inline.buffer_view.buffer", "'buffer'">;
def : Named<"hal_inline.buffer.wrap", "'mapped'">;
def : Named<"hal_inline.buffer_view.create", "'view'">;
