// MLIR's tensor dialect.
include "mlir/Dialect/Tensor/IR/TensorOps.td"
