// MLIR's bufferization dialect.
include "mlir/Dialect/Bufferization/IR/BufferizationOps.td"
