// Invalid ops of the tensor dialect.
// REQUIRES: mlir-td
// RUN: ir-roundtrip %s --split-input-file --verify-diagnostics

func.func @f(%i: index) {
  // expected-error @below {{incorrect number of dynamic sizes, has 1, expected 0}}
  %0 = tensor.empty(%i) : tensor<2xf32>
  return
}

// -----

func.func @f(%x: f32) {
  // expected-error @below {{incorrect number of dynamic sizes, has 0, expected 1}}
  %0 = tensor.splat %x : tensor<?xf32>
  return
}

// -----

func.func @f(%x: f32) {
  // expected-error @below {{all body arguments must be index}}
  %0 = tensor.generate {
  ^bb0(%a: f32):
    tensor.yield %x : f32
  } : tensor<2xf32>
  return
}

// -----

func.func @f() {
  // expected-error @below {{body must be terminated with a `yield` operation of the tensor element type}}
  %0 = tensor.generate {
  ^bb0(%a: index):
    tensor.yield %a : index
  } : tensor<2xf32>
  return
}

// -----

func.func @f(%t: tensor<4x8xf32>) {
  // expected-error @below {{operand type 'tensor<4x8xf32>' and result type 'tensor<4x9xf32>' are cast incompatible}}
  %0 = tensor.cast %t : tensor<4x8xf32> to tensor<4x9xf32>
  return
}

// -----

func.func @f(%t: tensor<4x8xf32>) {
  // expected-error @below {{operand type 'tensor<4x8xf32>' and result type 'tensor<4x8xi16>' are cast incompatible}}
  %0 = tensor.bitcast %t : tensor<4x8xf32> to tensor<4x8xi16>
  return
}

// -----

func.func @f(%t: tensor<4x8xf32>, %i: index) {
  // expected-error @below {{incorrect number of indices for extract_element}}
  %0 = tensor.extract %t[%i] : tensor<4x8xf32>
  return
}

// -----

func.func @f(%t: tensor<4x8xf32>, %x: f32, %i: index) {
  // expected-error @below {{incorrect number of indices}}
  %0 = tensor.insert %x into %t[%i] : tensor<4x8xf32>
  return
}

// -----

func.func @f(%t: tensor<4x8xf32>, %i: index) {
  // expected-error @below {{expected type to be 'tensor<2x?xf32>' or a rank-reduced version. (size mismatch)}}
  %0 = tensor.extract_slice %t[0, 0] [2, %i] [1, 1] : tensor<4x8xf32> to tensor<2x2xf32>
  return
}

// -----

func.func @f(%t: tensor<4x8xf32>) {
  // expected-error @below {{expected element type to be 'f32'}}
  %0 = tensor.extract_slice %t[0, 0] [2, 2] [1, 1] : tensor<4x8xf32> to tensor<2x2xi8>
  return
}

// -----

func.func @f(%t: tensor<4x8xf32>) {
  // expected-error @below {{expected mixed sizes rank to match mixed strides rank (2 vs 1) so the rank of the result type is well-formed.}}
  %0 = tensor.extract_slice %t[0, 0] [2, 2] [1] : tensor<4x8xf32> to tensor<2x2xf32>
  return
}

// -----

func.func @f(%t: tensor<4x8xf32>) {
  // expected-error @below {{offset 0 is out-of-bounds: 4 >= 4}}
  %0 = tensor.insert_slice %t into %t[4, 0] [4, 8] [1, 1] : tensor<4x8xf32> into tensor<4x8xf32>
  return
}

// -----

func.func @f(%t: tensor<4x8xf32>) {
  // expected-error @below {{expected InParallelOpInterface parent, got:}}
  tensor.parallel_insert_slice %t into %t[0, 0] [4, 8] [1, 1] : tensor<4x8xf32> into tensor<4x8xf32>
  return
}

// -----

func.func @f(%t: tensor<4x8xf32>, %shape: tensor<1xindex>) {
  // expected-error @below {{source and destination tensor should have the same number of elements}}
  %0 = tensor.reshape %t(%shape) : (tensor<4x8xf32>, tensor<1xindex>) -> tensor<30xf32>
  return
}

// -----

