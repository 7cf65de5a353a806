// MLIR's smt dialect.
include "mlir/Dialect/SMT/IR/SMT.td"
