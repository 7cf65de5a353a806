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

// -----

shard.grid @g(shape = 2)
func.func @f(%t: tensor<4xf32>) {
  // expected-error @below {{Invalid shift axis 1. It must be one of the grouping grid axes.}}
  %0 = shard.shift %t on @g grid_axes = [0] shift_axis = 1 offset = 1
      : tensor<4xf32> -> tensor<4xf32>
  return
}

// -----

shard.grid @g(shape = 2)
func.func @f(%t: tensor<4xf32>) {
  // expected-error @below {{Dimension size mismatch for result}}
  %0 = shard.all_gather %t on @g grid_axes = [0] gather_axis = 0 : tensor<4xf32> -> tensor<4xf32>
  return
}

// -----

shard.grid @g(shape = 2)
func.func @f(%t: tensor<4xf32>) {
  // expected-error @below {{In-group device "root"}}
  %0 = shard.reduce %t on @g grid_axes = [0] root = [2] : (tensor<4xf32>) -> tensor<4xf32>
  return
}
