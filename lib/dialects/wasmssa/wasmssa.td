// MLIR's wasmssa dialect.
include "mlir/Dialect/WasmSSA/IR/WasmSSAOps.td"
