// REQUIRES: mlir-td
// RUN: ir-roundtrip %s --allow-unregistered-dialect --split-input-file --verify-diagnostics

func.func @f(%M: vector<2x4xf32>) {
  // expected-error @below {{source rank higher than destination rank}}
  vector.broadcast %M : vector<2x4xf32> to vector<4xf32>
  return
}

// -----
func.func @f(%w: vector<2xf32>) {
  // expected-error @below {{dimension mismatch (2 vs. 4)}}
  vector.broadcast %w : vector<2xf32> to vector<2x4xf32>
  return
}

// -----
func.func @f(%s: vector<[4]xf32>) {
  // expected-error @below {{dimension mismatch ([4] vs. 4)}}
  vector.broadcast %s : vector<[4]xf32> to vector<2x4xf32>
  return
}

// -----
func.func @f(%t: tensor<8xf32>) {
  // expected-error @below {{source type is not a vector}}
  vector.broadcast %t : tensor<8xf32> to vector<4xf32>
  return
}

// -----
func.func @f(%M: vector<2x4xf32>) {
  // expected-error @below {{vector result rank mismatch: 1}}
  vector.transpose %M, [0] : vector<2x4xf32> to vector<4xf32>
  return
}

// -----
func.func @f(%M: vector<2x4xf32>) {
  // expected-error @below {{transposition length mismatch: 1}}
  vector.transpose %M, [0] : vector<2x4xf32> to vector<2x4xf32>
  return
}

// -----
func.func @f(%M: vector<2x4xf32>) {
  // expected-error @below {{transposition index out of range: 2}}
  vector.transpose %M, [0, 2] : vector<2x4xf32> to vector<2x4xf32>
  return
}

// -----
func.func @f(%Q: vector<2x2xf32>) {
  // expected-error @below {{duplicate position index: 0}}
  vector.transpose %Q, [0, 0] : vector<2x2xf32> to vector<2x2xf32>
  return
}

// -----
func.func @f(%M: vector<2x4xf32>) {
  // expected-error @below {{dimension size mismatch at: 1}}
  vector.transpose %M, [1, 0] : vector<2x4xf32> to vector<2x4xf32>
  return
}

// -----
func.func @f(%v: vector<4xf32>) {
  // expected-error @below {{has different source and result element types}}
  vector.shape_cast %v : vector<4xf32> to vector<4xi32>
  return
}

// -----
func.func @f(%M: vector<2x4xf32>) {
  // expected-error @below {{has different number of elements at source (8) and result (4)}}
  vector.shape_cast %M : vector<2x4xf32> to vector<4xf32>
  return
}

// -----
func.func @f(%s: vector<[4]xf32>) {
  // expected-error @below {{has different number of scalable dims at source (1) and result (0)}}
  vector.shape_cast %s : vector<[4]xf32> to vector<2x2xf32>
  return
}

// -----
func.func @f(%M: vector<2x4xf32>) {
  // expected-error @below {{dimension size mismatch at: 0}}
  vector.bitcast %M : vector<2x4xf32> to vector<4x2xf32>
  return
}

// -----
func.func @f(%v: vector<4xf32>) {
  // expected-error @below {{source/result bitwidth of the minor 1-D vectors must be equal}}
  vector.bitcast %v : vector<4xf32> to vector<2xi32>
  return
}

// -----
func.func @f(%v0: vector<f32>) {
  // expected-error @below {{source/result bitwidth of the 0-D vector element types must be equal}}
  vector.bitcast %v0 : vector<f32> to vector<i8>
  return
}

// -----
func.func @f(%S: memref<8xf32, strided<[2]>>) {
  // expected-error @below {{expects operand to be a memref with identity layout}}
  vector.type_cast %S : memref<8xf32, strided<[2]>> to memref<vector<8xf32>>
  return
}

// -----
func.func @f(%A: memref<8xf32>) {
  // expected-error @below {{expects result to be a memref with identity layout}}
  vector.type_cast %A : memref<8xf32> to memref<8xf32, strided<[2]>>
  return
}

// -----
func.func @f(%A: memref<8xf32>) {
  // expected-error @below {{expects result in same memory space}}
  vector.type_cast %A : memref<8xf32> to memref<vector<8xf32>, 1>
  return
}

// -----
func.func @f(%A: memref<8xf32>) {
  // expected-error @below {{expects result and operand with same underlying scalar type: 'memref<vector<8xi32>>'}}
  vector.type_cast %A : memref<8xf32> to memref<vector<8xi32>>
  return
}

// -----
func.func @f(%A: memref<8xf32>) {
  // expected-error @below {{expects concatenated result and operand shapes to be equal: 'memref<vector<4xf32>>'}}
  vector.type_cast %A : memref<8xf32> to memref<vector<4xf32>>
  return
}

// -----
func.func @f(%v: vector<4xf32>) {
  // expected-error @below {{expected a scalar instead of a 0-d vector as the result type}}
  vector.extract %v[0] : vector<f32> from vector<4xf32>
  return
}

