// The omp dialect, as MLIR defines it.
include "mlir/Dialect/OpenMP/OpenMPOps.td"
