// MLIR's func dialect.
include "mlir/Dialect/Func/IR/FuncOps.td"
