// MLIR's arm_sme dialect.
include "mlir/Dialect/ArmSME/IR/ArmSMEIntrinsicOps.td"
include "mlir/Dialect/ArmSME/IR/ArmSMEOps.td"
