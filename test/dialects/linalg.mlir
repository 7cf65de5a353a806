// The syntax and value names of the linalg dialect. This file is as MLIR prints it.
// REQUIRES: mlir-td
// RUN: grep -v -e '^//' -e '^$' %s > %t
// RUN: ir-roundtrip %t --allow-unregistered-dialect --mlir-print-op-generic \
// RUN:   | ir-roundtrip --allow-unregistered-dialect --mlir-print-local-scope | grep . | diff %t -

module {
  func.func @structured(%arg0: tensor<4xf32>, %arg1: tensor<4xf32>, %arg2: tensor<f32>, %arg3: memref<4xf32>, %arg4: tensor<4xi32>, %arg5: tensor<4x4xf32>) {
    %mapped = linalg.map { arith.addf } ins(%arg0, %arg1 : tensor<4xf32>, tensor<4xf32>) outs(%arg0 : tensor<4xf32>) {z}
    %mapped_0 = linalg.map ins(%arg0 : tensor<4xf32>) outs(%arg0 : tensor<4xf32>)
      (%in: f32, %init: f32) {
        %4 = arith.addf %in, %init : f32
        linalg.yield %4 : f32
      }
    %mapped_1 = linalg.map { math.absf {fastmath = #arith.fastmath<fast>} } ins(%arg0 : tensor<4xf32>) outs(%arg0 : tensor<4xf32>)
    %mapped_2 = linalg.map outs(%arg0 : tensor<4xf32>)
      (%init: f32) {
        %cst = arith.constant 1.000000e+00 : f32
        linalg.yield %cst : f32
      }
    %reduced = linalg.reduce { arith.addf } ins(%arg0 : tensor<4xf32>) outs(%arg2 : tensor<f32>) dimensions = [0]  {z}
    %reduced_3 = linalg.reduce ins(%arg0 : tensor<4xf32>) outs(%arg2 : tensor<f32>) dimensions = [0]  {z}
      (%in: f32, %init: f32) {
        %4 = arith.addf %init, %in : f32
        linalg.yield %in : f32
      }
    %mapped_4 = linalg.map { arith.addi {overflowFlags = #arith.overflow<none>} } ins(%arg4, %arg4 : tensor<4xi32>, tensor<4xi32>) outs(%arg4 : tensor<4xi32>)
    %transposed = linalg.transpose ins(%arg0 : tensor<4xf32>) outs(%arg0 : tensor<4xf32>) permutation = [0]  {z}
    %0 = linalg.matmul indexing_maps = [affine_map<(d0, d1, d2) -> (d2, d0)>, affine_map<(d0, d1, d2) -> (d2, d1)>, affine_map<(d0, d1, d2) -> (d0, d1)>] {z} ins(%arg5, %arg5 : tensor<4x4xf32>, tensor<4x4xf32>) outs(%arg5 : tensor<4x4xf32>) -> tensor<4x4xf32>
    %1 = linalg.elementwise kind=#linalg.elementwise_kind<exp> indexing_maps = [affine_map<(d0, d1) -> (d1, d0)>, affine_map<(d0, d1) -> (d0, d1)>] {z} ins(%arg5 : tensor<4x4xf32>) outs(%arg5 : tensor<4x4xf32>) -> tensor<4x4xf32>
    %2 = linalg.contract indexing_maps = [affine_map<(d0, d1, d2) -> (d2, d0)>, affine_map<(d0, d1, d2) -> (d2, d1)>, affine_map<(d0, d1, d2) -> (d0, d1)>] {z} ins(%arg5, %arg5 : tensor<4x4xf32>, tensor<4x4xf32>) outs(%arg5 : tensor<4x4xf32>) -> tensor<4x4xf32>
    %3 = linalg.generic {doc = "a", indexing_maps = [affine_map<() -> ()>], iterator_types = []} outs(%arg2 : tensor<f32>) attrs =  {y, z} {
    ^bb0(%out: f32):
      linalg.yield %out {k} : f32
    } -> tensor<f32>
    return
  }
  func.func @products(%arg0: tensor<4x4x4xf32>, %arg1: tensor<4x4xf32>, %arg2: tensor<4xf32>) {
    %0 = linalg.batch_reduce_matmul indexing_maps = [affine_map<(d0, d1, d2, d3) -> (d0, d3, d1)>, affine_map<(d0, d1, d2, d3) -> (d0, d3, d2)>, affine_map<(d0, d1, d2, d3) -> (d1, d2)>] {z} ins(%arg0, %arg0 : tensor<4x4x4xf32>, tensor<4x4x4xf32>) outs(%arg1 : tensor<4x4xf32>) -> tensor<4x4xf32>
    %1 = linalg.matvec ins(%arg1, %arg2 : tensor<4x4xf32>, tensor<4xf32>) outs(%arg2 : tensor<4xf32>) -> tensor<4xf32>
    return
  }
  func.func @relayout(%arg0: tensor<15x?xf32>, %arg1: tensor<?x2x8xf32>, %arg2: f32, %arg3: memref<3xf32>, %arg4: memref<3x2xf32>) {
    %pack = linalg.pack %arg0 padding_value(%arg2 : f32) outer_dims_perm = [1, 0] inner_dims_pos = [0] inner_tiles = [8] into %arg1 : tensor<15x?xf32> -> tensor<?x2x8xf32>
    %unpack = linalg.unpack %pack outer_dims_perm = [1, 0] inner_dims_pos = [0] inner_tiles = [8] into %arg0 : tensor<?x2x8xf32> -> tensor<15x?xf32>
    linalg.broadcast ins(%arg3 : memref<3xf32>) outs(%arg4 : memref<3x2xf32>) dimensions = [1] 
    linalg.fill ins(%arg2 : f32) outs(%arg3 : memref<3xf32>)
    return
  }
}
