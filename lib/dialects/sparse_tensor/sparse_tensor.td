// MLIR's sparse_tensor dialect.
include "mlir/Dialect/SparseTensor/IR/SparseTensorOps.td"
