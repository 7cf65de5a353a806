// Its ops ask for the address spaces of LLVM's pointers, whose definition they do not include.
include "mlir/Dialect/LLVMIR/LLVMTypes.td"
include "mlir/Dialect/LLVMIR/ROCDLOps.td"
