// MLIR's spirv dialect.
include "mlir/Dialect/SPIRV/IR/SPIRVOps.td"
