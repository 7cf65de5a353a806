// The rocdl dialect, as MLIR defines it.
include "mlir/Dialect/LLVMIR/ROCDLOps.td"
