// MLIR's arm_neon dialect.
include "mlir/Dialect/ArmNeon/ArmNeon.td"
