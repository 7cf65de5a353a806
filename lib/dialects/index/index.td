// MLIR's index dialect.
include "mlir/Dialect/Index/IR/IndexOps.td"
