// MLIR's shard dialect.
include "mlir/Dialect/Shard/IR/ShardOps.td"
