// Invalid IR of the shard dialect.
// REQUIRES: mlir-td
// RUN: ir-roundtrip %s --allow-unregistered-dialect --split-input-file --verify-diagnostics

// expected-error @below {{rank of grid is expected to be a positive integer}}
shard.grid @g(shape = [])

// -----

// expected-error @below {{Undefined required grid symbol "none".}}
%0 = shard.process_linear_index on @none : index

// -----

shard.grid @g(shape = 2x2)
// expected-error @below {{0-based grid axis index 2 is out of bounds. The referenced grid "g" is}}
%0 = shard.grid_shape @g axes = [2] : index

// -----

shard.grid @g(shape = 2x2)
// expected-error @below {{Grid axes contains duplicate elements.}}
%0:2 = shard.grid_shape @g axes = [1, 1] : index, index

// -----

shard.grid @g(shape = 2x2)
// expected-error @below {{Unexpected number of results 1. Expected 2.}}
%0 = shard.process_multi_index on @g : index
