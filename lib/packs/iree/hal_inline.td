// IREE's hal_inline dialect.
include "Shaped.td"
def : SyntaxFor<"hal_inline", "::mlir::iree_compiler::IREE::HAL::Inline">;

def : Named<"hal_inline.buffer.allocate*", "'buffer', 'storage'">;
def : Named<"hal_inline.buffer.length", "'length'">;
def : Named<"hal_inline.buffer.storage", "'storage'">;
def : Named<"hal_inline.buffer.subspan hal_inline.buffer_view.buffer", "'buffer'">;
def : Named<"hal_inline.buffer.wrap", "'mapped'">;
def : Named<"hal_inline.buffer_view.create", "'view'">;
