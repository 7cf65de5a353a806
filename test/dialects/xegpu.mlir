// REQUIRES: mlir-td
// RUN: ir-roundtrip %s --allow-unregistered-dialect --verify-roundtrip | FileCheck %s

// CHECK: func.func private @plain(!xegpu.tensor_desc<8x?xf16>)
func.func private @plain(!xegpu.tensor_desc<8x?xf16, #xegpu.block_tdesc_attr<array_length = 1>>)
// CHECK: func.func private @both(!xegpu.tensor_desc<8x16xf16, #xegpu.block_tdesc_attr<array_length
// CHECK-SAME: = 2 : i64>, #xegpu.layout<lane_layout = [1, 16], lane_data = [1, 1]>>)
func.func private @both(!xegpu.tensor_desc<8x16xf16, #xegpu.layout<lane_layout = [1, 16], lane_data = [1, 1]>, #xegpu.block_tdesc_attr<array_length = 2>>)
// CHECK: func.func private @scattered(!xegpu.tensor_desc<16xf32, #xegpu.scatter_tdesc_attr<>>)
func.func private @scattered(!xegpu.tensor_desc<16xf32, #xegpu.scatter_tdesc_attr<>>)
// CHECK: func.func private @matrix(!xegpu.mem_desc<16x64xf16>, !xegpu.mem_desc<16x64xf16,
// CHECK-SAME: #xegpu.mem_layout<block = [8, 8], stride = [1, 16]>>)
func.func private @matrix(!xegpu.mem_desc<16x64xf16>, !xegpu.mem_desc<16x64xf16, #xegpu.mem_layout<stride = [1, 16], block = [8, 8]>>)

// CHECK-LABEL: func.func @offsets
func.func @offsets(%m: memref<24x32xf32>, %x: index, %address: ui64, %shared: memref<2048xi8, 3>) {
  // CHECK: %0 = xegpu.create_nd_tdesc %arg0 : memref<24x32xf32> -> !xegpu.tensor_desc<8x16xf32>
  %0 = xegpu.create_nd_tdesc %m : memref<24x32xf32> -> !xegpu.tensor_desc<8x16xf32>
  // CHECK: %1 = xegpu.create_nd_tdesc %arg0[%arg1, 4] : memref<24x32xf32> ->
  // CHECK-SAME: !xegpu.tensor_desc<8x16xf32>
  %1 = xegpu.create_nd_tdesc %m[%x, 4] : memref<24x32xf32> -> !xegpu.tensor_desc<8x16xf32>
  // CHECK: %2 = xegpu.create_nd_tdesc %arg2, shape : [%arg1, 32], strides : [32, 1] : ui64 ->
  // CHECK-SAME: !xegpu.tensor_desc<8x16xf32>
  %2 = xegpu.create_nd_tdesc %address, shape : [%x, 32], strides : [32, 1] : ui64 -> !xegpu.tensor_desc<8x16xf32>
  // CHECK: %3 = xegpu.load_nd %0[0, %arg1] <{l1_hint = #xegpu.cache_hint<cached>}> :
  // CHECK-SAME: !xegpu.tensor_desc<8x16xf32> -> vector<8x16xf32>
  %3 = xegpu.load_nd %0[0, %x] <{l1_hint = #xegpu.cache_hint<cached>}> : !xegpu.tensor_desc<8x16xf32> -> vector<8x16xf32>
  // CHECK: xegpu.store_nd %3, %1 : vector<8x16xf32>, !xegpu.tensor_desc<8x16xf32>
  xegpu.store_nd %3, %1 : vector<8x16xf32>, !xegpu.tensor_desc<8x16xf32>
  // CHECK: xegpu.prefetch_nd %2[1, 2] : !xegpu.tensor_desc<8x16xf32>
  xegpu.prefetch_nd %2[1, 2] : !xegpu.tensor_desc<8x16xf32>
  // CHECK: %4 = xegpu.create_mem_desc %arg3 : memref<2048xi8, 3> -> !xegpu.mem_desc<16x64xf16>
  %4 = xegpu.create_mem_desc %shared : memref<2048xi8, 3> -> !xegpu.mem_desc<16x64xf16>
  return
}
