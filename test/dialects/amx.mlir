// REQUIRES: mlir-td
// RUN: ir-roundtrip %s --allow-unregistered-dialect --verify-roundtrip | FileCheck %s

// CHECK-LABEL: func.func @tiles
func.func @tiles(%m: memref<?x?xbf16>, %i: index) {
  // CHECK: %0 = amx.tile_zero : !amx.tile<16x16xf32>
  %0 = amx.tile_zero : !amx.tile<16x16xf32>
  // CHECK: %1 = amx.tile_load %arg0[%arg1, %arg1] : memref<?x?xbf16> into !amx.tile<16x32xbf16>
  %1 = amx.tile_load %m[%i, %i] : memref<?x?xbf16> into !amx.tile<16x32xbf16>
  // CHECK: %2 = amx.tile_mulf %1, %1, %0 : !amx.tile<16x32xbf16>, !amx.tile<16x32xbf16>,
  // CHECK-SAME: !amx.tile<16x16xf32>
  %2 = amx.tile_mulf %1, %1, %0 : !amx.tile<16x32xbf16>, !amx.tile<16x32xbf16>, !amx.tile<16x16xf32>
  return
}
