// Invalid ops of the linalg dialect.
// REQUIRES: mlir-td
// RUN: ir-roundtrip %s --allow-unregistered-dialect --split-input-file --verify-diagnostics

func.func @f(%a: memref<4xf32>) {
  // expected-error @below {{expected the number of indexing_map (0) to be equal to the number of}}
  linalg.generic {indexing_maps = [], iterator_types = ["parallel"]}
      outs(%a : memref<4xf32>) {
  ^bb0(%x: f32):
    linalg.yield %x : f32
  }
  return
}

// -----

func.func @f(%a: memref<4xf32>) {
  linalg.generic {indexing_maps = [affine_map<(i) -> (i)>], iterator_types = ["serial"]}
      // expected-error @below {{unexpected iterator_type (serial)}}
      outs(%a : memref<4xf32>) {
  ^bb0(%x: f32):
    linalg.yield %x : f32
  }
  return
}

// -----

func.func @f(%a: memref<4xf32>) {
  // expected-error @below {{expected operand #0 rank (1) to match the result rank of indexing_map}}
  linalg.generic {indexing_maps = [affine_map<(i) -> (i, i)>], iterator_types = ["parallel"]}
      outs(%a : memref<4xf32>) {
  ^bb0(%x: f32):
    linalg.yield %x : f32
  }
  return
}

// -----

func.func @f(%a: memref<4xf32>) {
  // expected-error @below {{invalid indexing maps are non-invertible: ((d0) -> (d0 + 1))}}
  linalg.generic {indexing_maps = [affine_map<(i) -> (i + 1)>], iterator_types = ["parallel"]}
      outs(%a : memref<4xf32>) {
  ^bb0(%x: f32):
    linalg.yield %x : f32
  }
  return
}

// -----

func.func @f(%a: memref<4xf32>) {
  // expected-error @below {{expected indexing_map #0 to have 2 dim(s) to match the number of loops}}
  linalg.generic {indexing_maps = [affine_map<(i) -> (i)>], iterator_types = ["parallel", "parallel"]}
      outs(%a : memref<4xf32>) {
  ^bb0(%x: f32):
    linalg.yield %x : f32
  }
  return
}

// -----

func.func @f(%a: memref<4xf32>) {
  linalg.generic {indexing_maps = [affine_map<(i) -> (i)>], iterator_types = ["parallel"]}
      outs(%a : memref<4xf32>) {
  ^bb0(%x: f32):
    // expected-error @below {{expected number of yield values (0) to match the number of inits / outs}}
    linalg.yield
  }
  return
}

// -----

func.func @f(%a: memref<4xf32>) {
  // expected-error @below {{expected as many non-induction variable region arguments as the number}}
  linalg.generic {indexing_maps = [affine_map<(i) -> (i)>], iterator_types = ["parallel"]}
      outs(%a : memref<4xf32>) {
  ^bb0(%x: f32, %y: f32):
    linalg.yield %x : f32
  }
  return
}

// -----

func.func @f(%a: memref<4xf32>) {
  linalg.generic {indexing_maps = [affine_map<(i) -> (i)>], iterator_types = ["parallel"]}
      outs(%a : memref<4xf32>) {
  ^bb0(%x: i8):
    // expected-error @below {{type of yield operand 1 ('i8') doesn't match the element type of the}}
    linalg.yield %x : i8
  }
  return
}

// -----

func.func @f(%a: memref<4xf32>) {
  linalg.generic {indexing_maps = [affine_map<(i) -> (i)>], iterator_types = ["parallel"]}
      outs(%a : memref<4xf32>) {
  ^bb0(%x: f32):
    // expected-error @below {{expected dim (1) to be lower than the number of loops (1) of the}}
    %0 = linalg.index 1 : index
    linalg.yield %x : f32
  }
  return
}

// -----

func.func @f(%a: memref<4xf32>, %b: memref<5xf32>) {
  // expected-error @below {{inferred input/output operand #1 has shape's dimension #0 to be 4, but}}
  linalg.copy ins(%a : memref<4xf32>) outs(%b : memref<5xf32>)
  return
}

// -----

func.func @f(%a: memref<4xf32>) {
  // expected-error @below {{inferred input/output operand #0 has shape's dimension #0 to be greater}}
  linalg.conv_1d ins(%a, %a : memref<4xf32>, memref<4xf32>) outs(%a : memref<4xf32>)
  return
}

// -----

func.func @f(%a: memref<4xf32>, %t: tensor<4xf32>) {
  // expected-error @below {{expected to have pure tensor or buffer semantics}}
  linalg.copy ins(%t : tensor<4xf32>) outs(%a : memref<4xf32>)
  return
}

// -----

func.func @f(%a: memref<4xf32>) {
  linalg.add ins(%a : memref<4xf32>) outs(%a : memref<4xf32>)
  // expected-error @below {{[parseNamedStructuredOpRegion] ods-gen generated region expects 3 args,}}
  return
}

// -----

