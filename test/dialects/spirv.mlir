// REQUIRES: mlir-td
// RUN: ir-roundtrip %s --allow-unregistered-dialect | FileCheck %s

// CHECK: spirv.module @kernels Logical GLSL450 requires #spirv.vce<v1.0, [Shader], []> attributes
// CHECK-SAME: {note} {
spirv.module @kernels Logical GLSL450 requires #spirv.vce<v1.0, [Shader], []> attributes {note} {
  // CHECK: spirv.SpecConstant @x spec_id(3) = 64 : i32
  spirv.SpecConstant @x spec_id(3) = 64 : i32
  // CHECK: spirv.SpecConstant @flag = true
  spirv.SpecConstant @flag = true
  // CHECK: spirv.SpecConstantComposite @sizes (@x, @x) : vector<2xi32>
  spirv.SpecConstantComposite @sizes (@x, @x) : vector<2xi32>
  // CHECK: spirv.EXT.SpecConstantCompositeReplicate @all (@x) : !spirv.array<3 x i32>
  spirv.EXT.SpecConstantCompositeReplicate @all (@x) : !spirv.array<3 x i32>
  // CHECK: spirv.GlobalVariable @input initializer(@x) bind(0, 1) {aliased} : !spirv.ptr<i32,
  // CHECK-SAME: Uniform>
  spirv.GlobalVariable @input initializer(@x) bind(0, 1) {aliased} : !spirv.ptr<i32, Uniform>
  // CHECK: spirv.GlobalVariable @id built_in("WorkgroupId") : !spirv.ptr<vector<3xi32>, Input>
  spirv.GlobalVariable @id built_in("WorkgroupId") : !spirv.ptr<vector<3xi32>, Input>
  // CHECK: spirv.GlobalVariable @half {binding = 2 : i32} : !spirv.ptr<i32, Uniform>
  spirv.GlobalVariable @half {binding = 2 : i32} : !spirv.ptr<i32, Uniform>
  // CHECK: spirv.func @outside(f32) -> f32 "Inline|Pure" attributes {linkage_attributes =
  // CHECK-SAME: #spirv.linkage_attributes<linkage_name = "f", linkage_type = <Import>>}
  spirv.func @outside(f32) -> f32 "Pure|Inline" attributes {linkage_attributes = #spirv.linkage_attributes<linkage_name = "f", linkage_type = <Import>>}
  // CHECK: spirv.func @main() "None" {
  spirv.func @main() "None" {
    // CHECK: %input_addr = spirv.mlir.addressof @input : !spirv.ptr<i32, Uniform>
    %0 = spirv.mlir.addressof @input : !spirv.ptr<i32, Uniform>
    // CHECK: %0 = spirv.mlir.referenceof @x : i32
    %1 = spirv.mlir.referenceof @x : i32
    // CHECK: %1 = spirv.SpecConstantOperation wraps "spirv.IAdd"(%0, %0) : (i32, i32) -> i32
    %2 = spirv.SpecConstantOperation wraps "spirv.IAdd"(%1, %1) : (i32, i32) -> i32
    spirv.Return
  }
  // CHECK: spirv.EntryPoint "GLCompute" @main, @id, @input
  spirv.EntryPoint "GLCompute" @main, @id, @input
  // CHECK: spirv.EntryPoint "Kernel" @main
  spirv.EntryPoint "Kernel" @main
  // CHECK: spirv.ExecutionMode @main "LocalSize", 8, 8, -1
  spirv.ExecutionMode @main "LocalSize", 8, 8, -1
  // CHECK: spirv.ExecutionMode @main "ContractionOff"
  spirv.ExecutionMode @main "ContractionOff"
}
// CHECK: spirv.module Physical64 OpenCL {
spirv.module Physical64 OpenCL {
}

// CHECK-LABEL: func.func @constants
func.func @constants() {
  // CHECK: %true = spirv.Constant true
  %0 = spirv.Constant true
  // CHECK: %cst-7_i32 = spirv.Constant -7 : i32
  %1 = spirv.Constant -7 : i32
  // CHECK: %cst200_ui8 = spirv.Constant 200 : ui8
  %2 = spirv.Constant 200 : ui8
  // CHECK: %cst5_i64 = spirv.Constant 5 : i64
  %a = spirv.Constant 5
  // CHECK: %cst_f32 = spirv.Constant 5.000000e-01 : f32
  %3 = spirv.Constant 0.5 : f32
  // CHECK: %cst_vec_2xi16 = spirv.Constant dense<[1, 2]> : vector<2xi16>
  %4 = spirv.Constant dense<[1, 2]> : vector<2xi16>
  // CHECK: %cst = spirv.Constant [1 : i32, 2 : i32] : !spirv.array<2 x i32>
  %5 = spirv.Constant [1 : i32, 2 : i32] : !spirv.array<2 x i32>
  // CHECK: %cst_0 = spirv.Constant dense<1.000000e+00> : tensor<2x2xf32> : !spirv.array<2 x
  // CHECK-SAME: !spirv.array<2 x f32>>
  %6 = spirv.Constant dense<1.0> : tensor<2x2xf32> : !spirv.array<2 x !spirv.array<2 x f32>>
  return
}

