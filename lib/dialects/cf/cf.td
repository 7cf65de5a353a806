// MLIR's cf dialect.
include "mlir/Dialect/ControlFlow/IR/ControlFlowOps.td"
