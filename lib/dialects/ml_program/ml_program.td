// MLIR's ml_program dialect.
include "mlir/Dialect/MLProgram/IR/MLProgramOps.td"
