// MLIR's vector dialect.
include "mlir/Dialect/Vector/IR/VectorOps.td"
