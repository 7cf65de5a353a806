// MLIR's tosa dialect.
include "mlir/Dialect/Tosa/IR/TosaOps.td"
