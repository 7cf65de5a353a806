// What the verifiers of the nvgpu dialect refuse.
// REQUIRES: mlir-td
// RUN: ir-roundtrip %s --allow-unregistered-dialect --split-input-file --verify-diagnostics

func.func @f(%m: memref<8xf32>, %i: index) {
  // expected-error @below {{destination memref must have a memory space attribute of IntegerAttr(3) or gpu::AddressSpaceAttr(Workgroup)}}
  %0 = nvgpu.device_async_copy %m[%i], %m[%i], 4 : memref<8xf32> to memref<8xf32>
  return
}

// -----

func.func @f(%m: memref<8xf32>, %l: memref<8x8xf32, 3>, %i: index) {
  // expected-error @below {{expected 2 destination indices, got 1}}
  %0 = nvgpu.device_async_copy %m[%i], %l[%i], 4 : memref<8xf32> to memref<8x8xf32, 3>
  return
}

// -----

func.func @f(%m: memref<8xf32, strided<[2]>>, %l: memref<8xf32, 3>, %i: index) {
  // expected-error @below {{source memref most minor dim must have unit stride}}
  %0 = nvgpu.device_async_copy %m[%i], %l[%i], 4 : memref<8xf32, strided<[2]>> to memref<8xf32, 3>
  return
}

// -----

func.func @f(%m: memref<8xf16>, %i: index) {
  // expected-error @below {{expected nvgpu.ldmatrix srcMemref must have a memory space attribute of IntegerAttr(3) or gpu::AddressSpaceAttr(Workgroup)}}
  %0 = nvgpu.ldmatrix %m[%i] {numTiles = 4 : i32, transpose = false} : memref<8xf16> -> vector<4x2xf16>
  return
}

// -----

func.func @f(%m: memref<8xf16, 3>, %i: index) {
  // expected-error @below {{expected vector register shape[1] = 2}}
  %0 = nvgpu.ldmatrix %m[%i] {numTiles = 4 : i32, transpose = false} : memref<8xf16, 3> -> vector<4x1xf16>
  return
}

// -----

func.func @f(%m: memref<8xf16, 3>, %i: index) {
  // expected-error @below {{expected vector register shape[0] and numTiles to match}}
  %0 = nvgpu.ldmatrix %m[%i] {numTiles = 2 : i32, transpose = false} : memref<8xf16, 3> -> vector<4x2xf16>
  return
}

// -----

func.func @f(%a: vector<4x2xf16>, %b: vector<2x2xf16>) {
  // expected-error @below {{expected 128 warp-wide matrix B elements}}
  %0 = nvgpu.mma.sync(%a, %a, %b) {mmaShape = [16, 8, 16]} : (vector<4x2xf16>, vector<4x2xf16>, vector<2x2xf16>) -> vector<2x2xf16>
  return
}

// -----

func.func @f(%a: vector<2x4xf16>, %b: vector<2x2xf16>) {
  // expected-error @below {{expected matrix A to be shaped (4 x 2)}}
  %0 = nvgpu.mma.sync(%a, %b, %b) {mmaShape = [16, 8, 16]} : (vector<2x4xf16>, vector<2x2xf16>, vector<2x2xf16>) -> vector<2x2xf16>
  return
}

// -----

func.func @f(%a: vector<4x2xf16>, %b: vector<2x2xf16>) {
  // expected-error @below {{expected tf32 tensor cores only for F32 operands}}
  %0 = nvgpu.mma.sync(%a, %b, %b) {mmaShape = [16, 8, 16], tf32Enabled} : (vector<4x2xf16>, vector<2x2xf16>, vector<2x2xf16>) -> vector<2x2xf16>
  return
}

// -----

func.func @f(%m: memref<64x64xf16, 3>, %d: !nvgpu.tensormap.descriptor<tensor = memref<64x64xf16, 3>, swizzle = none, l2promo = none, oob = zero, interleave = none>, %i: index) {
  // expected-error @below {{number of coordinates do not match with the rank of tensor descriptor map.}}
  nvgpu.tma.async.store %m to %d[%i] : memref<64x64xf16, 3> -> !nvgpu.tensormap.descriptor<tensor = memref<64x64xf16, 3>, swizzle = none, l2promo = none, oob = zero, interleave = none>
  return
}