// CHECK-LABEL: func.func @memory
func.func @memory(%shared: !spirv.ptr<f32, Workgroup>, %block: !spirv.ptr<i32, StorageBuffer>, %v: vector<4xi32>, %i: i32) {
  // CHECK: %cst_f32 = spirv.Constant 0.000000e+00 : f32
  %zero = spirv.Constant 0.0 : f32
  // CHECK: %0 = spirv.Variable init(%cst_f32) {note} : !spirv.ptr<f32, Function>
  %0 = spirv.Variable init(%zero) {note} : !spirv.ptr<f32, Function>
  // CHECK: %1 = spirv.Variable : !spirv.ptr<!spirv.struct<(f32, !spirv.array<2 x i8>)>, Function>
  %a = spirv.Variable : !spirv.ptr<!spirv.struct<(f32, !spirv.array<2 x i8>)>, Function>
  // CHECK: %2 = spirv.Load "Function" %0 {note} : f32
  %1 = spirv.Load "Function" %0 {note} : f32
  // CHECK: %3 = spirv.Load "Workgroup" %arg0 ["Volatile|Aligned", 4] : f32
  %2 = spirv.Load "Workgroup" %shared ["Volatile|Aligned", 4] : f32
  // CHECK: spirv.Store "Function" %0, %2 ["None"] : f32
  spirv.Store "Function" %0, %1 ["None"] : f32
  // CHECK: spirv.CopyMemory "Function" %0, "Workgroup" %arg0, : f32
  spirv.CopyMemory "Function" %0, "Workgroup" %shared : f32
  // CHECK: spirv.CopyMemory "Function" %0, "Workgroup" %arg0 ["Aligned", 8], ["Aligned", 8] {note}
  // CHECK-SAME: : f32
  spirv.CopyMemory "Function" %0, "Workgroup" %shared ["Aligned", 8] : f32 {note}
  // CHECK: spirv.CopyMemory "Function" %0, "Workgroup" %arg0 ["Volatile"], ["Aligned", 4] : f32
  spirv.CopyMemory "Function" %0, "Workgroup" %shared ["Volatile"], ["Aligned", 4] : f32
  // CHECK: %4 = spirv.AtomicIAdd <Device> <None> %arg1, %arg3 : !spirv.ptr<i32, StorageBuffer>
  %3 = spirv.AtomicIAdd <Device> <None> %block, %i : !spirv.ptr<i32, StorageBuffer>
  return
}

