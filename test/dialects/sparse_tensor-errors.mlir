// What the verifiers of the sparse_tensor dialect refuse.
// REQUIRES: mlir-td
// RUN: ir-roundtrip %s --allow-unregistered-dialect --split-input-file --verify-diagnostics

// expected-error @below {{invalid level type: level format doesn't support the properties}}
module attributes {a.a = #sparse_tensor.encoding<{map = (i) -> (i : dense(nonunique))}>} {}

// -----

// expected-error @below {{expected compressed or loose_compressed level before singleton level}}
module attributes {a.a = #sparse_tensor.encoding<{map = (i, j) -> (i : dense, j : singleton)}>} {}

// -----

// expected-error @below {{expected all singleton lvlTypes stored in the same memory layout (SoA vs AoS).}}
module attributes {a.a = #sparse_tensor.encoding<{map = (i, j, k) -> (i : compressed(nonunique), j : singleton(nonunique, soa), k : singleton)}>} {}

// -----

// expected-error @below {{Batch lvlType can only be leading levels.}}
module attributes {a.a = #sparse_tensor.encoding<{map = (i, j) -> (i : dense, j : batch)}>} {}

// -----

// expected-error @below {{expected n_out_of_m to be the last level type}}
module attributes {a.a = #sparse_tensor.encoding<{map = (i, j) -> (i : structured[2, 4], j : dense)}>} {}

// -----

// expected-error @below {{expected all dense lvlTypes before a n_out_of_m level}}
module attributes {a.a = #sparse_tensor.encoding<{map = (i, j) -> (i : compressed, j : structured[2, 4])}>} {}

// -----

// expected-error @below {{failed to infer lvlToDim from dimToLvl}}
module attributes {a.a = #sparse_tensor.encoding<{map = (i, j) -> (i : dense)}>} {}

// -----

#csr = #sparse_tensor.encoding<{map = (i, j) -> (i : dense, j : compressed)}>
!csr = tensor<4x8xf32, #csr>
func.func @f(%t: !csr) {
  // expected-error @below {{unexpected conversion mismatch in dimension 1}}
  %0 = sparse_tensor.convert %t : !csr to tensor<4x9xf32>
  return
}

// -----

#csr = #sparse_tensor.encoding<{map = (i, j) -> (i : dense, j : compressed)}>
!csr = tensor<4x8xf32, #csr>
func.func @f(%t: !csr) {
  // expected-error @below {{unexpected conversion mismatch in rank}}
  %0 = sparse_tensor.convert %t : !csr to tensor<32xf32>
  return
}

// -----

#csr = #sparse_tensor.encoding<{map = (i, j) -> (i : dense, j : compressed)}>
!csr = tensor<4x8xf32, #csr>
func.func @f(%t: !csr) {
  // expected-error @below {{requested level is out of bounds}}
  %0 = sparse_tensor.positions %t {level = 2 : index} : !csr to memref<?xindex>
  return
}

// -----

#narrow = #sparse_tensor.encoding<{map = (i, j) -> (i : dense, j : compressed), posWidth = 32}>
func.func @f(%t: tensor<4x8xf32, #narrow>) {
  // expected-error @below {{unexpected type for positions}}
  %0 = sparse_tensor.positions %t {level = 1 : index} : tensor<4x8xf32, #narrow> to memref<?xindex>
  return
}

// -----

#csr = #sparse_tensor.encoding<{map = (i, j) -> (i : dense, j : compressed)}>
!csr = tensor<4x8xf32, #csr>
func.func @f(%t: !csr) {
  // expected-error @below {{unexpected type for coordinates}}
  %0 = sparse_tensor.coordinates %t {level = 1 : index} : !csr to memref<?xi32>
  return
}

// -----

#csr = #sparse_tensor.encoding<{map = (i, j) -> (i : dense, j : compressed)}>
!csr = tensor<4x8xf32, #csr>
func.func @f(%t: !csr) {
  // expected-error @below {{expected sparse tensor with a COO region}}
  %0 = sparse_tensor.coordinates_buffer %t : !csr to memref<?xindex>
  return
}

// -----

#csr = #sparse_tensor.encoding<{map = (i, j) -> (i : dense, j : compressed)}>
!csr = tensor<4x8xf32, #csr>
func.func @f(%t: !csr) {
  // expected-error @below {{unexpected mismatch in element types}}
  %0 = sparse_tensor.values %t : !csr to memref<?xf64>
  return
}

// -----

#slice = #sparse_tensor.encoding<{map = (i : #sparse_tensor<slice(1, 4, 1)>) -> (i : compressed)}>
func.func @f(%t: tensor<4xf32, #slice>) {
  // expected-error @below {{requested dimension out of bound}}
  %0 = sparse_tensor.slice.offset %t at 1 : tensor<4xf32, #slice>
  return
}

// -----

#csr = #sparse_tensor.encoding<{map = (i, j) -> (i : dense, j : compressed)}>
!csr = tensor<4x8xf32, #csr>
func.func @f(%t: !csr) {
  %c = arith.constant 2 : index
  // expected-error @below {{Level index exceeds the rank of the input sparse tensor}}
  %0 = sparse_tensor.lvl %t, %c : !csr
  return
}

// -----

#csr = #sparse_tensor.encoding<{map = (i, j) -> (i : dense, j : compressed)}>
func.func @f(%i: index) {
  // expected-error @below {{Coordinate rank mismatch with encoding}}
  %0 = sparse_tensor.crd_translate dim_to_lvl [%i] as #csr : index
  return
}

// -----

#csr = #sparse_tensor.encoding<{map = (i, j) -> (i : dense, j : compressed)}>
#coo = #sparse_tensor.encoding<{map = (i, j) -> (i : compressed(nonunique), j : singleton)}>
!csr = tensor<4x8xf32, #csr>
!coo = tensor<4x8xf32, #coo>
func.func @f(%t: !csr) {
  // expected-error @below {{Level type mismatch between source/dest tensors}}
  %0 = sparse_tensor.reinterpret_map %t : !csr to !coo
  return
}

// -----

#csr = #sparse_tensor.encoding<{map = (i, j) -> (i : dense, j : compressed)}>
#narrow = #sparse_tensor.encoding<{map = (i, j) -> (i : dense, j : compressed), posWidth = 32}>
!csr = tensor<4x8xf32, #csr>
func.func @f(%t: !csr) {
  // expected-error @below {{Crd/Pos width mismatch between source/dest tensors}}
  %0 = sparse_tensor.reinterpret_map %t : !csr to tensor<4x8xf32, #narrow>
  return
}

// -----

#csr = #sparse_tensor.encoding<{map = (i, j) -> (i : dense, j : compressed)}>
func.func @f(%s: !sparse_tensor.storage_specifier<#csr>) {
  // expected-error @below {{missing level argument}}
  %0 = sparse_tensor.storage_specifier.get %s lvl_sz : !sparse_tensor.storage_specifier<#csr>
  return
}

// -----

#csr = #sparse_tensor.encoding<{map = (i, j) -> (i : dense, j : compressed)}>
func.func @f(%s: !sparse_tensor.storage_specifier<#csr>) {
  // expected-error @below {{redundant level argument for querying value memory size}}
  %0 = sparse_tensor.storage_specifier.get %s val_mem_sz at 0 : !sparse_tensor.storage_specifier<#csr>
  return
}

// -----

#csr = #sparse_tensor.encoding<{map = (i, j) -> (i : dense, j : compressed)}>
func.func @f(%s: !sparse_tensor.storage_specifier<#csr>) {
  // expected-error @below {{requested slice data on non-slice tensor}}
  %0 = sparse_tensor.storage_specifier.get %s dim_offset at 0 : !sparse_tensor.storage_specifier<#csr>
  return
}

// -----

#coo = #sparse_tensor.encoding<{map = (i, j) -> (i : compressed(nonunique), j : singleton)}>
func.func @f(%s: !sparse_tensor.storage_specifier<#coo>) {
  // expected-error @below {{requested position memory size on a singleton level}}
  %0 = sparse_tensor.storage_specifier.get %s pos_mem_sz at 1 : !sparse_tensor.storage_specifier<#coo>
  return
}

// -----

#csr = #sparse_tensor.encoding<{map = (i, j) -> (i : dense, j : compressed)}>
!csr = tensor<4x8xf32, #csr>
func.func @f(%p: tensor<5xindex>, %v: tensor<6xf32>) {
  // expected-error @below {{inconsistent number of fields between input/output}}
  %0 = sparse_tensor.assemble (%p), %v : (tensor<5xindex>), tensor<6xf32> to !csr
  return
}

// -----

#csr = #sparse_tensor.encoding<{map = (i, j) -> (i : dense, j : compressed)}>
!csr = tensor<4x8xf32, #csr>
func.func @f(%p: tensor<5xindex>, %v: tensor<6xf64>) {
  // expected-error @below {{input/output element-types don't match}}
  %0 = sparse_tensor.assemble (%p, %p), %v : (tensor<5xindex>, tensor<5xindex>), tensor<6xf64> to !csr
  return
}

// -----

#csr = #sparse_tensor.encoding<{map = (i, j) -> (i : dense, j : compressed)}>
!csr = tensor<4x8xf32, #csr>
func.func @f(%t: !csr) {
  // expected-error @below {{The concatenation dimension of the output tensor should be the sum of all the concatenation dimensions of the input tensors.}}
  %0 = sparse_tensor.concatenate %t, %t {dimension = 0 : index} : !csr, !csr to tensor<9x8xf32>
  return
}

// -----

#csr = #sparse_tensor.encoding<{map = (i, j) -> (i : dense, j : compressed)}>
!csr = tensor<4x8xf32, #csr>
func.func @f(%t: !csr) {
  // expected-error @below {{All dimensions (expect for the concatenating one) should be equal.}}
  %0 = sparse_tensor.concatenate %t, %t {dimension = 0 : index} : !csr, !csr to tensor<8x9xf32>
  return
}

// -----

#csr = #sparse_tensor.encoding<{map = (i, j) -> (i : dense, j : compressed)}>
!csr = tensor<4x8xf32, #csr>
func.func @f(%t: !csr) {
  // expected-error @below {{Concat-dimension is out of bounds for dimension-rank (2 >= 2)}}
  %0 = sparse_tensor.concatenate %t, %t {dimension = 2 : index} : !csr, !csr to tensor<8x8xf32>
  return
}

// -----

#csr = #sparse_tensor.encoding<{map = (i, j) -> (i : dense, j : compressed)}>
!csr = tensor<4x8xf32, #csr>
func.func @f(%t: !csr, %u: tensor<4xf32>) {
  // expected-error @below {{Input tensor $1 has a different rank (rank=1) from the output tensor (rank=2).}}
  %0 = sparse_tensor.concatenate %t, %u {dimension = 0 : index} : !csr, tensor<4xf32> to tensor<8x8xf32>
  return
}

// -----

func.func @f(%x: f32) {
  // expected-error @below {{present region argument 1 type mismatch}}
  %0 = sparse_tensor.unary %x : f32 to f32 present = {
  ^bb0(%a: f64):
    sparse_tensor.yield %x : f32
  } absent = {}
  return
}

// -----

func.func @f(%x: f32) {
  // expected-error @below {{select region yield type mismatch}}
  %0 = sparse_tensor.select %x : f32 {
  ^bb0(%a: f32):
    sparse_tensor.yield %a : f32
  }
  return
}

// -----

func.func @f(%x: f32) {
  // expected-error @below {{reduce region must have exactly 2 arguments}}
  %0 = sparse_tensor.reduce %x, %x, %x : f32 {
  ^bb0(%a: f32):
    sparse_tensor.yield %a : f32
  }
  return
}

// -----

func.func @f(%x: f32, %y: f64) {
  // expected-error @below {{right=identity requires second argument to have the same type as the output}}
  %0 = sparse_tensor.binary %x, %y : f32, f64 to f32 overlap = {} left = identity right = identity
  return
}

// -----

#csr = #sparse_tensor.encoding<{map = (i, j) -> (i : dense, j : compressed)}>
!csr = tensor<4x8xf32, #csr>
func.func @f(%t: !csr) {
  // expected-error @below {{Unmatched number of arguments in the block}}
  sparse_tensor.foreach in %t : !csr do {
  ^bb0(%i: index, %v: f32):
  }
  return
}

// -----

#csr = #sparse_tensor.encoding<{map = (i, j) -> (i : dense, j : compressed)}>
!csr = tensor<4x8xf32, #csr>
func.func @f(%t: !csr) {
  // expected-error @below {{Expecting Index type for argument at index 1}}
  sparse_tensor.foreach in %t : !csr do {
  ^bb0(%i: index, %j: i32, %v: f32):
  }
  return
}

// -----

#csr = #sparse_tensor.encoding<{map = (i, j) -> (i : dense, j : compressed)}>
!csr = tensor<4x8xf32, #csr>
func.func @f(%t: !csr) {
  // expected-error @below {{Unmatched element type between input tensor and block argument, expected:f32, got: f64}}
  sparse_tensor.foreach in %t : !csr do {
  ^bb0(%i: index, %j: index, %v: f64):
  }
  return
}

// -----

func.func @f(%n: index, %m: memref<8xindex>) {
  // expected-error @below {{Expected a permutation map, got (d0, d1) -> (d0, d0)}}
  sparse_tensor.sort quick_sort %n, %m {perm_map = affine_map<(i, j) -> (i, i)>} : memref<8xindex>
  return
}

// -----

func.func @f(%m: memref<8xindex>) {
  %n = arith.constant 3 : index
  // expected-error @below {{Expected dimension(xy) >= n * (rank(perm_map) + ny) got 8 < 9}}
  sparse_tensor.sort quick_sort %n, %m {perm_map = affine_map<(i, j) -> (i, j)>, ny = 1 : index} : memref<8xindex>
  return
}

// -----

#csr = #sparse_tensor.encoding<{map = (i, j) -> (i : dense, j : compressed)}>
!csr = tensor<4x8xf32, #csr>
func.func @f(%m: memref<?xf32>, %b: memref<?xi1>, %a: memref<?xindex>, %i: index, %t: !csr) {
  // expected-error @below {{incorrect number of coordinates}}
  %0 = sparse_tensor.compress %m, %b, %a, %i into %t[%i, %i] : memref<?xf32>, memref<?xi1>, memref<?xindex>, !csr
  return
}

// -----

#csr = #sparse_tensor.encoding<{map = (i, j) -> (i : dense, j : compressed)}>
!csr = tensor<4x8xf32, #csr>
func.func @f(%t: !csr) {
  // expected-error @below {{parent iterator should be specified iff level lower bound equals 0}}
  %0 = sparse_tensor.extract_iteration_space %t lvls = 1 : !csr -> !sparse_tensor.iter_space<#csr, lvls = 1>
  return
}

// -----

#csr = #sparse_tensor.encoding<{map = (i, j) -> (i : dense, j : compressed)}>
!csr = tensor<4x8xf32, #csr>
func.func @f(%t: !csr, %i: !sparse_tensor.iterator<#csr, lvls = 0>) {
  // expected-error @below {{must use last-level iterator to extract values.}}
  %0 = sparse_tensor.extract_value %t at %i : !csr, !sparse_tensor.iterator<#csr, lvls = 0>
  return
}

// -----

#csr = #sparse_tensor.encoding<{map = (i, j) -> (i : dense, j : compressed)}>
func.func @f(%s: !sparse_tensor.iter_space<#csr, lvls = 0>, %x: f32, %y: f64) {
  // expected-error @below {{0-th region iter_arg and 0-th yielded value have different type: 'f32' != 'f64'}}
  %0 = sparse_tensor.iterate %it in %s iter_args(%a = %x) : !sparse_tensor.iter_space<#csr, lvls = 0> -> f32 {
    sparse_tensor.yield %y : f64
  }
  return
}

// -----

#list = #sparse_tensor.encoding<{map = (i) -> (i : compressed)}>
// expected-error @below {{dimension-rank mismatch between encoding and tensor shape: 1 != 2}}
func.func private @f(tensor<4x4xf32, #list>)

// -----

#list = #sparse_tensor.encoding<{map = (i) -> (i : compressed)}>
// expected-error @below {{expected non-scalar sparse tensor}}
func.func private @f(tensor<f32, #list>)

// -----

#ones = #sparse_tensor.encoding<{map = (i) -> (i : compressed), explicitVal = 1 : i32}>
// expected-error @below {{explicit value type mismatch between encoding and tensor element type: 'i32' != 'f32'}}
func.func private @f(tensor<4xf32, #ones>)

// -----

#ones = #sparse_tensor.encoding<{map = (i) -> (i : compressed), explicitVal = 1 : i32}>
func.func private @f(tensor<4xi32, #ones>)

// -----

// expected-error @below {{redefinition of identifier 'l'}}
#twice = #sparse_tensor.encoding<{map = {l, l} (i, j) -> (l = i : dense, l = j : dense)}>

// -----

// expected-error @below {{Declared 2 level-variables; but got 1 level-specifiers.}}
#spare = #sparse_tensor.encoding<{map = {l, m} (i) -> (l = i : dense)}>
