// Invalid IR of the gpu dialect.
// REQUIRES: mlir-td
// RUN: ir-roundtrip %s --allow-unregistered-dialect --split-input-file --verify-diagnostics

// expected-error @below {{MMAMatrixType must have exactly two dimensions}}
func.func private @f(!gpu.mma_matrix<16xf16, "AOp">)

// -----

// expected-error @below {{MMAMatrixType elements must be SI8, UI8, I32, F16, F32, or F64}}
func.func private @f(!gpu.mma_matrix<4x4xi1, "AOp">)

// -----

// expected-error @below {{operand expected to be one of AOp, BOp or COp}}
func.func private @f(!gpu.mma_matrix<4x4xf16, "DOp">)

// -----

// expected-error @below {{the object index must be positive}}
"my.op"() {a = #gpu.select_object<-1>} : () -> ()

// -----

// expected-error @below {{the target attribute must be a GPU Target attribute}}
"my.op"() {a = #gpu.select_object<"x">} : () -> ()

// -----

// expected-error @below {{the target attribute must implement or promise the}}
"my.op"() {a = #gpu.object<1, "">} : () -> ()

// -----

// expected-error @below {{the kernel name can't be empty}}
"my.op"() {a = #gpu.kernel_metadata<"", () -> ()>} : () -> ()

// -----

// expected-error @below {{expected all kernels to be uniquely named}}
"my.op"() {a = #gpu.kernel_table<[#gpu.kernel_metadata<"a", () -> ()>,
                             #gpu.kernel_metadata<"a", () -> ()>]>} : () -> ()

// -----

func.func @f() {
  // expected-error @below {{needs to be named when marked 'async'}}
  gpu.wait async
  return
}

// -----

func.func @f(%n: index) {
  // expected-error @below {{incorrect number of dynamic sizes, has 1, expected 0}}
  %0 = gpu.alloc (%n) : memref<2xf32>
  return
}

// -----

func.func @f(%n: index) {
  // expected-error @below {{symbol operand count does not equal memref symbol count}}
  %0 = gpu.alloc ()[%n] : memref<2xf32>
  return
}

// -----

func.func @f(%a: memref<2xf32>, %b: memref<3xf32>) {
  // expected-error @below {{arguments have incompatible shape}}
  gpu.memcpy %a, %b : memref<2xf32>, memref<3xf32>
  return
}

// -----

func.func @f(%a: memref<2xf32>, %b: memref<2xi8>) {
  // expected-error @below {{arguments have incompatible element type}}
  gpu.memcpy %a, %b : memref<2xf32>, memref<2xi8>
  return
}

// -----

func.func @f() {
  // expected-error @below {{address space must be address_space<workgroup>}}
  %0 = gpu.dynamic_shared_memory : memref<?xi8>
  return
}

// -----

func.func @f(%x: f32) {
  // expected-error @below {{`xor` reduction operation is not compatible with type 'f32'}}
  %0 = gpu.all_reduce xor %x {} : (f32) -> f32
  return
}

// -----

func.func @f(%x: f32) {
  // expected-error @below {{expected either an op attribute or a non-empty body}}
  %0 = gpu.all_reduce %x {} : (f32) -> f32
  return
}

// -----

func.func @f(%x: i32) {
  // expected-error @below {{`minnumf` reduction operation is not compatible with type 'i32'}}
  %0 = gpu.subgroup_reduce minnumf %x : (i32) -> i32
  return
}

// -----

func.func @f(%x: i32) {
  // expected-error @below {{cluster size 3 is not a power of two}}
  %0 = gpu.subgroup_reduce add %x cluster(size = 3) : (i32) -> i32
  return
}

// -----

func.func @f(%x: i32) {
  // expected-error @below {{offset must be in the range [0, 8)}}
  %0:2 = gpu.rotate %x, 8, 8 : i32
  return
}

// -----

func.func @f(%x: i32) {
  // expected-error @below {{lane must be specified for `specific_lane` broadcast}}
  %0 = gpu.subgroup_broadcast %x, specific_lane : i32
  return
}

// -----

!a = !gpu.mma_matrix<4x4xf16, "AOp">
!b = !gpu.mma_matrix<8x4xf16, "BOp">
!c = !gpu.mma_matrix<4x4xf16, "COp">
func.func @f(%a: !a, %b: !b, %c: !c) {
  // expected-error @below {{operand shapes do not satisfy matmul constraints}}
  %0 = gpu.subgroup_mma_compute %a, %b, %c : !a, !b -> !c
  return
}

// -----

func.func @f(%m: memref<4xf16, strided<[2]>>, %i: index) {
  // expected-error @below {{expected source memref most minor dim must have unit stride}}
  %0 = gpu.subgroup_mma_load_matrix %m[%i] {leadDimension = 4 : index}
      : memref<4xf16, strided<[2]>> -> !gpu.mma_matrix<4x4xf16, "AOp">
  return
}

// -----

func.func @f(%i: index, %v: vector<2xf32>) {
  // expected-error @below {{incompatible distribution dimensions from 'vector<32xf32>' to}}
  gpu.warp_execute_on_lane_0(%i)[32] args(%v : vector<2xf32>) {
  ^bb0(%w: vector<32xf32>):
  }
  return
}

// -----

func.func @f(%n: index) {
  // expected-error @below {{expected memref type in attribution}}
  gpu.launch blocks(%a, %b, %c) in (%d = %n, %e = %n, %f = %n)
      threads(%g, %h, %i) in (%j = %n, %k = %n, %l = %n) workgroup(%w: f32) {
    gpu.terminator
  }
  return
}

// -----

func.func @f(%n: index) {
  // expected-note @below {{in 'gpu.launch' body region}}
  gpu.launch blocks(%a, %b, %c) in (%d = %n, %e = %n, %f = %n)
      threads(%g, %h, %i) in (%j = %n, %k = %n, %l = %n) {
    // expected-error @below {{expected 'gpu.terminator' or a terminator with successors}}
    gpu.yield
  }
  return
}

// -----

gpu.module @m {
  // expected-error @below {{expected void return type for kernel function}}
  gpu.func @k() -> f32 kernel {
    gpu.return
  }
}

// -----

gpu.module @m {
  gpu.func @k(%x: f32) -> i32 {
    // expected-error @below {{unexpected type `'f32'' for operand #0}}
    gpu.return %x : f32
  }
}

// -----

gpu.module @m {
  // expected-error @below {{expected memory space private in attribution}}
  gpu.func @k() private(%p: memref<1xf32, #gpu.address_space<global>>) {
    gpu.return
  }
}

// -----

module {
  func.func @f(%n: index) {
    // expected-error @below {{expected the closest surrounding module to have the}}
    gpu.launch_func @m::@k blocks in (%n, %n, %n) threads in (%n, %n, %n)
    return
  }
}

// -----

module attributes {gpu.container_module} {
  func.func @f(%n: index) {
    // expected-error @below {{kernel container 'm' is undefined}}
    gpu.launch_func @m::@k blocks in (%n, %n, %n) threads in (%n, %n, %n)
    return
  }
}

// -----

module attributes {gpu.container_module} {
  gpu.module @m {
    gpu.func @k() kernel { gpu.return }
  }
  func.func @f(%n: index) {
    // expected-error @below {{kernel function '@m::@q' is undefined}}
    gpu.launch_func @m::@q blocks in (%n, %n, %n) threads in (%n, %n, %n)
    return
  }
}

// -----

module attributes {gpu.container_module} {
  gpu.module @m {
    gpu.func @k() { gpu.return }
  }
  func.func @f(%n: index) {
    // expected-error @below {{kernel function is missing the 'gpu.kernel' attribute}}
    gpu.launch_func @m::@k blocks in (%n, %n, %n) threads in (%n, %n, %n)
    return
  }
}

// -----

module attributes {gpu.container_module} {
  gpu.module @m {
    gpu.func @k(%x: f32) kernel { gpu.return }
  }
  func.func @f(%n: index) {
    // expected-error @below {{type of function argument 0 does not match}}
    gpu.launch_func @m::@k blocks in (%n, %n, %n) threads in (%n, %n, %n) args(%n : index)
    return
  }
}

// -----

// expected-error @below {{gpu.known_grid_size must contain exactly 3 elements}}
func.func private @f() attributes {gpu.known_grid_size = array<i32: 1>}

// -----

// expected-error @below {{The optimization level must be a number between 0 and 3.}}
gpu.module @m [#nvvm.target<O = 4>] {}

// -----

// expected-error @below {{The target chip cannot be empty.}}
gpu.module @m [#nvvm.target<chip = "">] {}

// -----

// expected-error @below {{The target triple cannot be empty.}}
gpu.module @m [#nvvm.target<triple = "">] {}
