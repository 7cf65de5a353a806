// REQUIRES: mlir-td
// RUN: ir-roundtrip %s --verify-roundtrip --split-input-file --verify-diagnostics | FileCheck %s

// CHECK: #sparse = #sparse_tensor.encoding<{ map = [s0](d0 : #sparse_tensor<slice(1, ?, 2)>, d1 : #sparse_tensor<slice(0, ?, 1)>) -> (d0 : compressed(nonunique), d1 : singleton(nonordered, soa)), posWidth = 32, crdWidth = 8 }>
#sliced = #sparse_tensor.encoding<{
  crdWidth = 8, posWidth = 32,
  map = [n](row : #sparse_tensor<slice(1, ?, 2)>, col) -> (row : compressed(nonunique), col : singleton(soa, nonordered))
}>
func.func private @sliced(tensor<4x4xf32, #sliced>)

// -----
// CHECK: #sparse = #sparse_tensor.encoding<{ map = (d0, d1) -> (d0 : dense, d1 floordiv 4 : dense, d1 mod 4 : structured[2, 4]) }>
// CHECK: #sparse1 = #sparse_tensor.encoding<{ map = (d0, d1, d2) -> (d0 : dense, d1 : dense, d2 : structured[2, 4]) }>
// CHECK: @blocks(tensor<4x8xf32, #sparse>, !sparse_tensor.storage_specifier<#sparse1>)
#blocks = #sparse_tensor.encoding<{
  map = {a, b, c} (i = a, j = b * 4 + c) -> (a = i : dense, b = j floordiv 4 : dense, c = j mod 4 : structured[2, 4])
}>
func.func private @blocks(tensor<4x8xf32, #blocks>, !sparse_tensor.storage_specifier<#blocks>)

// -----
#both = #sparse_tensor.encoding<{map = (i, j) -> (i : compressed, j : compressed)}>
!rows = !sparse_tensor.iter_space<#both, lvls = 0>
!cells = !sparse_tensor.iter_space<#both, lvls = 0 to 2>
// CHECK-LABEL: @loops
func.func @loops(%rows: !rows, %cells: !cells, %zero: index) {
  // CHECK: sparse_tensor.iterate %arg5 in %arg1 at(_, %arg4) iter_args(%arg3 = %arg2) : !sparse_tensor.iter_space<#sparse, lvls = 0 to 2> -> index {
  %0 = sparse_tensor.iterate %it in %cells at(_, %j) iter_args(%last = %zero) : !cells -> index {
    sparse_tensor.yield %j : index
  }
  // CHECK: sparse_tensor.coiterate (%arg0, %arg0) at(%arg3) :
  // CHECK-NEXT: case _, %arg4 {
  // CHECK-NEXT: }
  // CHECK-NEXT: case %arg4, %arg5 {
  sparse_tensor.coiterate (%rows, %rows) at(%i) : (!rows, !rows)
  case _, %b {}
  case %a, %b {}
  return
}

// -----
// expected-error @below {{unexpected position bitwidth: 7}}
#odd = #sparse_tensor.encoding<{map = (i) -> (i : dense), posWidth = 7}>

// -----
// expected-error @below {{'b' was not declared as level 0}}
#swapped = #sparse_tensor.encoding<{map = {a, b} (i = a, j = b) -> (b = i : dense, a = j : dense)}>
