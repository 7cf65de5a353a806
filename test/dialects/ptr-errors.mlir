// What the verifiers of the ptr dialect refuse.
// REQUIRES: mlir-td
// RUN: ir-roundtrip %s --allow-unregistered-dialect --split-input-file --verify-diagnostics

func.func @f(%p: !ptr.ptr<#ptr.generic_space>) {
  // expected-error @below {{alignment must be a power of 2}}
  %0 = ptr.load %p alignment = 3 : !ptr.ptr<#ptr.generic_space> -> f32
  return
}

// -----

func.func @f(%p: !ptr.ptr<#ptr.generic_space>) {
  // expected-error @below {{alignment must be positive}}
  %0 = ptr.load %p alignment = -4 : !ptr.ptr<#ptr.generic_space> -> f32
  return
}

// -----

func.func @f(%m: memref<4xf32>) {
  // expected-error @below {{expected the input and output to have the same memory space}}
  %0 = ptr.to_ptr %m : memref<4xf32> -> !ptr.ptr<#ptr.generic_space>
  return
}

// -----

// expected-error @below {{abi entry must be divisible by 8}}
module attributes {a.a = #ptr.spec<size = 64, abi = 12, preferred = 64>} {}

// -----

// expected-error @below {{preferred alignment is expected to be at least as large as ABI alignment}}
module attributes {a.a = #ptr.spec<size = 64, abi = 64, preferred = 32>} {}