func.func @f(%a: memref<4xi1>) {
  // expected-error @below {{unsupported operation: sub with bools}}
  linalg.sub ins(%a, %a : memref<4xi1>, memref<4xi1>) outs(%a : memref<4xi1>)
  return
}

// -----

func.func @f(%a: memref<4xf32>, %x: f64) {
  // expected-error @below {{expected fill value type ('f64') to match output element type ('f32')}}
  linalg.fill ins(%x : f64) outs(%a : memref<4xf32>)
  return
}

// -----

func.func @f(%a: memref<4x4xf32>) {
  // expected-error @below {{Unexpected dim expression in map result.}}
  linalg.matmul indexing_maps = [affine_map<(m, n, k) -> (m, n)>,
      affine_map<(m, n, k) -> (k, n)>,
      affine_map<(m, n, k) -> (m, n)>]
      ins(%a, %a : memref<4x4xf32>, memref<4x4xf32>) outs(%a : memref<4x4xf32>)
  return
}

// -----

func.func @f(%a: memref<4x4xf32>) {
  // expected-error @below {{iteration space dim at index 2 is neither a contracting dim nor of}}
  linalg.contract indexing_maps = [affine_map<(m, n, k) -> (m, n)>,
      affine_map<(m, n, k) -> (k, n)>,
      affine_map<(m, n, k) -> (m, n)>]
      ins(%a, %a : memref<4x4xf32>, memref<4x4xf32>) outs(%a : memref<4x4xf32>)
  return
}

// -----

func.func @f(%a: memref<4xf32>, %b: memref<4x4xf32>) {
  // expected-error @below {{expected shape of input (4) to match shape of output (4, 4)}}
  linalg.map { math.exp } ins(%a : memref<4xf32>) outs(%b : memref<4x4xf32>)
  return
}

// -----

func.func @f(%a: memref<4xf32>, %b: memref<4x4xf32>) {
  // expected-error @below {{dimensions for reduction should be in the range [0, 1].}}
  linalg.reduce { arith.addf } ins(%b : memref<4x4xf32>) outs(%a : memref<4xf32>)
      dimensions = [2]
  return
}

// -----

func.func @f(%b: memref<4x4xf32>) {
  // expected-error @below {{permutation is not valid}}
  linalg.transpose ins(%b : memref<4x4xf32>) outs(%b : memref<4x4xf32>) permutation = [1, 1]
  return
}

// -----

func.func @f(%a: memref<4xf32>, %b: memref<4x5xf32>) {
  // expected-error @below {{input dim 0 should match init dim 1. input: 4, init: 5}}
  linalg.broadcast ins(%a : memref<4xf32>) outs(%b : memref<4x5xf32>) dimensions = [0]
  return
}

// -----

func.func @f(%a: memref<4xf32>) {
  // expected-error @below {{incorrect dimension specified}}
  linalg.softmax dimension(1) ins(%a : memref<4xf32>) outs(%a : memref<4xf32>)
  return
}

// -----

func.func @f(%a: tensor<15xf32>, %b: tensor<2x8xf32>) {
  // expected-error @below {{invalid tile factor or output size provided. Only full tiles are}}
  %0 = linalg.pack %a inner_dims_pos = [0] inner_tiles = [8] into %b
      : tensor<15xf32> -> tensor<2x8xf32>
  return
}

// -----

func.func @f(%a: tensor<16xf32>, %b: tensor<3x8xf32>) {
  // expected-error @below {{expected 'tensor<2x8xf32>' for the packed domain value, got}}
  %0 = linalg.pack %a inner_dims_pos = [0] inner_tiles = [8] into %b
      : tensor<16xf32> -> tensor<3x8xf32>
  return
}

// -----

func.func @f(%a: tensor<16xf32>, %b: tensor<2x4xf32>) {
  // expected-error @below {{mismatch in inner tile sizes specified and shaped of tiled dimension in}}
  %0 = linalg.pack %a inner_dims_pos = [0] inner_tiles = [8] into %b
      : tensor<16xf32> -> tensor<2x4xf32>
  return
}

// -----

func.func @f(%a: tensor<2x3x3x5xf32>, %b: tensor<4x4x5x2xf32>) {
  // expected-error @below {{the output shape is not expected}}
  %0 = linalg.winograd_filter_transform fmr(F_4_3) ins(%a : tensor<2x3x3x5xf32>)
      outs(%b : tensor<4x4x5x2xf32>) -> tensor<4x4x5x2xf32>
  return
}

// -----

// expected-error @below {{attribute '"linalg.fast"' not supported by the linalg dialect}}
module attributes {linalg.fast} {}

// -----

// expected-error @below {{'linalg.copy' op expected an output}}
"linalg.copy"() <{operandSegmentSizes = array<i32: 0, 0>}> ({
  linalg.yield
}) : () -> ()

// -----

func.func @f(%t: tensor<4xf32>) {
  // expected-error @below {{expected type of operand #2 ('tensor<4xf32>') to match}}
  %0 = linalg.add ins(%t, %t : tensor<4xf32>, tensor<4xf32>) outs(%t : tensor<4xf32>) -> tensor<5xf32>
  return
}
