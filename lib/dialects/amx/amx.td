// MLIR's amx dialect.
include "mlir/Dialect/AMX/AMX.td"