func.func @f(%t: tensor<4x8xf32>) {
  // expected-error @below {{expected number of static shape dims to be equal to the output rank (3) but found 2 inputs instead}}
  %0 = tensor.expand_shape %t [[0], [1, 2]] output_shape [4, 2] : tensor<4x8xf32> into tensor<4x2x4xf32>
  return
}

// -----

func.func @f(%t: tensor<4x8xf32>, %i: index) {
  // expected-error @below {{expected dimension 1 of collapsed type to be dynamic since one or more of the corresponding dimensions in the expanded type is dynamic}}
  %0 = tensor.expand_shape %t [[0], [1, 2]] output_shape [4, 2, %i] : tensor<4x8xf32> into tensor<4x2x?xf32>
  return
}

// -----

func.func @f(%t: tensor<4x8xf32>) {
  // expected-error @below {{expected dimension 0 of collapsed type to be static value of 32}}
  %0 = tensor.collapse_shape %t [[0, 1]] : tensor<4x8xf32> into tensor<30xf32>
  return
}

// -----

func.func @f(%t: tensor<4x8xf32>) {
  // expected-error @below {{expected reassociation map #0 to be valid and contiguous.}}
  %0 = tensor.collapse_shape %t [[1, 0]] : tensor<4x8xf32> into tensor<32xf32>
  return
}

// -----

func.func @f(%t: tensor<4x8xf32>) {
  // expected-error @below {{expected reassociation map #0 to have size equal to the expanded rank (2), but it is  1.}}
  %0 = tensor.collapse_shape %t [[0]] : tensor<4x8xf32> into tensor<4xf32>
  return
}

// -----

func.func @f(%t: tensor<4x8xf32>) {
  // expected-error @below {{concatenation dim must be less than the tensor rank}}
  %0 = tensor.concat dim(2) %t : (tensor<4x8xf32>) -> tensor<4x8xf32>
  return
}

// -----

func.func @f(%t: tensor<4x8xf32>) {
  // expected-error @below {{result type 'tensor<4x16xf32>'does not match inferred shape 'tensor<8x8xf32>' static sizes}}
  %0 = tensor.concat dim(0) %t, %t : (tensor<4x8xf32>, tensor<4x8xf32>) -> tensor<4x16xf32>
  return
}

// -----

func.func @f(%t: tensor<4x8xf32>, %x: f32) {
  // expected-error @below {{specified type 'tensor<4x8xf32>' does not match the inferred type 'tensor<5x8xf32>'}}
  %0 = tensor.pad %t low[1, 0] high[0, 0] {
  ^bb0(%a: index, %b: index):
    tensor.yield %x : f32
  } : tensor<4x8xf32> to tensor<4x8xf32>
  return
}

// -----

func.func @f(%t: tensor<4x8xf32>, %x: f32) {
  // expected-error @below {{expected block argument 2 to be an index}}
  %0 = tensor.pad %t low[0, 0] high[0, 0] {
  ^bb0(%a: index, %b: i32):
    tensor.yield %x : f32
  } : tensor<4x8xf32> to tensor<4x8xf32>
  return
}

// -----

func.func @f(%t: tensor<4x8xf32>, %shape: tensor<1xindex>) {
  // expected-error @below {{gather_dims value must be smaller than source rank}}
  %0 = tensor.gather %t[%shape] gather_dims([2]) : (tensor<4x8xf32>, tensor<1xindex>) -> tensor<8xf32>
  return
}

// -----

func.func @f(%t: tensor<4x8xf32>, %shape: tensor<1xindex>) {
  // expected-error @below {{result type mismatch: expected 'tensor<4x1xf32>' or its rank-reduced variant 'tensor<4xf32>' (got: 'tensor<8xf32>')}}
  %0 = tensor.gather %t[%shape] gather_dims([1]) : (tensor<4x8xf32>, tensor<1xindex>) -> tensor<8xf32>
  return
}

// -----

func.func @f(%t: tensor<4x8xf32>, %shape: tensor<1xindex>) {
  // expected-error @below {{requires 'unique' attribute to be set}}
  %0 = tensor.scatter %t into %t[%shape] scatter_dims([1]) : (tensor<4x8xf32>, tensor<4x8xf32>, tensor<1xindex>) -> tensor<4x8xf32>
  return
}
