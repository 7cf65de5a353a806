// MLIR keeps this dialect's attribute in a file that its ops do not include.
include "mlir/Dialect/Complex/IR/ComplexAttributes.td"
include "mlir/Dialect/Complex/IR/ComplexOps.td"
