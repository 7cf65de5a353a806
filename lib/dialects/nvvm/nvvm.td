// The nvvm dialect, as MLIR defines it.
include "mlir/Dialect/LLVMIR/NVVMOps.td"
