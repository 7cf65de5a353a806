// REQUIRES: mlir-td
// RUN: ir-roundtrip %s --allow-unregistered-dialect --split-input-file --verify-diagnostics

func.func @f(%n: index, %S: memref<8xf32, strided<[2]>>) {
  // expected-error @below {{most minor memref dim must have unit stride}}
  vector.load %S[%n] : memref<8xf32, strided<[2]>>, vector<4xf32>
  return
}

// -----
func.func @f(%n: index, %L: memref<8x8xf32, affine_map<(d0, d1) -> (d1, d0)>>) {
  // expected-error @below {{most minor memref dim must have unit stride}}
  vector.load %L[%n, %n] : memref<8x8xf32, affine_map<(d0, d1) -> (d1, d0)>>, vector<4xf32>
  return
}

// -----
func.func @f(%n: index, %A: memref<8xf32>) {
  // expected-error @below {{destination memref has lower rank than the result vector}}
  vector.load %A[%n] : memref<8xf32>, vector<2x4xf32>
  return
}

// -----
func.func @f(%VZ: memref<vector<4xf32>>) {
  // expected-error @below {{destination memref has lower rank than the result vector}}
  vector.load %VZ[] : memref<vector<4xf32>>, vector<4xf32>
  return
}

// -----
func.func @f(%n: index, %VM: memref<8xvector<4xf32>>) {
  // expected-error @below {{base memref and result vector types should match}}
  vector.load %VM[%n] : memref<8xvector<4xf32>>, vector<2xf32>
  return
}

// -----
func.func @f(%n: index, %A: memref<8xf32>) {
  // expected-error @below {{base and result element types should match}}
  vector.load %A[%n] : memref<8xf32>, vector<4xi32>
  return
}

// -----
func.func @f(%n: index, %B: memref<8x8xf32>) {
  // expected-error @below {{requires 2 indices}}
  vector.load %B[%n] : memref<8x8xf32>, vector<4xf32>
  return
}

// -----
func.func @f(%n: index, %A: memref<8xf32>, %M: vector<2x4xf32>) {
  // expected-error @below {{source memref has lower rank than the vector to store}}
  vector.store %M, %A[%n] : memref<8xf32>, vector<2x4xf32>
  return
}

// -----
func.func @f(%n: index, %VM: memref<8xvector<4xf32>>, %w: vector<2xf32>) {
  // expected-error @below {{base memref and valueToStore vector types should match}}
  vector.store %w, %VM[%n] : memref<8xvector<4xf32>>, vector<2xf32>
  return
}

// -----
func.func @f(%n: index, %A: memref<8xf32>, %vi: vector<4xi32>) {
  // expected-error @below {{base and valueToStore element type should match}}
  vector.store %vi, %A[%n] : memref<8xf32>, vector<4xi32>
  return
}

// -----
func.func @f(%n: index, %A: memref<8xf32>, %vi: vector<4xi32>, %m: vector<4xi1>) {
  // expected-error @below {{base and result element type should match}}
  vector.maskedload %A[%n], %m, %vi : memref<8xf32>, vector<4xi1>, vector<4xi32> into vector<4xi32>
  return
}

// -----
func.func @f(%n: index, %A: memref<8xf32>, %v: vector<4xf32>, %m2: vector<2xi1>) {
  // expected-error @below {{expected result shape to match mask shape}}
  vector.maskedload %A[%n], %m2, %v : memref<8xf32>, vector<2xi1>, vector<4xf32> into vector<4xf32>
  return
}

// -----
func.func @f(%n: index, %A: memref<8xf32>, %w: vector<2xf32>, %m: vector<4xi1>) {
  // expected-error @below {{expected pass_thru of same type as result type}}
  vector.maskedload %A[%n], %m, %w : memref<8xf32>, vector<4xi1>, vector<2xf32> into vector<4xf32>
  return
}

// -----
func.func @f(%n: index, %B: memref<8x8xf32>, %v: vector<4xf32>, %m: vector<4xi1>) {
  // expected-error @below {{requires 2 indices}}
  vector.maskedstore %B[%n], %m, %v : memref<8x8xf32>, vector<4xi1>, vector<4xf32>
  return
}

// -----
func.func @f(%n: index, %A: memref<8xf32>, %v: vector<4xf32>, %m2: vector<2xi1>) {
  // expected-error @below {{expected valueToStore shape to match mask shape}}
  vector.maskedstore %A[%n], %m2, %v : memref<8xf32>, vector<2xi1>, vector<4xf32>
  return
}

// -----
func.func @f(%n: index, %U: tensor<*xf32>, %v: vector<4xf32>, %vi: vector<4xi32>, %m: vector<4xi1>) {
  // expected-error @below {{requires base to be a memref or ranked tensor type}}
  vector.gather %U[%n] [%vi], %m, %v : tensor<*xf32>, vector<4xi32>, vector<4xi1>, vector<4xf32> into vector<4xf32>
  return
}