// -----
func.func @f(%v: vector<4xf32>) {
  // expected-error @below {{expected position attribute of rank no greater than vector rank}}
  vector.extract %v[0, 0] : f32 from vector<4xf32>
  return
}

// -----
func.func @f(%M: vector<2x4xf32>) {
  // expected-error @below {{expected position attribute #2 to be a non-negative integer smaller than the corresponding vector dimension or poison (-1)}}
  vector.extract %M[0, 4] : f32 from vector<2x4xf32>
  return
}

// -----
func.func @f(%M: vector<2x4xf32>) {
  // expected-error @below {{inferred type(s) 'vector<4xf32>' are incompatible with return type(s) of operation 'vector<2xf32>'}}
  // expected-error @below {{failed to infer returned types}}
  vector.extract %M[0] : vector<2xf32> from vector<2x4xf32>
  return
}

// -----
func.func @f(%v: vector<4xf32>, %v0: vector<f32>) {
  // expected-error @below {{expected a scalar instead of a 0-d vector as the source operand}}
  vector.insert %v0, %v[0] : vector<f32> into vector<4xf32>
  return
}

// -----
func.func @f(%x: f32, %v: vector<4xf32>) {
  // expected-error @below {{expected position attribute of rank no greater than dest vector rank}}
  vector.insert %x, %v[0, 0] : f32 into vector<4xf32>
  return
}

// -----
func.func @f(%x: f32, %M: vector<2x4xf32>) {
  // expected-error @below {{expected position attribute rank to match the dest vector rank}}
  vector.insert %x, %M[0] : f32 into vector<2x4xf32>
  return
}

// -----
func.func @f(%v: vector<4xf32>, %M: vector<2x4xf32>) {
  // expected-error @below {{expected position attribute rank + source rank to match dest vector rank}}
  vector.insert %v, %M[0, 0] : vector<4xf32> into vector<2x4xf32>
  return
}

// -----
func.func @f(%x: f32, %v: vector<4xf32>) {
  // expected-error @below {{expected position attribute #1 to be a non-negative integer smaller than the corresponding dest vector dimension}}
  vector.insert %x, %v[-2] : f32 into vector<4xf32>
  return
}

// -----
func.func @f(%v: vector<4xf32>) {
  // expected-error @below {{expected offsets, sizes and strides attributes of same size}}
  vector.extract_strided_slice %v {offsets = [0], sizes = [], strides = [1]} : vector<4xf32> to vector<2xf32>
  return
}

// -----
func.func @f(%v: vector<4xf32>) {
  // expected-error @below {{expected offsets attribute of rank no greater than vector rank}}
  vector.extract_strided_slice %v {offsets = [0, 0], sizes = [1, 1], strides = [1, 1]} : vector<4xf32> to vector<2xf32>
  return
}

// -----
func.func @f(%v: vector<4xf32>) {
  // expected-error @below {{expected offsets dimension 0 to be confined to [0, 4)}}
  vector.extract_strided_slice %v {offsets = [4], sizes = [2], strides = [1]} : vector<4xf32> to vector<2xf32>
  return
}

// -----
func.func @f(%v: vector<4xf32>) {
  // expected-error @below {{expected sizes dimension 0 to be confined to [1, 5)}}
  vector.extract_strided_slice %v {offsets = [0], sizes = [0], strides = [1]} : vector<4xf32> to vector<2xf32>
  return
}

// -----
func.func @f(%v: vector<4xf32>) {
  // expected-error @below {{expected strides to be confined to [1, 2)}}
  vector.extract_strided_slice %v {offsets = [0], sizes = [2], strides = [2]} : vector<4xf32> to vector<2xf32>
  return
}

// -----
func.func @f(%v: vector<4xf32>) {
  // expected-error @below {{expected sum(offsets, sizes) dimension 0 to be confined to [1, 5)}}
  vector.extract_strided_slice %v {offsets = [3], sizes = [2], strides = [1]} : vector<4xf32> to vector<2xf32>
  return
}

// -----
func.func @f(%v: vector<4xf32>) {
  // expected-error @below {{expected result type to be 'vector<3xf32>'}}
  vector.extract_strided_slice %v {offsets = [0], sizes = [3], strides = [1]} : vector<4xf32> to vector<2xf32>
  return
}

// -----
func.func @f(%s: vector<[4]xf32>) {
  // expected-error @below {{expected size at idx=0 to match the corresponding base size from the input vector (2 vs 4)}}
  vector.extract_strided_slice %s {offsets = [0], sizes = [2], strides = [1]} : vector<[4]xf32> to vector<[2]xf32>
  return
}

// -----
func.func @f(%w: vector<2xf32>, %M: vector<2x4xf32>) {
  // expected-error @below {{expected offsets of same size as destination vector rank}}
  vector.insert_strided_slice %w, %M {offsets = [0], strides = [1]} : vector<2xf32> into vector<2x4xf32>
  return
}

// -----
func.func @f(%v: vector<4xf32>, %w: vector<2xf32>) {
  // expected-error @below {{expected strides of same size as source vector rank}}
  vector.insert_strided_slice %w, %v {offsets = [0], strides = []} : vector<2xf32> into vector<4xf32>
  return
}

