// MLIR's math dialect.
include "mlir/Dialect/Math/IR/MathOps.td"
