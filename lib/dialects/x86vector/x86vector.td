// MLIR's x86vector dialect.
include "mlir/Dialect/X86Vector/X86Vector.td"
