// MLIR's xegpu dialect.
include "mlir/Dialect/XeGPU/IR/XeGPUOps.td"
