// Errors in types, each in the words and at the place that MLIR gives.
// RUN: not ir-roundtrip --allow-unregistered-dialect --split-input-file %s 2>&1 | FileCheck %s

// CHECK: :[[# @LINE + 1]]:5: error: expected non-function type
!t = int

// -----
// CHECK: :[[# @LINE + 1]]:6: error: integer bitwidth is limited to 16777215 bits
!t = i16777216

// -----
// CHECK: :[[# @LINE + 1]]:6: error: invalid integer width
!t = i4294967296

// -----
// CHECK: :[[# @LINE + 1]]:13: error: expected '<' in complex type
!t = complex f32

// -----
// CHECK: :[[# @LINE + 1]]:14: error: invalid element type for complex
!t = complex<index>

// -----
// CHECK: :[[# @LINE + 1]]:17: error: expected '>' in complex type
!t = complex<f32, f32>

// -----
// CHECK: :[[# @LINE + 1]]:14: error: expected '>' in tuple type
!t = tuple<i1 i1>

// -----
// CHECK: :[[# @LINE + 1]]:10: error: expected '->' in function type
!t = (i1) i1

// -----
// CHECK: :[[# @LINE + 1]]:9: error: expected ')'
!t = (i1 i1) -> ()

// -----
// CHECK: :[[# @LINE + 1]]:14: error: expected 'x' in dimension list
!t = vector<4>

// -----
// CHECK: :[[# @LINE + 1]]:17: error: missing ']' closing scalable dimension
!t = vector<4x[2xf32>

// -----
// CHECK: :[[# @LINE + 1]]:6: error: vector types must have positive constant sizes but got 2, 0
!t = vector<2x0xf32>

// -----
// CHECK: :[[# @LINE + 1]]:6: error: failed to verify 'elementType': VectorElementTypeInterface instance
!t = vector<2xnone>

// -----
// CHECK: :[[# @LINE + 1]]:13: error: expected non-function type
!t = vector<?xf32>

// -----
// CHECK: :[[# @LINE + 1]]:13: error: invalid dimension
!t = tensor<9223372036854775808xf32>

// -----
// CHECK: :[[# @LINE + 1]]:14: error: expected 'x' in dimension list
!t = tensor<*f32>

// -----
// CHECK: :[[# @LINE + 1]]:15: error: invalid tensor element type
!t = tensor<2xtuple<>>

// -----
// CHECK: :[[# @LINE + 1]]:19: error: expected '>' in tensor type
!t = tensor<2xf32, strided<[1]>>

// -----
// CHECK: :[[# @LINE + 1]]:23: error: cannot apply encoding to unranked tensor
!t = tensor<*xf32, 1> !u

// -----
// CHECK: :[[# @LINE + 1]]:15: error: invalid memref element type
!t = memref<2xnone>

// -----
// CHECK: :[[# @LINE + 1]]:18: error: expected ',' or '>' in memref type
!t = memref<2xf32 1>

// -----
// CHECK: :[[# @LINE + 1]]:19: error: expected list element
!t = memref<2xf32,>

// -----
// CHECK: :[[# @LINE + 1]]:24: error: multiple memory spaces specified in memref type
!t = memref<2xf32, 1, 2>

// -----
// CHECK: :[[# @LINE + 1]]:35: error: expected memory space to be last in memref type
!t = memref<2xf32, 1, strided<[1]>>

// -----
// CHECK: :[[# @LINE + 1]]:32: error: cannot have affine map for unranked memref type
!t = memref<*xf32, strided<[1]>>

// -----
// CHECK: :[[# @LINE + 1]]:6: error: unsupported memory space Attribute
!t = memref<2xf32, 1.0>

// -----
// CHECK: :[[# @LINE + 1]]:6: error: expected the number of strides to match the rank
!t = memref<2xf32, strided<[1, 1]>>

// -----
// CHECK: :[[# @LINE + 1]]:6: error: memref layout mismatch between rank and affine map: 1 != 2
!t = memref<2xf32, affine_map<(i, j) -> (i)>>

// -----
// CHECK: :[[# @LINE + 1]]:14: error: undefined symbol alias id 'missing'
!t = !missing

// -----
// CHECK: :[[# @LINE + 1]]:10: error: unbalanced '(' character in pretty dialect name
!t = !t.a<(b>

// -----
// CHECK: :[[# @LINE + 1]]:11: error: invalid dialect namespace '"t-u"'
!t = !t-u.a

// -----
// CHECK: :[[# @LINE + 1]]:15: error: dialect 'builtin' provides no type parsing hook
!t = !builtin.a
