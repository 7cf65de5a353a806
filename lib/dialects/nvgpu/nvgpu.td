// The nvgpu dialect, as MLIR defines it.
include "mlir/Dialect/NVGPU/IR/NVGPUOps.td"