// CHECK-LABEL: func.func @values
func.func @values(%m: !spirv.struct<(i8, !spirv.matrix<3 x vector<4xf32>>)>, %i: i32, %h: f16, %image: !spirv.image<f32, Dim2D, NoDepth, NonArrayed, SingleSampled, NeedSampler, Rgba8>, %at: vector<2xsi32>, %sampled: !spirv.sampled_image<!spirv.image<f32, Dim1D, NoDepth, NonArrayed, SingleSampled, NeedSampler, Rgba8>>) {
  // CHECK: %0 = spirv.CompositeExtract %arg0[1 : i32, 2 : i32, 3 : i32] : !spirv.struct<(i8,
  // CHECK-SAME: !spirv.matrix<3 x vector<4xf32>>)>
  %0 = spirv.CompositeExtract %m[1 : i32, 2 : i32, 3 : i32] : !spirv.struct<(i8, !spirv.matrix<3 x vector<4xf32>>)>
  // CHECK: %1 = spirv.CompositeInsert %0, %arg0[1 : i32, 0 : i32, 0 : i32] : f32 into
  // CHECK-SAME: !spirv.struct<(i8, !spirv.matrix<3 x vector<4xf32>>)>
  %1 = spirv.CompositeInsert %0, %m[1 : i32, 0 : i32, 0 : i32] : f32 into !spirv.struct<(i8, !spirv.matrix<3 x vector<4xf32>>)>
  // CHECK: %2 = spirv.CompositeConstruct %0, %0 : (f32, f32) -> !spirv.array<2 x f32>
  %pair = spirv.CompositeConstruct %0, %0 : (f32, f32) -> !spirv.array<2 x f32>
  // CHECK: %3 = spirv.CompositeExtract %2[1 : i32] : !spirv.array<2 x f32>
  %last = spirv.CompositeExtract %pair[1 : i32] : !spirv.array<2 x f32>
  // CHECK: %4 = spirv.GL.Fma %0, %0, %0 {note} : f32
  %2 = spirv.GL.Fma %0, %0, %0 {note} : f32
  // CHECK: %5 = spirv.GL.FClamp(%0, %arg2, %arg2) : (f32, f16, f16) -> f32
  %3 = spirv.GL.FClamp(%0, %h, %h) : (f32, f16, f16) -> f32
  // CHECK: %6 = spirv.IAddCarry %arg1, %arg1 : !spirv.struct<(i32, i32)>
  %4 = spirv.IAddCarry %i, %i : !spirv.struct<(i32, i32)>
  // CHECK: %7 = spirv.UMulExtended {note}%arg1, %arg1 : !spirv.struct<(i32, i32)>
  %5 = spirv.UMulExtended {note} %i, %i : !spirv.struct<(i32, i32)>
  // CHECK: %8 = spirv.ImageFetch %arg3, %arg4 : !spirv.image<f32, Dim2D, NoDepth, NonArrayed,
  // CHECK-SAME: SingleSampled, NeedSampler, Rgba8>, vector<2xsi32> -> vector<4xf32>
  %6 = spirv.ImageFetch %image, %at : !spirv.image<f32, Dim2D, NoDepth, NonArrayed, SingleSampled, NeedSampler, Rgba8>, vector<2xsi32> -> vector<4xf32>
  // CHECK: %9 = spirv.ImageSampleImplicitLod %arg5, %0 ["Bias"], %0 :
  // CHECK-SAME: !spirv.sampled_image<!spirv.image<f32, Dim1D, NoDepth, NonArrayed, SingleSampled,
  // CHECK-SAME: NeedSampler, Rgba8>>, f32, f32 -> vector<4xf32>
  %7 = spirv.ImageSampleImplicitLod %sampled, %0 ["Bias"], %0 : !spirv.sampled_image<!spirv.image<f32, Dim1D, NoDepth, NonArrayed, SingleSampled, NeedSampler, Rgba8>>, f32, f32 -> vector<4xf32>
  return
}

// CHECK: spirv.func @control(%arg0: i1, %arg1: i32, %arg2: f32) "None" {
spirv.func @control(%c: i1, %i: i32, %f: f32) "None" {
  // CHECK: %0 = spirv.mlir.selection control(Flatten) -> i32 {
  %0 = spirv.mlir.selection control(Flatten) -> i32 {
    // CHECK: spirv.BranchConditional %arg0 [5, 10], ^bb1, ^bb2(%arg1 : i32)
    spirv.BranchConditional %c [5, 10], ^then, ^merge(%i : i32)
  ^then:
    // CHECK: spirv.Branch ^bb2(%arg1 : i32)
    spirv.Branch ^merge(%i : i32)
  ^merge(%r: i32):
    // CHECK: spirv.mlir.merge %3 : i32
    spirv.mlir.merge %r : i32
  }
  // CHECK: spirv.mlir.loop {
  spirv.mlir.loop {
  }
  // CHECK: spirv.Switch %arg1 : i32, [
  spirv.Switch %i : i32, [
    // CHECK: default: ^bb1(%arg1, %arg2 : i32, f32),
    default: ^one(%i, %f : i32, f32),
    -1: ^none,
    // CHECK: 2: ^bb1(%0, %arg2 : i32, f32)
    2: ^one(%0, %f : i32, f32)
  // CHECK: ]
  ]
^one(%a: i32, %b: f32):
  // CHECK: spirv.Switch %1 : i32, [
  spirv.Switch %a : i32, [
    // CHECK: default: ^bb2]
    default: ^none
  ]
^none:
  spirv.Return
}

// CHECK-LABEL: func.func @lossy
func.func @lossy(%block: !spirv.ptr<i32, StorageBuffer>, %v: vector<4xi32>) {
  // CHECK: spirv.INTEL.SubgroupBlockWrite %arg0, %arg1 : vector<4xi32>
  spirv.INTEL.SubgroupBlockWrite "StorageBuffer" %block, %v : vector<4xi32>
  return
}

// CHECK-LABEL: @widest_literals
func.func @widest_literals(%a: i64) {
  spirv.Switch %a : i64, [
    default: ^end,
    // CHECK: 18446744073709551615: ^bb1,
    -1: ^end,
    // CHECK-NEXT: 9223372036854775808: ^bb1
    9223372036854775808: ^end
  ]
^end:
  return
}
