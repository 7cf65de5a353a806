// The regions and maps that linalg's named ops imply, which only generic form shows.
// REQUIRES: mlir-td
// RUN: ir-roundtrip %s --mlir-print-op-generic --mlir-print-local-scope | FileCheck %s

func.func @f(%in: memref<1x9x1xi8>, %w: memref<2x1x1xi8>, %out: memref<1x4x1xf32>, %zero: i32) {
  // CHECK-LABEL: "linalg.conv_1d_nwc_wcf"
  // CHECK-NEXT: ^bb0(%[[A:.*]]: i8, %[[B:.*]]: i8, %[[C:.*]]: f32):
  // CHECK-NEXT: %[[X:.*]] = "arith.sitofp"(%[[A]])
  // CHECK-NEXT: %[[Y:.*]] = "arith.sitofp"(%[[B]])
  // CHECK-NEXT: %[[P:.*]] = "arith.mulf"(%[[X]], %[[Y]])
  // CHECK-NEXT: %[[S:.*]] = "arith.addf"(%[[C]], %[[P]])
  // CHECK-NEXT: "linalg.yield"(%[[S]])
  // CHECK-NEXT: linalg.memoized_indexing_maps = [affine_map<(d0, d1, d2, d3, d4) -> (d0, d1 * 2 + d3, d4)>,
  linalg.conv_1d_nwc_wcf ins(%in, %w : memref<1x9x1xi8>, memref<2x1x1xi8>)
      outs(%out : memref<1x4x1xf32>) {strides = dense<2> : tensor<1xi64>}
  return
}

func.func @g(%b: memref<2x2xi1>, %i: memref<2x2xi8>, %f: memref<2x2xf64>,
             %c: memref<2x2xcomplex<f32>>, %low: f64, %seed: i32) {
  // CHECK-LABEL: "linalg.matmul"
  // CHECK: "arith.andi"
  // CHECK-NEXT: "arith.ori"
  linalg.matmul ins(%b, %b : memref<2x2xi1>, memref<2x2xi1>) outs(%b : memref<2x2xi1>)

  // CHECK-LABEL: "linalg.copy"
  // CHECK: "arith.uitofp"
  // CHECK-NEXT: "arith.constant"() <{value = 0.000000e+00 : f32}>
  // CHECK-NEXT: "complex.create"
  linalg.copy {cast = #linalg.type_fn<cast_unsigned>} ins(%i : memref<2x2xi8>)
      outs(%c : memref<2x2xcomplex<f32>>)

  // CHECK-LABEL: "linalg.elementwise"
  // CHECK: %[[ONE:.*]] = "arith.constant"() <{value = 1.000000e+00 : f64}>
  // CHECK-NEXT: "arith.divf"(%[[ONE]],
  linalg.elementwise kind=#linalg.elementwise_kind<reciprocal> ins(%f : memref<2x2xf64>)
      outs(%f : memref<2x2xf64>)

  // CHECK-LABEL: "linalg.fill_rng_2d"
  // CHECK: "linalg.index"() <{dim = 1 : i64}>
  // CHECK: <{value = 2.3283063999999999E-10 : f64}>
  // CHECK: "arith.fptosi"
  linalg.fill_rng_2d ins(%low, %low, %seed : f64, f64, i32) outs(%i : memref<2x2xi8>)
  return
}

// Attributes may stand in more places than they are printed in, and the usual maps may be left out.
func.func @h(%m: memref<2x2xf32>, %s: memref<f32>) {
  // CHECK-LABEL: "linalg.generic"
  // CHECK: }) {first, second, third}
  linalg.generic {first, indexing_maps = [affine_map<() -> ()>], iterator_types = []} {second}
      outs(%s : memref<f32>) attrs = {third} {
  ^bb0(%x: f32):
    linalg.yield %x : f32
  }

  // CHECK-LABEL: "linalg.copy"
  // CHECK-SAME: <{cast = #linalg.type_fn<cast_unsigned>,
  linalg.copy <{cast = #linalg.type_fn<cast_unsigned>}> ins(%s : memref<f32>) outs(%s : memref<f32>)

  // CHECK-LABEL: "linalg.matmul"
  // CHECK-SAME: <{operandSegmentSizes
  "linalg.matmul"(%m, %m, %m) <{operandSegmentSizes = array<i32: 2, 1>}> ({
  ^bb0(%a: f32, %b: f32, %c: f32):
    %0 = arith.mulf %b, %a : f32
    %1 = arith.addf %0, %c : f32
    linalg.yield %1 : f32
  }) : (memref<2x2xf32>, memref<2x2xf32>, memref<2x2xf32>) -> ()
  return
}
