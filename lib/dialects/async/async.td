// MLIR's async dialect.
include "mlir/Dialect/Async/IR/AsyncOps.td"
