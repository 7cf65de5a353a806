// MLIR's arm_sve dialect.
include "mlir/Dialect/ArmSVE/IR/ArmSVE.td"