// -----
func.func @f(%n: index, %A: memref<8xf32>, %v: vector<4xf32>, %wi: vector<2xi32>, %m: vector<4xi1>) {
  // expected-error @below {{expected result dim to match indices dim}}
  vector.gather %A[%n] [%wi], %m, %v : memref<8xf32>, vector<2xi32>, vector<4xi1>, vector<4xf32> into vector<4xf32>
  return
}

// -----
func.func @f(%n: index, %A: memref<8xf32>, %v: vector<4xf32>, %vi: vector<4xi32>, %m2: vector<2xi1>) {
  // expected-error @below {{expected valueToStore dim to match mask dim}}
  vector.scatter %A[%n] [%vi], %m2, %v : memref<8xf32>, vector<4xi32>, vector<2xi1>, vector<4xf32>
  return
}

// -----
func.func @f(%n: index, %A: memref<8xf32>, %v: vector<4xf32>, %m2: vector<2xi1>) {
  // expected-error @below {{expected result dim to match mask dim}}
  vector.expandload %A[%n], %m2, %v : memref<8xf32>, vector<2xi1>, vector<4xf32> into vector<4xf32>
  return
}

// -----
func.func @f(%n: index, %A: memref<8xf32>, %vi: vector<4xi32>, %m: vector<4xi1>) {
  // expected-error @below {{base and valueToStore element type should match}}
  vector.compressstore %A[%n], %m, %vi : memref<8xf32>, vector<4xi1>, vector<4xi32>
  return
}

// -----
func.func @f(%n: index, %x: f32, %A: memref<8xf32>) {
  // expected-error @below {{requires two types}}
  vector.transfer_read %A[%n], %x : memref<8xf32>
  return
}

// -----
func.func @f(%n: index, %x: f32, %v: vector<4xf32>) {
  // expected-error @below {{requires memref or ranked tensor type}}
  vector.transfer_read %v[%n], %x : vector<4xf32>, vector<4xf32>
  return
}

// -----
func.func @f(%n: index, %x: f32, %A: memref<8xf32>) {
  // expected-error @below {{requires vector type}}
  vector.transfer_write %x, %A[%n] : f32, memref<8xf32>
  return
}

// -----
func.func @f(%n: index, %x: f32, %A: memref<8xf32>) {
  // expected-error @below {{expected a custom permutation_map when rank(source) != rank(destination)}}
  vector.transfer_read %A[%n], %x : memref<8xf32>, vector<2x4xf32>
  return
}

// -----
func.func @f(%x: f32, %Z: memref<f32>) {
  // expected-error @below {{expected a custom permutation_map when rank(source) != rank(destination)}}
  vector.transfer_read %Z[], %x : memref<f32>, vector<1xf32>
  return
}

// -----
func.func @f(%n: index, %VM: memref<8xvector<4xf32>>, %v: vector<4xf32>, %m: vector<4xi1>) {
  // expected-error @below {{does not support masks with vector element type}}
  vector.transfer_read %VM[%n], %v, %m : memref<8xvector<4xf32>>, vector<4xf32>
  return
}

// -----
func.func @f(%n: index, %x: f32, %B: memref<8x8xf32>, %m: vector<4xi1>) {
  // expected-error @below {{expected the same rank for the vector and the results of the permutation map}}
  vector.transfer_read %B[%n, %n], %x, %m {permutation_map = affine_map<(i, j) -> (i, j)>} : memref<8x8xf32>, vector<4xf32>
  return
}

// -----
func.func @f(%n: index, %x: f32, %B: memref<8x8xf32>) {
  // expected-error @below {{requires 2 indices}}
  vector.transfer_read %B[%n], %x : memref<8x8xf32>, vector<4xf32>
  return
}

// -----
func.func @f(%n: index, %x: f32, %A: memref<8xf32>) {
  // expected-error @below {{masked attribute has been removed. Use in_bounds instead.}}
  vector.transfer_read %A[%n], %x {masked = [true]} : memref<8xf32>, vector<4xf32>
  return
}

// -----
func.func @f(%n: index, %x: f32, %A: memref<8xf32>) {
  // expected-error @below {{requires the bitwidth of the minor 1-D vector to be an integral multiple of the bitwidth of the source element type}}
  vector.transfer_read %A[%n], %x : memref<8xf32>, vector<3xi8>
  return
}

// -----
func.func @f(%n: index, %VM: memref<8xvector<4xf32>>, %v: vector<4xf32>) {
  // expected-error @below {{requires the bitwidth of the minor 1-D vector to be an integral multiple of the bitwidth of the minor 1-D vector of the source}}
  vector.transfer_read %VM[%n], %v : memref<8xvector<4xf32>>, vector<2xf32>
  return
}

// -----
func.func @f(%n: index, %x: f32, %A: memref<8xf32>) {
  // expected-error @below {{requires a permutation_map with result dims of the same rank as the vector type}}
  vector.transfer_read %A[%n], %x {permutation_map = affine_map<(i) -> (i, 0)>} : memref<8xf32>, vector<4xf32>
  return
}

// -----
func.func @f(%n: index, %x: f32, %A: memref<8xf32>) {
  // expected-error @below {{requires permutation_map without symbols}}
  vector.transfer_read %A[%n], %x {permutation_map = affine_map<(i)[s] -> (i)>} : memref<8xf32>, vector<4xf32>
  return
}

