// MLIR's irdl dialect.
include "mlir/Dialect/IRDL/IR/IRDLOps.td"
