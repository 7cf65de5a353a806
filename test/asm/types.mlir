// The builtin types.
// RUN: ir-roundtrip --allow-unregistered-dialect --mlir-print-local-scope %s | FileCheck %s

// CHECK: () -> (i0, i1, si7, ui64, i16777215, i7, index, none)
"t.scalars"() : () -> (i0, i1, si7, ui64, i16777215, i007, index, none)

// CHECK: () -> (f4E2M1FN, f8E4M3B11FNUZ, f8E8M0FNU, bf16, f16, tf32, f32, f64, f80, f128)
"t.floats"() : () -> (f4E2M1FN, f8E4M3B11FNUZ, f8E8M0FNU, bf16, f16, tf32, f32, f64, f80, f128)

// CHECK: () -> (complex<i1>, tuple<>, tuple<i8, tuple<f32>>)
"t.composite"() : () -> (complex < i1 >, tuple<>, tuple<i8,tuple<f32>>)

// A single result needs parentheses only if it is a function.
// CHECK: () -> (() -> i1, (i1, i2) -> (), () -> (() -> i1))
"t.functions"() : () -> (() -> (i1), (i1, i2) -> (), () -> (() -> (i1)))

// CHECK: () -> (vector<f32>, vector<4x[8]xindex>)
"t.vectors"() : () -> (vector<f32>, vector<4 x [8] x index>)

// CHECK: () -> (tensor<i1>, tensor<?x2xvector<3xi8>>, tensor<*xf32>, tensor<2xi8, 1 : i64>, tensor<2xi8>)
"t.tensors"() : () -> (tensor<i1>, tensor<?x02xvector<3xi8>>, tensor<* x f32>, tensor<2xi8, 1>, tensor<2xi8,>)

// In a dimension list, nothing is hexadecimal.
// CHECK: () -> (tensor<0xf32>, tensor<0x4xbf16>, tensor<0x0x0xi1>)
"t.zeros"() : () -> (tensor<0xf32>, tensor<0x4xbf16>, tensor<0x0x0xi1>)

// CHECK: () -> (memref<?xf32, strided<[2], offset: ?>, 3>, memref<*xmemref<i1>, "shared">, memref<i1, 1 : i8>)
"t.memrefs"() : () -> (memref<?xf32, strided<[2], offset: ?>, 3>, memref<*xmemref<i1>, "shared">, memref<i1, 1 : i8>)

// The identity layout and memory space 0 are the defaults. Of two layouts, the last counts.
// CHECK: () -> (memref<2xf32>, memref<2xf32, affine_map<(d0) -> (d0 + 1)>>)
"t.defaults"() : () -> (memref<2xf32, affine_map<(i) -> (i)>, 0 : i32>,
                        memref<2xf32, strided<[5]>, affine_map<(i) -> (i + 1)>>)
