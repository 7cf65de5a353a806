// MLIR's gpu dialect.
include "mlir/Dialect/GPU/IR/GPUOps.td"
