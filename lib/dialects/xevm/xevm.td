// The xevm dialect, as MLIR defines it.
include "mlir/Dialect/LLVMIR/XeVMOps.td"
