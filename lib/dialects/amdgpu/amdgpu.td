// The amdgpu dialect, as MLIR defines it.
include "mlir/Dialect/AMDGPU/IR/AMDGPU.td"
