// REQUIRES: mlir-td
// RUN: ir-roundtrip %s --allow-unregistered-dialect --verify-roundtrip | FileCheck %s

// CHECK: func.func private @arrays(!spirv.array<4 x f32>, !spirv.array<2 x vector<4xi8>,
// CHECK-SAME: stride=16>, !spirv.rtarray<i32, stride=4>)
func.func private @arrays(!spirv.array<4xf32>, !spirv.array<2 x vector<4xi8>, stride = 16>, !spirv.rtarray<i32, stride=4>)
// CHECK: func.func private @pointer(!spirv.ptr<!spirv.rtarray<f16>, StorageBuffer>)
func.func private @pointer(!spirv.ptr<!spirv.rtarray<f16>, StorageBuffer>)
// CHECK: func.func private @matrices(!spirv.matrix<3 x vector<4xf32>>, !spirv.coopmatrix<8x16xf16,
// CHECK-SAME: Subgroup, MatrixA>)
func.func private @matrices(!spirv.matrix<3xvector<4xf32>>, !spirv.coopmatrix<8x16xf16, Subgroup, MatrixA>)
// CHECK: func.func private @tensors(!spirv.arm.tensor<2x3xi8>, !spirv.arm.tensor<?x?xf32>,
// CHECK-SAME: !spirv.arm.tensor<*xi1>)
func.func private @tensors(!spirv.arm.tensor<2x3xi8>, !spirv.arm.tensor<?x?xf32>, !spirv.arm.tensor<*xi1>)
// CHECK: func.func private @image(!spirv.sampled_image<!spirv.image<f32, Dim2D, NoDepth, Arrayed,
// CHECK-SAME: SingleSampled, NeedSampler, Rgba8>>)
func.func private @image(!spirv.sampled_image<!spirv.image<f32, Dim2D, NoDepth, Arrayed, SingleSampled, NeedSampler, Rgba8>>)
// CHECK: func.func private @structs(!spirv.struct<()>, !spirv.struct<(f32, i32)>,
// CHECK-SAME: !spirv.struct<(f32 [0], i8 [4]), Block>)
func.func private @structs(!spirv.struct<()>, !spirv.struct<(f32, i32 [])>, !spirv.struct<(f32 [0], i8 [4]), Block>)
// CHECK: func.func private @sorted(!spirv.struct<(!spirv.matrix<2 x vector<2xf32>> [0, ColMajor,
// CHECK-SAME: MatrixStride=16, NonWritable])>)
func.func private @sorted(!spirv.struct<(!spirv.matrix<2 x vector<2xf32>> [0, NonWritable, MatrixStride=16, ColMajor])>)
// CHECK: func.func private @unsorted(!spirv.struct<named, (f32 [NonWritable, Location=1,
// CHECK-SAME: RelaxedPrecision])>)
func.func private @unsorted(!spirv.struct<named, (f32 [NonWritable, Location=1 : i32, RelaxedPrecision])>)
// CHECK: func.func private @recursive(!spirv.struct<a, (!spirv.ptr<!spirv.struct<b,
// CHECK-SAME: (!spirv.ptr<!spirv.struct<a>, Uniform>)>, Uniform>)>)
func.func private @recursive(!spirv.struct<a, (!spirv.ptr<!spirv.struct<b, (!spirv.ptr<!spirv.struct<a>, Uniform>)>, Uniform>)>)
// CHECK: func.func private @empty(!spirv.struct<nothing, ()>)
func.func private @empty(!spirv.struct<nothing, ()>)

// CHECK: func.func private @triple() attributes {a = #spirv.vce<v1.3, [Shader, Int8],
// CHECK-SAME: [SPV_KHR_8bit_storage]>}
func.func private @triple() attributes {a = #spirv.vce<v1.3, [Shader, Int8], [SPV_KHR_8bit_storage]>}
// CHECK: func.func private @plain() attributes {spirv.target_env =
// CHECK-SAME: #spirv.target_env<#spirv.vce<v1.0, [], []>, #spirv.resource_limits<>>}
func.func private @plain() attributes {spirv.target_env = #spirv.target_env<#spirv.vce<v1.0, [], []>, #spirv.resource_limits<>>}
// CHECK: func.func private @vendor() attributes {a = #spirv.target_env<#spirv.vce<v1.0, [], []>,
// CHECK-SAME: api=Vulkan, AMD, #spirv.resource_limits<subgroup_size = 64>>}
func.func private @vendor() attributes {a = #spirv.target_env<#spirv.vce<v1.0, [], []>, api=Vulkan, AMD, #spirv.resource_limits<subgroup_size = 64>>}
// CHECK: func.func private @device() attributes {a = #spirv.target_env<#spirv.vce<v1.0, [], []>,
// CHECK-SAME: Intel:DiscreteGPU:42, #spirv.resource_limits<>>}
func.func private @device() attributes {a = #spirv.target_env<#spirv.vce<v1.0, [], []>, Intel:DiscreteGPU:42, #spirv.resource_limits<>>}
// CHECK: func.func private @unknown() attributes {a = #spirv.target_env<#spirv.vce<v1.0, [], []>,
// CHECK-SAME: #spirv.resource_limits<>>}
func.func private @unknown() attributes {a = #spirv.target_env<#spirv.vce<v1.0, [], []>, api=Unknown, Unknown:IntegratedGPU, #spirv.resource_limits<>>}
// CHECK: func.func private @abi(f32 {spirv.interface_var_abi = #spirv.interface_var_abi<(0, 1),
// CHECK-SAME: Uniform>}, i8 {d.a = #spirv.interface_var_abi<(2, 3)>})
func.func private @abi(f32 {spirv.interface_var_abi = #spirv.interface_var_abi<(0, 1), Uniform>}, i8 {d.a = #spirv.interface_var_abi<(2, 3)>})
