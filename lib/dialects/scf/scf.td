// MLIR's scf dialect.
include "mlir/Dialect/SCF/IR/SCFOps.td"
