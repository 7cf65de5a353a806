// MLIR's arith dialect.
include "mlir/Dialect/Arith/IR/ArithOps.td"
