// MLIR's mpi dialect.
include "mlir/Dialect/MPI/IR/MPIOps.td"