// -----
func.func @f(%n: index, %x: f32, %A: memref<8xf32>) {
  // expected-error @below {{requires a permutation_map with input dims of the same rank as the source type}}
  vector.transfer_read %A[%n], %x {permutation_map = affine_map<(i, j) -> (i)>} : memref<8xf32>, vector<4xf32>
  return
}

// -----
func.func @f(%n: index, %x: f32, %A: memref<8xf32>) {
  // expected-error @below {{requires a projected permutation_map (at most one dim or the zero constant can appear in each result)}}
  vector.transfer_read %A[%n], %x {permutation_map = affine_map<(i) -> (i + 1)>} : memref<8xf32>, vector<4xf32>
  return
}

// -----
func.func @f(%n: index, %x: f32, %A: memref<8xf32>) {
  // expected-error @below {{requires a permutation_map that is a permutation (found one dim used more than once)}}
  vector.transfer_read %A[%n], %x {permutation_map = affine_map<(i) -> (i, i)>} : memref<8xf32>, vector<2x4xf32>
  return
}

// -----
func.func @f(%n: index, %x: f32, %A: memref<8xf32>) {
  // expected-error @below {{expects the in_bounds attr of same rank as permutation_map results: affine_map<(d0) -> (d0)> vs inBounds of size: 2}}
  vector.transfer_read %A[%n], %x {in_bounds = [true, true]} : memref<8xf32>, vector<4xf32>
  return
}

// -----
func.func @f(%n: index, %k: i32, %A: memref<8xf32>) {
  // expected-error @below {{requires formal padding and source of the same elemental type}}
  "vector.transfer_read"(%A, %n, %k) <{in_bounds = [true], permutation_map = affine_map<(i) -> (i)>, operandSegmentSizes = array<i32: 1, 1, 1, 0>}> : (memref<8xf32>, index, i32) -> vector<4xf32>
  return
}

// -----
func.func @f(%n: index, %A: memref<8xf32>, %v: vector<4xf32>) {
  // expected-error @below {{requires valid padding vector elemental type}}
  "vector.transfer_read"(%A, %n, %v) <{in_bounds = [true], permutation_map = affine_map<(i) -> (i)>, operandSegmentSizes = array<i32: 1, 1, 1, 0>}> : (memref<8xf32>, index, vector<4xf32>) -> vector<4xf32>
  return
}

// -----
func.func @f(%n: index, %x: f32, %A: memref<8xf32>, %m2: vector<2xi1>) {
  // expected-error @below {{inferred mask type ('vector<4xi1>') and mask operand type ('vector<2xi1>') don't match}}
  "vector.transfer_read"(%A, %n, %x, %m2) <{in_bounds = [true], permutation_map = affine_map<(i) -> (i)>, operandSegmentSizes = array<i32: 1, 1, 1, 1>}> : (memref<8xf32>, index, f32, vector<2xi1>) -> vector<4xf32>
  return
}

// -----
func.func @f(%n: index, %A: memref<8xf32>, %v: vector<4xf32>) {
  // expected-error @below {{should not have broadcast dimensions}}
  vector.transfer_write %v, %A[%n] {permutation_map = affine_map<(i) -> (0)>} : vector<4xf32>, memref<8xf32>
  return
}

// -----
func.func @f(%n: index, %t: tensor<8xf32>, %v: vector<4xf32>) {
  // expected-error @below {{expected the number of tensor results (0) to be equal to the number of output tensors (1)}}
  "vector.transfer_write"(%v, %t, %n) <{in_bounds = [true], permutation_map = affine_map<(i) -> (i)>, operandSegmentSizes = array<i32: 1, 1, 1, 0>}> : (vector<4xf32>, tensor<8xf32>, index) -> ()
  return
}

// -----
func.func @f(%n: index, %t: tensor<8xf32>, %v: vector<4xf32>) {
  // expected-error @below {{expected type of operand #1 ('tensor<8xf32>') to match type of corresponding result ('tensor<4xf32>')}}
  "vector.transfer_write"(%v, %t, %n) <{in_bounds = [true], permutation_map = affine_map<(i) -> (i)>, operandSegmentSizes = array<i32: 1, 1, 1, 0>}> : (vector<4xf32>, tensor<8xf32>, index) -> tensor<4xf32>
  return
}

// -----
func.func @f(%n: index, %VM: memref<8xvector<4xf32>>, %v: vector<4xf32>) {
  // expected-error @below {{expected a custom permutation_map when rank(source) != rank(destination)}}
  vector.transfer_read %VM[%n], %v : memref<8xvector<4xf32>>, vector<f32>
  return
}

// -----
func.func @half_a_complex(%m: memref<4xcomplex<f16>>, %v: vector<3xf16>, %i: index) {
  // expected-error @below {{integral multiple of the bitwidth of the source element type}}
  vector.transfer_write %v, %m[%i] : vector<3xf16>, memref<4xcomplex<f16>>
  return
}
