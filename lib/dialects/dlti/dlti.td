// MLIR's dlti dialect.
include "mlir/Dialect/DLTI/DLTIAttrs.td"
