// The syntax of the shard dialect. This file is as MLIR prints it.
// REQUIRES: mlir-td
// RUN: grep -v -e '^//' -e '^$' %s > %t
// RUN: ir-roundtrip %t --allow-unregistered-dialect --mlir-print-op-generic \
// RUN:   | ir-roundtrip --allow-unregistered-dialect --mlir-print-local-scope | grep . | diff %t -

module {
  shard.grid @g(shape = 2x?)
  func.func @f(%arg0: tensor<4xf32>, %arg1: index) {
    %grid_shape:2 = shard.grid_shape @g : index, index
    %proc_linear_idx:2 = shard.process_multi_index on @g : index, index
    %proc_linear_idx_0 = shard.process_linear_index on @g : index
    %down_linear_idx, %up_linear_idx = shard.neighbors_linear_indices on @g[%arg1, %arg1] split_axes = [0] : index, index
    %sharding = shard.sharding @g split_axes = [[0]] halo_sizes = [1, 2] : !shard.sharding
    %sharding_annotated = shard.shard %arg0 to %sharding annotate_for_users : tensor<4xf32>
    %shard_shape = shard.shard_shape dims = [4] sharding = %sharding device = [%arg1] : index
    %all_gather = shard.all_gather %arg0 on @g grid_axes = [0] gather_axis = 0 : tensor<4xf32> -> tensor<8xf32>
    %all_reduce = shard.all_reduce %arg0 on @g grid_axes = [0] reduction =  max : tensor<4xf32> -> tensor<4xf32>
    %shift = shard.shift %arg0 on @g grid_axes = [0] shift_axis = 0 offset = 1 : tensor<4xf32> -> tensor<4xf32>
    %all_slice = shard.all_slice %arg0 on @g grid_axes = [0] slice_axis = 0 : tensor<4xf32> -> tensor<2xf32>
    %all_to_all = shard.all_to_all %arg0 on @g grid_axes = [0] split_axis = 0 concat_axis = 0 : tensor<4xf32> -> tensor<4xf32>
    %broadcast = shard.broadcast %arg0 on @g grid_axes = [0] root = [0] : (tensor<4xf32>) -> tensor<4xf32>
    %gather = shard.gather %arg0 on @g grid_axes = [0] gather_axis = 0 root = [%arg1] : (tensor<4xf32>, index) -> tensor<8xf32>
    %recv = shard.recv %arg0 on @g grid_axes = [0] : (tensor<4xf32>) -> tensor<4xf32>
    %reduce = shard.reduce %arg0 on @g grid_axes = [0] root = [0] : (tensor<4xf32>) -> tensor<4xf32>
    %reduce_scatter = shard.reduce_scatter %arg0 on @g grid_axes = [0] scatter_axis = 0 : tensor<4xf32> -> tensor<2xf32>
    %scatter = shard.scatter %arg0 on @g grid_axes = [0] scatter_axis = 0 root = [0] : (tensor<4xf32>) -> tensor<2xf32>
    %send = shard.send %arg0 on @g grid_axes = [0] destination = [0] : (tensor<4xf32>) -> tensor<4xf32>
    return
  }
}
