// MLIR's emitc dialect.
include "mlir/Dialect/EmitC/IR/EmitC.td"
