// REQUIRES: mlir-td
// RUN: ir-roundtrip %s --allow-unregistered-dialect --split-input-file --verify-diagnostics

// expected-error @below {{expected array length greater than 0}}
func.func private @f(!spirv.array<0 x f32>)

// -----
// expected-error @below {{cannot use 'index' to compose SPIR-V types}}
func.func private @f(!spirv.array<2 x index>)

// -----
// expected-error @below {{ArrayStride must be greater than zero}}
func.func private @f(!spirv.rtarray<f32, stride=0>)

// -----
// expected-error @below {{only 1/8/16/32/64-bit integer type allowed but found 'i3'}}
func.func private @f(!spirv.ptr<i3, Uniform>)

// -----
// expected-error @below {{matrix is expected to have 2, 3, or 4 columns}}
func.func private @f(!spirv.matrix<5 x vector<2xf32>>)

// -----
// expected-error @below {{arm.tensor shape dimensions must be either fully dynamic or completed}}
func.func private @f(!spirv.arm.tensor<2x?xi8>)

// -----
// expected-error @below {{offset specification must be given for all members}}
func.func private @f(!spirv.struct<(f32 [0], i32)>)

// -----
// expected-error @below {{recursive struct reference not nested in struct definition}}
func.func private @f(!spirv.struct<a>)

// -----
// expected-error @below {{identifier already used for an enclosing struct}}
func.func private @f(!spirv.struct<a, (!spirv.ptr<!spirv.struct<a, (f32)>, Uniform>)>)

// -----
spirv.module Logical GLSL450 {
  // expected-error @below {{function 'absent' not found in 'spirv.module'}}
  spirv.EntryPoint "GLCompute" @absent
}

// -----
spirv.module Logical GLSL450 {
  // expected-error @below {{storage class cannot be 'Function'}}
  spirv.GlobalVariable @g : !spirv.ptr<f32, Function>
}

// -----
spirv.func @f(%a: i8) -> i32 "None" {
  // expected-error @below {{return value's type ('i8') mismatch with function's result type}}
  spirv.ReturnValue %a : i8
}

// -----
spirv.func @f(%a: i8) "None" {
  // expected-error @below {{has incorrect number of operands for callee: expected 1, but}}
  spirv.FunctionCall @f() : () -> ()
  spirv.Return
}

// -----
spirv.func @f() "None" {
  // expected-error @below {{expected spirv.GlobalVariable symbol}}
  %0 = spirv.mlir.addressof @absent : !spirv.ptr<f32, Input>
  spirv.Return
}

// -----
spirv.func @f(%p: !spirv.ptr<f32, Input>) "None" {
  // expected-error @below {{mismatch in result type and pointer type}}
  %0 = "spirv.Load"(%p) : (!spirv.ptr<f32, Input>) -> i32
  spirv.Return
}

// -----
spirv.func @f(%p: !spirv.ptr<!spirv.rtarray<f32>, Input>, %i: i32) "None" {
  // expected-error @below {{invalid result type: expected '!spirv.ptr<f32, Input>', but provided}}
  %0 = spirv.AccessChain %p[%i] : !spirv.ptr<!spirv.rtarray<f32>, Input>, i32
      -> !spirv.ptr<i32, Input>
  spirv.Return
}

// -----
spirv.func @f(%v: vector<2xf32>, %i: i32) "None" {
  // expected-error @below {{object operand type should be 'f32', but found 'i32'}}
  %0 = spirv.CompositeInsert %i, %v[0 : i32] : i32 into vector<2xf32>
  spirv.Return
}

// -----
spirv.func @f(%a: i8) "None" {
  // expected-error @below {{mismatch in result type bitwidth 32 and operand type bitwidth 8}}
  %0 = spirv.Bitcast %a : i8 to f32
  spirv.Return
}

// -----
spirv.func @f(%a: i8) "None" {
  // expected-error @below {{branch has 1 operands for successor #0, but target block has 0}}
  spirv.Branch ^next(%a : i8)
  ^next:
  spirv.Return
}

// -----
spirv.func @f(%a: i32) "None" {
  // expected-error @below {{branch has 1 operands for successor #1, but target block has 0}}
  spirv.Switch %a : i32, [default: ^none, 1: ^none(%a : i32)]
  ^none:
  spirv.Return
}

// -----
spirv.func @f() "None" {
  // expected-error @below {{expected at most one of these four memory constraints to be set:}}
  spirv.MemoryBarrier <Device>, <Acquire|Release>
  spirv.Return
}

// -----
%0 = spirv.Undef : i32
// expected-error @below {{failed to verify that op must appear in a function-like op's block}}
spirv.Return

// -----
func.func @f(%m: !spirv.matrix<2 x vector<3xf32>>) {
  // expected-error @below {{input matrix rows count must be equal to output matrix columns count}}
  %0 = spirv.Transpose %m : !spirv.matrix<2 x vector<3xf32>> -> !spirv.matrix<2 x vector<3xf32>>
  return
}

// -----

func.func @f(%i: i32) {
  // expected-error @below {{has 1 case destinations, but 'case_operand_segments' has only 0 sizes}}
  "spirv.Switch"(%i)[^end, ^end] <{case_operand_segments = array<i32>,
      literals = dense<1> : vector<1xi32>, operandSegmentSizes = array<i32: 1, 0, 0>}> : (i32) -> ()
^end:
  return
}

// -----

spirv.module Logical GLSL450 {
  spirv.GlobalVariable @a : !spirv.ptr<f32, Private>
  // expected-error @below {{initializer must be result of a spirv.SpecConstant}}
  spirv.GlobalVariable @b initializer(@a) : !spirv.ptr<f32, Private>
}

// -----

func.func @f(%a: f16) {
  // expected-error @below {{expected the different bit widths for operand type and result type}}
  %0 = spirv.FConvert %a : f16 to bf16
  return
}

// -----

// expected-error @below {{unknown SPIR-V type: pointer}}
func.func private @f(!spirv.pointer<f32, Function>)

// -----

// expected-error @below {{unknown SPIR-V attribute kind: storage}}
module attributes {t.a = #spirv.storage<Function>} {}
