// MLIR's ub dialect.
include "mlir/Dialect/UB/IR/UBOps.td"
