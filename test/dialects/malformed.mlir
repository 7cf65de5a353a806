// Ops that MLIR crashes on, or reads past the end of.
// REQUIRES: mlir-td
// RUN: ir-roundtrip %s --allow-unregistered-dialect --split-input-file --verify-diagnostics

func.func @no_values(%flag: i8) {
  // expected-error @below {{number of case values (0) should match number of case destinations (1)}}
  "cf.switch"(%flag)[^next, ^next] <{case_operand_segments = array<i32: 0>, operandSegmentSizes = array<i32: 1, 0, 0>}> : (i8) -> ()
^next:
  return
}

// -----
func.func @no_sizes(%flag: i8) {
  // expected-error @below {{has 1 case destinations, but 'case_operand_segments' has only 0 sizes}}
  "cf.switch"(%flag)[^next, ^next] <{case_values = dense<1> : vector<1xi8>, case_operand_segments = array<i32>, operandSegmentSizes = array<i32: 1, 0, 0>}> : (i8) -> ()
^next:
  return
}

// -----
%n = index.constant 1
// expected-error @below {{expected induction variable to be same type as bounds and step}}
"scf.for"(%n, %n, %n) ({ scf.yield }) : (index, index, index) -> ()

// -----
// expected-error @below {{element type of the complex attribute must be float like type}}
"my.op"() {z = #complex.number<:i32 1.0, 2.0>} : () -> ()

// -----
// expected-error @below {{expected 1 operand for the upper bound}}
"affine.for"() <{lowerBoundMap = affine_map<() -> (0)>, upperBoundMap = affine_map<()[s] -> (s)>, step = 1 : index, operandSegmentSizes = array<i32: 0, 0, 0>}> ({
^body(%i: index):
  affine.yield
}) : () -> ()

// -----
// expected-error @below {{expected 1 operands for the lower bounds}}
"affine.parallel"() <{lowerBoundsMap = affine_map<(i) -> (i)>, lowerBoundsGroups = dense<1> : tensor<1xi32>, upperBoundsMap = affine_map<() -> (4)>, upperBoundsGroups = dense<1> : tensor<1xi32>, steps = [1], reductions = []}> ({
^body(%i: index):
  affine.yield
}) : () -> ()

// -----
// expected-error @below {{expected DMA source to be of memref type}}
"affine.dma_start"() : () -> ()

// -----
func.func @no_map(%tag: memref<i32>, %n: index) {
  // expected-error @below {{requires an affine map attribute 'tag_map'}}
  "affine.dma_wait"(%tag, %n) : (memref<i32>, index) -> ()
  return
}

// -----
func.func @no_count(%tag: memref<i32>) {
  // expected-error @below {{incorrect number of operands}}
  "affine.dma_wait"(%tag) {tag_map = affine_map<() -> ()>} : (memref<i32>) -> ()
  return
}

// -----
func.func @no_position(%x: f32, %v: vector<4xf32>) {
  // expected-error @below {{mismatch between dynamic and static positions}}
  "vector.insert"(%x, %v) <{static_position = array<i64: -9223372036854775808>}> : (f32, vector<4xf32>) -> vector<4xf32>
  return
}

// -----
func.func @no_maps(%x: f32, %v: vector<4xf32>) {
  // expected-error @below {{expected indexing map 0 to be an affine map}}
  vector.contract {indexing_maps = [1, 2, 3], iterator_types = ["reduction"]} %v, %v, %x : vector<4xf32>, vector<4xf32> into f32
  return
}

// -----
func.func @no_strings(%x: f32, %v: vector<4xf32>) {
  // expected-error @below {{unexpected iterator_type (#vector.iterator_type<reduction>)}}
  vector.contract {iterator_types = [#vector.iterator_type<reduction>]} %v, %v, %x : vector<4xf32>, vector<4xf32> into f32
  return
}

// -----
func.func @no_map(%x: f32, %a: memref<f32>) {
  // expected-error @below {{expected 'permutation_map' to be an affine map}}
  vector.transfer_read %a[], %x {permutation_map = 1} : memref<f32>, vector<f32>
  return
}

// -----
func.func @broken_inside(%mask: vector<4xi1>) {
  vector.mask %mask {
    // expected-error @below {{requires one result}}
    "vector.contract"() : () -> ()
  } : vector<4xi1>
  return
}

// -----
func.func @too_many(%v: vector<1000000000xf32>) {
  // expected-error @below {{has more results than the limit of 2^20}}
  vector.to_elements %v : vector<1000000000xf32>
  return
}

// -----
// expected-error @below {{expected 1 operand for the lower bound}}
"affine.for"() <{lowerBoundMap = affine_map<(d) -> (d)>, upperBoundMap = affine_map<() -> (1)>, step = 1 : index, operandSegmentSizes = array<i32: 0, 0, 0>}> ({
^body(%i: index):
  affine.yield
}) : () -> ()

// -----
func.func @two_for_one(%t: tensor<4xi8>) {
  // expected-error @below {{operand group starting at #0 requires 1 element, but found 2}}
  "tensor.extract_slice"(%t, %t) <{operandSegmentSizes = array<i32: 2, 0, 0, 0>, static_offsets = array<i64: 0>, static_sizes = array<i64: 4>, static_strides = array<i64: 1>}> : (tensor<4xi8>, tensor<4xi8>) -> tensor<4xi8>
  return
}

// -----
func.func @none_for_one(%x: i1) {
  // expected-error @below {{operand group starting at #0 requires 1 element, but found 0}}
  "cf.cond_br"(%x)[^next, ^next] <{operandSegmentSizes = array<i32: 0, 1, 0>}> : (i1) -> ()
^next:
  return
}

// -----
func.func @empty_group(%t: tensor<4x1xi8>) {
  // expected-error @below {{reassociation indices must not be empty}}
  tensor.expand_shape %t [[0, 1], []] output_shape [2, 2] : tensor<4x1xi8> into tensor<2x2xi8>
  return
}

// -----
func.func @uneven_bounds(%n: index) {
  // expected-error @below {{expects a lower and an upper bound for each step}}
  "scf.parallel"(%n, %n, %n) <{operandSegmentSizes = array<i32: 2, 0, 1, 0>}> ({
  ^body(%i: index):
    scf.reduce
  }) : (index, index, index) -> ()
  return
}

// -----
func.func @spare_padding(%t: tensor<i8>, %n: index, %x: i8) {
  // expected-error @below {{expected 0 dynamic low values}}
  "tensor.pad"(%t, %n) <{operandSegmentSizes = array<i32: 1, 1, 0>, static_low = array<i64>, static_high = array<i64>}> ({
    tensor.yield %x : i8
  }) : (tensor<i8>, index) -> tensor<i8>
  return
}

// -----
func.func @spare_count(%tag: memref<i32>, %n: index) {
  // expected-error @below {{incorrect number of operands}}
  "affine.dma_wait"(%tag, %n, %n) {tag_map = affine_map<() -> ()>} : (memref<i32>, index, index) -> ()
  return
}