// -----
func.func @f(%v: vector<4xf32>, %Q: vector<2x2xf32>) {
  // expected-error @below {{expected source rank to be no greater than destination rank}}
  vector.insert_strided_slice %Q, %v {offsets = [0], strides = [1, 1]} : vector<2x2xf32> into vector<4xf32>
  return
}

// -----
func.func @f(%w: vector<2xf32>, %M: vector<2x4xf32>) {
  // expected-error @below {{expected sum(offsets, source vector shape) dimension 1 to be confined to [1, 5)}}
  vector.insert_strided_slice %w, %M {offsets = [1, 3], strides = [1]} : vector<2xf32> into vector<2x4xf32>
  return
}

// -----
func.func @f(%v: vector<4xf32>, %SM: vector<2x[4]xf32>) {
  // expected-error @below {{mismatching scalable flags (at source vector idx=0)}}
  vector.insert_strided_slice %v, %SM {offsets = [0, 0], strides = [1]} : vector<4xf32> into vector<2x[4]xf32>
  return
}

// -----
func.func @f(%v: vector<4xf32>, %M: vector<2x4xf32>) {
  // expected-error @below {{rank mismatch}}
  vector.shuffle %v, %M [0] : vector<4xf32>, vector<2x4xf32>
  return
}

// -----
func.func @f(%M: vector<2x4xf32>, %Q: vector<2x2xf32>) {
  // expected-error @below {{dimension mismatch}}
  vector.shuffle %Q, %M [0] : vector<2x2xf32>, vector<2x4xf32>
  return
}

// -----
func.func @f(%v: vector<4xf32>, %w: vector<2xf32>) {
  // expected-error @below {{invalid mask length}}
  vector.shuffle %v, %w [] : vector<4xf32>, vector<2xf32>
  return
}

// -----
func.func @f(%v: vector<4xf32>, %w: vector<2xf32>) {
  // expected-error @below {{mask index #2 out of range}}
  vector.shuffle %v, %w [0, 6] : vector<4xf32>, vector<2xf32>
  return
}

// -----
func.func @f(%v: vector<4xf32>) {
  // expected-error @below {{mask length mismatch}}
  "vector.shuffle"(%v, %v) <{mask = array<i64: 0>}> : (vector<4xf32>, vector<4xf32>) -> vector<2xf32>
  return
}

// -----
func.func @f(%v: vector<4xf32>) {
  // expected-error @below {{inferred type(s) 'vector<4xf32>' are incompatible with return type(s) of operation 'vector<[4]xf32>'}}
  // expected-error @below {{failed to infer returned types}}
  "vector.shuffle"(%v, %v) <{mask = array<i64: 0, 1, 2, 3>}> : (vector<4xf32>, vector<4xf32>) -> vector<[4]xf32>
  return
}

// -----
func.func @f(%w: vector<2xf32>) {
  // expected-error @below {{failed to verify that shaped type 'source' matches 'elements' element count and types}}
  "vector.to_elements"(%w) : (vector<2xf32>) -> f32
  return
}

// -----
func.func @f(%x: f32) {
  // expected-error @below {{number of operands and types do not match: got 1 operands and 2 types}}
  vector.from_elements %x : vector<2xf32>
  return
}

// -----
func.func @f(%v: vector<4xf32>) {
  // expected-error @below {{failed to verify that type of 'result' is double the width of the inputs}}
  vector.interleave %v, %v : vector<4xf32> -> vector<4xf32>
  return
}

// -----
func.func @f(%v1: vector<1xf32>) {
  // expected-error @below {{failed to verify that the trailing dimension of the source vector has an even number of elements}}
  vector.deinterleave %v1 : vector<1xf32> -> vector<1xf32>
  return
}

// -----
func.func @f(%v: vector<4xf32>) {
  // expected-error @below {{failed to verify that the trailing dimension of the results is half the width of source trailing dimension}}
  vector.deinterleave %v : vector<4xf32> -> vector<4xf32>
  return
}

// -----
func.func @f(%s: vector<[4]xf32>) {
  // expected-error @below {{failed to verify that position is a multiple of the result length.}}
  vector.scalable.extract %s[1] : vector<2xf32> from vector<[4]xf32>
  return
}

// -----
func.func @f(%w: vector<2xf32>, %s: vector<[4]xf32>) {
  // expected-error @below {{failed to verify that position is a multiple of the source length.}}
  vector.scalable.insert %w, %s[1] : vector<2xf32> into vector<[4]xf32>
  return
}

// -----
func.func @f(%t: tensor<8xf32>, %v: vector<4xf32>) {
  // expected-error @below {{operand #0 must be fixed-length vector of any type values, but got 'tensor<8xf32>'}}
  vector.shuffle %t, %v [0] : tensor<8xf32>, vector<4xf32>
  return
}

// -----
func.func @mask_given_twice(%v: vector<4xi8>) {
  // expected-error @below {{mask length mismatch}}
  vector.shuffle %v, %v [0] {mask = array<i64: 1, 2>} : vector<4xi8>, vector<4xi8>
  return
}
