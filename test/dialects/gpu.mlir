// The syntax of the gpu dialect. This file is as MLIR prints it.
// REQUIRES: mlir-td
// RUN: grep -v -e '^//' -e '^$' %s > %t
// RUN: ir-roundtrip %t --allow-unregistered-dialect --mlir-print-op-generic \
// RUN:   | ir-roundtrip --allow-unregistered-dialect --mlir-print-local-scope | grep . | diff %t -

module attributes {gpu.container_module} {
  gpu.module @kernels attributes {dlti.dl_spec = #dlti.dl_spec<index = 32 : i32>} {
    gpu.func @bare() {
      gpu.return
    }
    gpu.func @helper(%arg0: f32 {my.a}) -> (f32 {my.b}) private(%arg1 : memref<1xf32, #gpu.address_space<private>>) {
      gpu.return %arg0 : f32
    }
    gpu.func @kernel(%arg0: f32, %arg1: memref<?xf32>) workgroup(%arg2 : memref<4xf32, 3> {my.align = 4 : i64}, %arg3 : memref<4xf32, 3>) private(%arg4 : memref<1xf32, 5>) kernel attributes {known_block_size = array<i32: 1, 1, 1>} {
      %thread_id_x = gpu.thread_id  x
      %cluster_dim_blocks_z = gpu.cluster_dim_blocks  z upper_bound 4
      %0 = gpu.all_reduce  add %arg0 uniform {
      } : (f32) -> f32
      %1 = gpu.all_reduce  %arg0 {
      ^bb0(%arg5: f32, %arg6: f32):
        gpu.yield %arg5 : f32
      } : (f32) -> f32
      %2 = gpu.subgroup_reduce  maxnumf %arg0 cluster(size = 4, stride = 2) : (f32) -> f32
      %3 = gpu.subgroup_mma_constant_matrix %arg0 : !gpu.mma_matrix<16x8xf32, "COp">
      %4 = gpu.subgroup_mma_extract_thread_local %3[%thread_id_x] : !gpu.mma_matrix<16x8xf32, "COp"> -> f32
      gpu.subgroup_mma_store_matrix %3, %arg1[%thread_id_x] {leadDimension = 8 : index} : !gpu.mma_matrix<16x8xf32, "COp">, memref<?xf32>
      %5 = gpu.dynamic_shared_memory : memref<?xi8, #gpu.address_space<workgroup>>
      %6 = gpu.warp_execute_on_lane_0(%thread_id_x)[32] -> (vector<1xf32>) {
        %7 = vector.broadcast %arg0 : f32 to vector<32xf32>
        gpu.yield %7 : vector<32xf32>
      }
      gpu.warp_execute_on_lane_0(%thread_id_x)[32] args(%6 : vector<1xf32>) {
      ^bb0(%arg5: vector<32xf32>):
      } {fast}
      gpu.return
    }
  }
  gpu.binary @plain  [#gpu.object<#nvvm.target, "bytes">]
  gpu.binary @chosen <#gpu.select_object<1 : i64>> [#gpu.object<#nvvm.target, assembly = "text">, #gpu.object<#nvvm.target, properties = {a}, kernels = <[#gpu.kernel_metadata<"a", (i32) -> (), metadata = {n = 1 : i64}>, #gpu.kernel_metadata<"b", () -> ()>]>, "">]
  func.func @host(%arg0: index, %arg1: i32, %arg2: f32) {
    %0 = gpu.wait async
    %memref, %asyncToken = gpu.alloc async [%0] host_shared (%arg0) : memref<?xf32>
    %memref_0 = gpu.alloc  () : memref<2xf32>
    gpu.wait [%0, %asyncToken]
    gpu.launch_func  @kernels::@kernel blocks in (%arg0, %arg0, %arg0) threads in (%arg0, %arg0, %arg0)  args(%arg2 : f32, %memref : memref<?xf32>)
    %1 = gpu.launch_func async [%0] @plain::@any clusters in (%arg1, %arg1, %arg1) blocks in (%arg1, %arg1, %arg1) threads in (%arg1, %arg1, %arg1) : i32 dynamic_shared_memory_size %arg1 
    %dnTensor, %asyncToken_1 = gpu.create_dn_tensor async [%1] %memref, %arg0 : index into memref<?xf32>
    gpu.launch blocks(%arg3, %arg4, %arg5) in (%arg9 = %arg0, %arg10 = %arg0, %arg11 = %arg0) threads(%arg6, %arg7, %arg8) in (%arg12 = %arg0, %arg13 = %arg0, %arg14 = %arg0) {
      gpu.terminator
    }
    %2 = gpu.launch async [%asyncToken_1] clusters(%arg15, %arg16, %arg17) in (%arg18 = %arg0, %arg19 = %arg0, %arg20 = %arg0) blocks(%arg3, %arg4, %arg5) in (%arg9 = %arg0, %arg10 = %arg0, %arg11 = %arg0) threads(%arg6, %arg7, %arg8) in (%arg12 = %arg0, %arg13 = %arg0, %arg14 = %arg0) dynamic_shared_memory_size %arg1 module(@m) function(@f) workgroup(%arg21 : memref<2xf32, 3>) private(%arg22 : memref<2xf32, 5>) {
      "my.use"(%arg15, %arg18, %arg6, %arg21) : (index, index, index, memref<2xf32, 3>) -> ()
      gpu.terminator
    } {fast}
    return
  }
  func.func private @handles(!gpu.sparse.spmat_handle, !gpu.sparse.spgemmop_handle, !gpu.async.token)
}
