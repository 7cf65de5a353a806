// The ptr dialect, as MLIR defines it.
include "mlir/Dialect/Ptr/IR/PtrOps.td"
