// What the verifiers of the amdgpu dialect refuse.
// REQUIRES: mlir-td
// RUN: ir-roundtrip %s --allow-unregistered-dialect --split-input-file --verify-diagnostics

func.func @f(%m: memref<4xf32, 3>, %i: i32) {
  // expected-error @below {{Buffer ops must operate on a memref in global memory}}
  %0 = amdgpu.raw_buffer_load %m[%i] : memref<4xf32, 3>, i32 -> f32
  return
}

// -----

func.func @f(%m: memref<4x4xf32>, %i: i32) {
  // expected-error @below {{Expected 2 indices to memref}}
  %0 = amdgpu.raw_buffer_load %m[%i] : memref<4x4xf32>, i32 -> f32
  return
}

// -----

func.func @f(%m: memref<8xf32>, %l: memref<8xf32, 3>, %i: index) {
  // expected-error @below {{Transfering type size must be 8, 16, 32, 96 or 128 bits}}
  amdgpu.gather_to_lds %m[%i], %l[%i] : vector<2xf32>, memref<8xf32>, memref<8xf32, 3>
  return
}

// -----

func.func @f(%m: memref<8xf32>, %i: index) {
  // expected-error @below {{destination memory address space must be Workgroup}}
  amdgpu.gather_to_lds %m[%i], %m[%i] : f32, memref<8xf32>, memref<8xf32>
  return
}

// -----

func.func @f(%m: memref<8xf16>, %i: index) {
  // expected-error @below {{source memory address space must be Workgroup}}
  %0 = amdgpu.transpose_load %m[%i] : memref<8xf16> -> vector<4xf16>
  return
}

// -----

func.func @f(%a: vector<4xf16>, %c: vector<4xf32>) {
  // expected-error @below {{expected 8 source values for this operation but got 4}}
  %0 = amdgpu.mfma 16x16x32 %a * %a + %c blgp = none : vector<4xf16>, vector<4xf16>, vector<4xf32>
  return
}

// -----

func.func @f(%a: vector<4xf16>, %c: vector<16xf32>) {
  // expected-error @below {{expected 4 result values for this operation but got 16}}
  %0 = amdgpu.mfma 16x16x16 %a * %a + %c blgp = none : vector<4xf16>, vector<4xf16>, vector<16xf32>
  return
}

// -----

func.func @f(%a: vector<8xf16>, %c: vector<8xi32>) {
  // expected-error @below {{expected int sources with int destination}}
  %0 = amdgpu.wmma 16x16x16 %a * %a + %c : vector<8xf16>, vector<8xf16>, vector<8xi32>
  return
}

// -----

func.func @f(%a: vector<8xf16>, %b: vector<16xf16>, %c: vector<8xf32>) {
  // expected-error @below {{source vectors have different lengths: 'vector<8xf16>' vs. 'vector<16xf16>'}}
  %0 = amdgpu.wmma 16x16x16 %a * %b + %c : vector<8xf16>, vector<16xf16>, vector<8xf32>
  return
}

// -----

func.func @f(%a: f32) {
  // expected-error @below {{row_length attribute must either be 16 or 32.}}
  %0 = amdgpu.permlane_swap %a 8 : f32
  return
}
