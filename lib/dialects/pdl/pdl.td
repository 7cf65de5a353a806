// MLIR's pdl dialect.
include "mlir/Dialect/PDL/IR/PDLOps.td"
