// The hand-written syntax of nvvm, rocdl, amdgpu and ptr. This file is as MLIR prints it.
// REQUIRES: mlir-td
// RUN: grep -v -e '^//' -e '^$' %s > %t
// RUN: ir-roundtrip %t --allow-unregistered-dialect --mlir-print-op-generic \
// RUN:   | ir-roundtrip --allow-unregistered-dialect --mlir-print-local-scope | grep . | diff %t -

module {
  func.func @mma(%arg0: vector<2xf16>, %arg1: f32, %arg2: i32, %arg3: i16) {
    %0 = nvvm.mma.sync A[%arg0, %arg0]  B[%arg0]  C[%arg1, %arg1, %arg1, %arg1]  {layoutA = #nvvm.mma_layout<row>, layoutB = #nvvm.mma_layout<col>, shape = #nvvm.shape<m = 16, n = 8, k = 8>} : (vector<2xf16>, vector<2xf16>, f32) -> !llvm.struct<(f32, f32, f32, f32)>
    %1 = nvvm.mma.sync A[%arg2]  B[%arg2]  C[%arg2, %arg2]  {intOverflowBehavior = #nvvm.mma_int_overflow<wrapped>, layoutA = #nvvm.mma_layout<row>, layoutB = #nvvm.mma_layout<col>, multiplicandAPtxType = #nvvm.mma_type<s8>, multiplicandBPtxType = #nvvm.mma_type<u8>, shape = #nvvm.shape<m = 8, n = 8, k = 16>} : (i32, i32, i32) -> !llvm.struct<(i32, i32)>
    %2 = nvvm.mma.sp.sync A[%arg0, %arg0] B[%arg0, %arg0] C[%arg0, %arg0] sparseMetadata[%arg2] selector[%arg2] {orderedMetadata, shape = #nvvm.shape<m = 16, n = 8, k = 16>} : (vector<2xf16>, vector<2xf16>, vector<2xf16>) -> !llvm.struct<(vector<2xf16>, vector<2xf16>)>
    %3 = nvvm.mma.block_scale A[%arg2, %arg2, %arg2, %arg2] B[%arg2, %arg2] C[%arg1, %arg1, %arg1, %arg1] scaleA[%arg2, %arg3, %arg3] scaleB[%arg2, %arg3, %arg3] {blockScaleFormat = #nvvm.block_scale_format<ue8m0>, kind = #nvvm.block_scale_kind<mxf4>, multiplicandAPtxType = #nvvm.mma_type<e2m1>, multiplicandBPtxType = #nvvm.mma_type<e2m1>, scaleVecSize = #nvvm.scale_vec_size<x2>, shape = #nvvm.shape<m = 16, n = 8, k = 64>} : (i32, i32, f32) -> !llvm.struct<(f32, f32, f32, f32)>
    %4 = nvvm.mma.sp.block_scale A[%arg2, %arg2, %arg2, %arg2] B[%arg2, %arg2, %arg2, %arg2] C[%arg1, %arg1, %arg1, %arg1] sparseMetadata[%arg2] selector[%arg2] scaleA[%arg2, %arg3, %arg3] scaleB[%arg2, %arg3, %arg3] {blockScaleFormat = #nvvm.block_scale_format<ue8m0>, kind = #nvvm.block_scale_kind<mxf4>, multiplicandAPtxType = #nvvm.mma_type<e2m1>, multiplicandBPtxType = #nvvm.mma_type<e2m1>, orderedMetadata, scaleVecSize = #nvvm.scale_vec_size<x2>, shape = #nvvm.shape<m = 16, n = 8, k = 128>} : (i32, i32, f32) -> !llvm.struct<(f32, f32, f32, f32)>
    return
  }
  func.func @buffers(%arg0: vector<4xi32>, %arg1: i32, %arg2: !llvm.ptr<8>) {
    %0 = rocdl.raw.buffer.load %arg0, %arg1, %arg1, %arg1 : f32
    rocdl.raw.buffer.store %0, %arg0, %arg1, %arg1, %arg1 : f32
    rocdl.raw.buffer.atomic.fadd %0, %arg0, %arg1, %arg1, %arg1 : f32
    rocdl.raw.buffer.atomic.fmax %0, %arg0, %arg1, %arg1, %arg1 : f32
    rocdl.raw.buffer.atomic.smax %arg1, %arg0, %arg1, %arg1, %arg1 : i32
    rocdl.raw.buffer.atomic.umin %arg1, %arg0, %arg1, %arg1, %arg1 : i32
    %1 = rocdl.raw.ptr.buffer.load %arg2, %arg1, %arg1, %arg1 : f32
    return
  }
  func.func @amd(%arg0: f32, %arg1: vector<4xf32>, %arg2: memref<4xf32>) {
    %0 = amdgpu.mfma 16x16x4 %arg0 * %arg0 + %arg1 blgp =  none : f32, f32, vector<4xf32>
    %1 = amdgpu.fat_raw_buffer_cast %arg2 : memref<4xf32> to memref<4xf32, #amdgpu.address_space<fat_raw_buffer>>
    return
  }
  func.func @offsets(%arg0: !ptr.ptr<#ptr.generic_space>, %arg1: vector<2x!ptr.ptr<#ptr.generic_space>>, %arg2: index, %arg3: tensor<2xi32>) {
    %0 = ptr.ptr_add inbounds %arg0, %arg2 : !ptr.ptr<#ptr.generic_space>, index
    %1 = ptr.ptr_add %arg0, %arg3 : !ptr.ptr<#ptr.generic_space>, tensor<2xi32>
    %2 = ptr.ptr_add %arg1, %arg2 : vector<2x!ptr.ptr<#ptr.generic_space>>, index
    return
  }
}
