// REQUIRES: mlir-td
// RUN: ir-roundtrip %s --allow-unregistered-dialect --verify-roundtrip --mlir-print-local-scope | FileCheck %s

// CHECK-LABEL: func.func @contract
func.func @contract(%x: f32, %v: vector<4xf32>, %w: vector<2xf32>, %M: vector<2x4xf32>) {
  // CHECK-NEXT: %0 = vector.contract {indexing_maps = [affine_map<(d0) -> (d0)>, affine_map<(d0) -> (d0)>, affine_map<(d0) -> ()>], iterator_types = ["reduction"], kind = #vector.kind<add>} %arg1, %arg1, %arg0 {exact, fast} : vector<4xf32>, vector<4xf32> into f32
  %0 = vector.contract {indexing_maps = [affine_map<(i) -> (i)>, affine_map<(i) -> (i)>, affine_map<(i) -> ()>], iterator_types = ["reduction"], fast} %v, %v, %x {exact} : vector<4xf32>, vector<4xf32> into f32
  // CHECK-NEXT: %1 = vector.contract {indexing_maps = [affine_map<(d0, d1) -> (d0, d1)>, affine_map<(d0, d1) -> (d1)>, affine_map<(d0, d1) -> (d0)>], iterator_types = ["parallel", "reduction"], kind = #vector.kind<maxnumf>} %arg3, %arg1, %arg2 : vector<2x4xf32>, vector<4xf32> into vector<2xf32>
  %1 = vector.contract {indexing_maps = [affine_map<(i, j) -> (i, j)>, affine_map<(i, j) -> (j)>, affine_map<(i, j) -> (i)>], iterator_types = ["parallel", "reduction"], kind = #vector.kind<maxnumf>} %M, %v, %w : vector<2x4xf32>, vector<4xf32> into vector<2xf32>
  return
}

// CHECK-LABEL: func.func @outer_products
func.func @outer_products(%x: f32, %v: vector<4xf32>, %w: vector<2xf32>, %s: vector<[4]xf32>) {
  // CHECK-NEXT: %0 = vector.outerproduct %arg2, %arg3 : vector<2xf32>, vector<[4]xf32>
  %0 = vector.outerproduct %w, %s : vector<2xf32>, vector<[4]xf32>
  // CHECK-NEXT: %1 = vector.outerproduct %arg2, %arg3, %0 {kind = #vector.kind<mul>} : vector<2xf32>, vector<[4]xf32>
  %1 = vector.outerproduct %w, %s, %0 {kind = #vector.kind<mul>} : vector<2xf32>, vector<[4]xf32>
  // CHECK-NEXT: %2 = vector.outerproduct %arg1, %arg0, %arg1 {kind = #vector.kind<add>} : vector<4xf32>, f32
  %2 = vector.outerproduct %v, %x, %v : vector<4xf32>, f32
  return
}

// The default map and flags are left out.
// CHECK-LABEL: func.func @transfers
func.func @transfers(%n: index, %x: f32, %A: memref<8xf32>, %B: memref<8x8xf32>, %Z: memref<f32>, %VM: memref<8xvector<4xf32>>, %t: tensor<8xf32>, %v: vector<4xf32>, %v0: vector<f32>, %m: vector<4xi1>, %m1: vector<1xi1>, %mm: vector<4x2xi1>, %s: vector<[4]xf32>, %ms: vector<[4]xi1>) {
  // CHECK-NEXT: %0 = vector.transfer_read %arg3[%arg0, %arg0], %arg1 : memref<8x8xf32>, vector<4xf32>
  %0 = vector.transfer_read %B[%n, %n], %x {in_bounds = [false], permutation_map = affine_map<(i, j) -> (j)>} : memref<8x8xf32>, vector<4xf32>
  // CHECK-NEXT: %1 = vector.transfer_read %arg3[%arg0, %arg0], %arg1, %arg11 {in_bounds = [true, false], permutation_map = affine_map<(d0, d1) -> (d1, d0)>} : memref<8x8xf32>, vector<2x4xf32>
  %1 = vector.transfer_read %B[%n, %n], %x, %mm {in_bounds = [true, false], permutation_map = affine_map<(i, j) -> (j, i)>} : memref<8x8xf32>, vector<2x4xf32>
  // CHECK-NEXT: %2 = vector.transfer_read %arg2[%arg0], %arg1, %arg9 {permutation_map = affine_map<(d0) -> (0, d0)>} : memref<8xf32>, vector<2x4xf32>
  %2 = vector.transfer_read %A[%n], %x, %m {permutation_map = affine_map<(i) -> (0, i)>} : memref<8xf32>, vector<2x4xf32>
  // CHECK-NEXT: %3 = vector.transfer_read %arg4[], %arg1, %arg10 {permutation_map = affine_map<() -> (0)>} : memref<f32>, vector<4xf32>
  %3 = vector.transfer_read %Z[], %x, %m1 {permutation_map = affine_map<() -> (0)>} : memref<f32>, vector<4xf32>
  // CHECK-NEXT: %4 = vector.transfer_read %arg5[%arg0], %arg7 : memref<8xvector<4xf32>>, vector<2x4xf32>
  %4 = vector.transfer_read %VM[%n], %v : memref<8xvector<4xf32>>, vector<2x4xf32>
  // CHECK-NEXT: %5 = vector.transfer_write %arg12, %arg6[%arg0], %arg13 {cached} : vector<[4]xf32>, tensor<8xf32>
  %5 = vector.transfer_write %s, %t[%n], %ms {cached} : vector<[4]xf32>, tensor<8xf32>
  // CHECK-NEXT: vector.transfer_write %arg8, %arg4[] : vector<f32>, memref<f32>
  vector.transfer_write %v0, %Z[] : vector<f32>, memref<f32>
  return
}

// CHECK-LABEL: func.func @masks
func.func @masks(%n: index, %x: f32, %A: memref<8xf32>, %v: vector<4xf32>, %m: vector<4xi1>) {
  // CHECK-NEXT: %0 = vector.mask %arg4, %arg3 { vector.transfer_read %arg2[%arg0], %arg1 : memref<8xf32>, vector<4xf32> } {lazy} : vector<4xi1> -> vector<4xf32>
  %0 = vector.mask %m, %v { vector.transfer_read %A[%n], %x : memref<8xf32>, vector<4xf32> } {lazy} : vector<4xi1> -> vector<4xf32>
  // CHECK-NEXT: vector.mask %arg4 { vector.transfer_write %arg3, %arg2[%arg0] : vector<4xf32>, memref<8xf32> } : vector<4xi1>
  vector.mask %m { vector.transfer_write %v, %A[%n] : vector<4xf32>, memref<8xf32> } : vector<4xi1>
  // CHECK-NEXT: %1 = vector.mask %arg4 { vector.reduction <add>, %arg3 : vector<4xf32> into f32 } : vector<4xi1> -> f32
  %1 = vector.mask %m {
    %sum = vector.reduction <add>, %v : vector<4xf32> into f32
    vector.yield %sum : f32
  } : vector<4xi1> -> (f32)
  // CHECK-NEXT: %2 = vector.mask %arg4 { vector.yield %arg3 : vector<4xf32> } : vector<4xi1> -> vector<4xf32>
  %2 = vector.mask %m { vector.yield %v : vector<4xf32> } : vector<4xi1> -> vector<4xf32>
  // CHECK-NEXT: vector.mask %arg4 { vector.yield } : vector<4xi1>
  vector.mask %m {} : vector<4xi1>
  // CHECK-NEXT: %3 = vector.constant_mask [4] : vector<[4]xi1>
  %3 = vector.constant_mask [4] : vector<[4]xi1>
  // CHECK-NEXT: %4 = vector.create_mask %arg0 : vector<i1>
  %4 = vector.create_mask %n : vector<i1>
  return
}

// CHECK-LABEL: func.func @inferred_results
func.func @inferred_results(%x: f32, %v0: vector<f32>, %M: vector<2x4xf32>, %Q: vector<2x2xf32>, %SM: vector<2x[4]xf32>) {
  // CHECK-NEXT: %0 = vector.shuffle %arg2, %arg2 [3, -1, 0] : vector<2x4xf32>, vector<2x4xf32>
  %0 = vector.shuffle %M, %M [3, -1, 0] : vector<2x4xf32>, vector<2x4xf32>
  // CHECK-NEXT: %1 = vector.shuffle %arg1, %arg1 [1] : vector<f32>, vector<f32>
  %1 = vector.shuffle %v0, %v0 [1] : vector<f32>, vector<f32>
  // CHECK-NEXT: %2:4 = vector.to_elements %arg3 : vector<2x2xf32>
  %2:4 = vector.to_elements %Q : vector<2x2xf32>
  // CHECK-NEXT: %3 = vector.from_elements %2#3, %arg0 : vector<2xf32>
  %3 = vector.from_elements %2#3, %x : vector<2xf32>
  // CHECK-NEXT: %4 = vector.interleave %arg1, %arg1 : vector<f32> -> vector<2xf32>
  %4 = vector.interleave %v0, %v0 : vector<f32> -> vector<2xf32>
  // CHECK-NEXT: %res1, %res2 = vector.deinterleave %arg4 : vector<2x[4]xf32> -> vector<2x[2]xf32>
  %5:2 = vector.deinterleave %SM : vector<2x[4]xf32> -> vector<2x[2]xf32>
  // CHECK-NEXT: %vscale = vector.vscale
  %6 = vector.vscale
  return
}

// CHECK-LABEL: func.func @elements
func.func @elements(%n: index, %x: f32, %S: memref<8xf32, strided<[2]>>, %t: tensor<8xf32>, %v: vector<4xf32>, %w: vector<2xf32>, %v0: vector<f32>, %v1: vector<1xf32>, %vi: vector<4xi32>, %m: vector<4xi1>, %M: vector<2x4xf32>, %SM: vector<2x[4]xf32>) {
  // CHECK-NEXT: %0 = vector.extract %arg10[%arg0, -1] : f32 from vector<2x4xf32>
  %0 = vector.extract %M[%n, -1] : f32 from vector<2x4xf32>
  // CHECK-NEXT: %1 = vector.extract %arg4[1] : vector<1xf32> from vector<4xf32>
  %1 = vector.extract %v[1] : vector<1xf32> from vector<4xf32>
  // CHECK-NEXT: %2 = vector.insert %arg1, %arg6 [] : f32 into vector<f32>
  %2 = vector.insert %x, %v0[] : f32 into vector<f32>
  // CHECK-NEXT: %3 = vector.extract_strided_slice %arg11 {offsets = [1, 0], sizes = [1, 4], strides = [1, 1]} : vector<2x[4]xf32> to vector<1x[4]xf32>
  %3 = vector.extract_strided_slice %SM {offsets = [1, 0], sizes = [1, 4], strides = [1, 1]} : vector<2x[4]xf32> to vector<1x[4]xf32>
  // CHECK-NEXT: %4 = vector.insert_strided_slice %arg5, %arg10 {offsets = [1, 2], strides = [1]} : vector<2xf32> into vector<2x4xf32>
  %4 = vector.insert_strided_slice %w, %M {offsets = [1, 2], strides = [1]} : vector<2xf32> into vector<2x4xf32>
  // CHECK-NEXT: %5 = vector.broadcast %arg7 : vector<1xf32> to vector<2x[4]xf32>
  %5 = vector.broadcast %v1 : vector<1xf32> to vector<2x[4]xf32>
  // CHECK-NEXT: %6 = vector.bitcast %arg4 : vector<4xf32> to vector<2xindex>
  %6 = vector.bitcast %v : vector<4xf32> to vector<2xindex>
  // CHECK-NEXT: %dest, %accumulated_value = vector.scan <mul>, %arg10, %arg4 {inclusive = false, reduction_dim = 0 : i64} : vector<2x4xf32>, vector<4xf32>
  %7:2 = vector.scan <mul>, %M, %v {inclusive = false, reduction_dim = 0} : vector<2x4xf32>, vector<4xf32>
  // CHECK-NEXT: %7 = vector.load %arg2[%arg0] : memref<8xf32, strided<[2]>>, vector<1xf32>
  %8 = vector.load %S[%n] : memref<8xf32, strided<[2]>>, vector<1xf32>
  // CHECK-NEXT: %8 = vector.scatter %arg3[%arg0] [%arg8], %arg9, %arg4 {alignment = 8 : i64} : tensor<8xf32>, vector<4xi32>, vector<4xi1>, vector<4xf32> -> tensor<8xf32>
  %9 = vector.scatter %t[%n] [%vi], %m, %v {alignment = 8} : tensor<8xf32>, vector<4xi32>, vector<4xi1>, vector<4xf32> -> tensor<8xf32>
  // CHECK-NEXT: %9 = vector.reduction <minimumf>, %arg4, %arg1 fastmath<nnan> : vector<4xf32> into f32
  %10 = vector.reduction <minimumf>, %v, %x fastmath<nnan> : vector<4xf32> into f32
  // CHECK-NEXT: %10 = vector.step : vector<[4]xindex>
  %11 = vector.step : vector<[4]xindex>
  // CHECK-NEXT: vector.print %arg4 : vector<4xf32> punctuation <comma>
  vector.print %v : vector<4xf32> punctuation <comma>
  // CHECK-NEXT: vector.print str "done"
  vector.print str "done"
  // CHECK-NEXT: vector.print
  vector.print punctuation <newline>
  // CHECK-NEXT: vector.print
  vector.print
  return
}
