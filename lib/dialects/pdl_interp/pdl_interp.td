// MLIR's pdl_interp dialect.
include "mlir/Dialect/PDLInterp/IR/PDLInterpOps.td"
