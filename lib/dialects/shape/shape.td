// MLIR's shape dialect.
include "mlir/Dialect/Shape/IR/ShapeOps.td"
