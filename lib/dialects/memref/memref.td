// MLIR's memref dialect.
include "mlir/Dialect/MemRef/IR/MemRefOps.td"
