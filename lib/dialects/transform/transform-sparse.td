// This extension includes MatchInterfaces.td again, which has no include guard.
include "mlir/Dialect/SparseTensor/TransformOps/SparseTensorTransformOps.td"
