// IREE's hal_loader dialect.
include "Common.td"
def : SyntaxFor<"hal_loader", "::mlir::iree_compiler::IREE::HAL::Loader">;

def : Named<"hal_loader.executable.export.ordinal", "'ordinal'">;
def : Named<"hal_loader.executable.load hal_loader.executable.lookup", "'exe'">;
def : Named<"hal_loader.executable.lookup.function", "'function_id'">;
def : Named<"hal_loader.executable.query_support", "$executable_format + '_supported'">;
