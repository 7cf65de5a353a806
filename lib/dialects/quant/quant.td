// MLIR's quant dialect.
include "mlir/Dialect/Quant/IR/QuantOps.td"
