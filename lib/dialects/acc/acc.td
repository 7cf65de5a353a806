// The acc dialect, as MLIR defines it.
include "mlir/Dialect/OpenACC/OpenACCOps.td"
