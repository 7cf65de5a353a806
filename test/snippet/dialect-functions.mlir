// The functions that the syntax files of MLIR's dialects give to their own predicates.
// REQUIRES: mlir-td
// RUN: echo "--dialect=mlir/Dialect/EmitC/IR/EmitC.td" > %t.flags
// RUN: echo "--dialect=mlir/Dialect/LLVMIR/LLVMOps.td" >> %t.flags
// RUN: echo "--dialect=mlir/Dialect/PDLInterp/IR/PDLInterpOps.td" >> %t.flags
// RUN: echo "--dialect=mlir/Dialect/SMT/IR/SMT.td" >> %t.flags
// RUN: echo "--dialect=mlir/Dialect/SPIRV/IR/SPIRVOps.td" >> %t.flags
// RUN: echo "--dialect=mlir/Dialect/SparseTensor/IR/SparseTensorOps.td" >> %t.flags
// RUN: echo "--dialect=mlir/Dialect/Tosa/IR/TosaOps.td" >> %t.flags
// RUN: ir-roundtrip @%t.flags %s --split-input-file --verify-diagnostics | FileCheck %s

// CHECK-LABEL: func @fine
func.func @fine(%flags: vector<2xi1>, %value: !pdl.value, %x: vector<2xf32>) {
  // CHECK: emitc.literal "a" : tuple<!emitc.ptr<!emitc.size_t>, tensor<2xf32>>
  %0 = emitc.literal "a" : tuple<!emitc.ptr<!emitc.size_t>, tensor<2xf32>>
  // CHECK: llvm.fneg %{{.*}} : vector<2xf32>
  %1 = llvm.fneg %x : vector<2xf32>
  // CHECK: pdl_interp.get_value_type of %{{.*}} : !pdl.type
  %2 = pdl_interp.get_value_type of %value : !pdl.type
  %3 = spirv.IsNan %x : vector<2xf32>
  // CHECK: spirv.LogicalAnd
  %4 = spirv.LogicalAnd %3, %flags : vector<2xi1>
  return
}

// -----

// expected-error @+1 {{must be type supported by EmitC, but got 'tuple<i8, !emitc.ptr<i3>>'}}
%0 = emitc.literal "a" : tuple<i8, !emitc.ptr<i3>>

// -----

// expected-error @+1 {{must be type supported by EmitC, but got 'tensor<?xi8>'}}
%0 = emitc.literal "a" : tensor<?xi8>

// -----

// expected-error @+1 {{must be LLVM dialect-compatible type, but got 'index'}}
%0 = llvm.mlir.undef : index

// -----

// expected-error @+1 {{must be any SMT value type, but got 'i1'}}
%0 = "smt.declare_fun"() : () -> i1

// -----

func.func @dense(%t: tensor<2xf32>) {
  // expected-error @+1 {{must be sparse tensor of any type values, but got 'tensor<2xf32>'}}
  %0 = sparse_tensor.number_of_entries %t : tensor<2xf32>
  return
}

// -----

// expected-error @+1 {{result #0 must be Shape with static rank and Index element type}}
%0 = "tosa.const_shape"() <{values = dense<1> : tensor<1xindex>}> : () -> i1
