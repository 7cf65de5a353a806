// REQUIRES: mlir-td
// RUN: ir-roundtrip %s --allow-unregistered-dialect --split-input-file --verify-diagnostics

func.func @f() {
  // expected-error @below {{must specify exactly one operand for 0-D create_mask}}
  vector.create_mask : vector<i1>
  return
}

// -----
func.func @f(%n: index) {
  // expected-error @below {{must specify an operand for each result vector dimension}}
  vector.create_mask %n : vector<4x2xi1>
  return
}

// -----
func.func @f() {
  // expected-error @below {{array attr must have length 1 for 0-D vectors}}
  vector.constant_mask [] : vector<i1>
  return
}

// -----
func.func @f() {
  // expected-error @below {{mask dim size must be either 0 or 1 for 0-D vectors}}
  vector.constant_mask [2] : vector<i1>
  return
}

// -----
func.func @f() {
  // expected-error @below {{must specify array attr of size equal vector result rank}}
  vector.constant_mask [1] : vector<4x2xi1>
  return
}

// -----
func.func @f() {
  // expected-error @below {{array attr of size out of bounds of vector result dimension size}}
  vector.constant_mask [5] : vector<4xi1>
  return
}

// -----
func.func @f() {
  // expected-error @below {{only supports 'none set' or 'all set' scalable dimensions}}
  vector.constant_mask [2] : vector<[4]xi1>
  return
}

// -----
func.func @f() {
  // expected-error @below {{expected all mask dim sizes to be zeros, as a result of conjunction with zero mask dim}}
  vector.constant_mask [1, 0] : vector<4x2xi1>
  return
}

// -----
func.func @f(%v: vector<4xf32>, %m: vector<4xi1>) {
  // expected-error @below {{expects a result if passthru operand is provided}}
  vector.mask %m, %v { vector.yield } : vector<4xi1>
  return
}

// -----
func.func @f(%m: vector<4xi1>) {
  // expected-error @below {{expects only one operation to mask}}
  vector.mask %m {
    vector.vscale
    vector.vscale
  } : vector<4xi1>
  return
}

// -----
func.func @f(%m: vector<4xi1>) {
  // expected-error @below {{expects number of results to match mask region yielded values}}
  vector.mask %m { } : vector<4xi1> -> f32
  return
}

// -----
func.func @f(%v: vector<4xf32>, %m: vector<4xi1>) {
  // expected-error @below {{expects a MaskableOpInterface within the mask region}}
  vector.mask %m { arith.negf %v : vector<4xf32> } : vector<4xi1> -> vector<4xf32>
  return
}

// -----
func.func @f(%v: vector<4xf32>, %m: vector<4xi1>) {
  // expected-error @below {{expects number of results to match maskable operation number of results}}
  vector.mask %m {
    vector.reduction <add>, %v : vector<4xf32> into f32
    vector.yield
  } : vector<4xi1>
  return
}

// -----
func.func @f(%x: f32, %v: vector<4xf32>, %m: vector<4xi1>) {
  // expected-error @below {{expects all the results from the MaskableOpInterface to match all the values returned by the terminator}}
  vector.mask %m {
    vector.reduction <add>, %v : vector<4xf32> into f32
    vector.yield %x : f32
  } : vector<4xi1> -> f32
  return
}

// -----
func.func @f(%v: vector<4xf32>, %m: vector<4xi1>) {
  // expected-error @below {{expects result type to match maskable operation result type}}
  vector.mask %m { vector.reduction <add>, %v : vector<4xf32> into f32 } : vector<4xi1> -> i32
  return
}

// -----
func.func @f(%m: vector<4xi1>, %s: vector<[4]xf32>) {
  // expected-error @below {{expects a 'vector<[4]xi1>' mask for the maskable operation}}
  vector.mask %m { vector.reduction <add>, %s : vector<[4]xf32> into f32 } : vector<4xi1> -> f32
  return
}

// -----
func.func @f(%v: vector<4xf32>, %w: vector<2xf32>, %mm: vector<4x2xi1>, %M: vector<2x4xf32>) {
  // expected-error @below {{expects a 'vector<2x4xi1>' mask for the maskable operation}}
  vector.mask %mm { vector.contract {indexing_maps = [affine_map<(i, j) -> (i, j)>, affine_map<(i, j) -> (j)>, affine_map<(i, j) -> (i)>], iterator_types = ["parallel", "reduction"]} %M, %v, %w : vector<2x4xf32>, vector<4xf32> into vector<2xf32> } : vector<4x2xi1> -> vector<2xf32>
  return
}

// -----
func.func @f(%v: vector<4xf32>, %w: vector<2xf32>, %m: vector<4xi1>) {
  // expected-error @below {{expects a 'vector<4x2xi1>' mask for the maskable operation}}
  vector.mask %m { vector.outerproduct %v, %w : vector<4xf32>, vector<2xf32> } : vector<4xi1> -> vector<4x2xf32>
  return
}

// -----
func.func @f(%n: index, %B: memref<8x8xf32>, %m: vector<4xi1>, %M: vector<2x4xf32>) {
  // expected-error @below {{expects a 'vector<4x2xi1>' mask for the maskable operation}}
  vector.mask %m { vector.transfer_write %M, %B[%n, %n] {permutation_map = affine_map<(i, j) -> (j, i)>} : vector<2x4xf32>, memref<8x8xf32> } : vector<4xi1>
  return
}

// -----
func.func @f(%n: index, %A: memref<8xf32>, %v: vector<4xf32>, %vi: vector<4xi32>, %m: vector<4xi1>, %m2: vector<2xi1>) {
  // expected-error @below {{expects a 'vector<4xi1>' mask for the maskable operation}}
  vector.mask %m2 { vector.gather %A[%n] [%vi], %m, %v : memref<8xf32>, vector<4xi32>, vector<4xi1>, vector<4xf32> into vector<4xf32> } : vector<2xi1> -> vector<4xf32>
  return
}

// -----
func.func @f(%n: index, %A: memref<8xf32>, %v: vector<4xf32>, %vi: vector<4xi32>, %m: vector<4xi1>) {
  // expected-error @below {{doesn't expect a passthru argument for this maskable operation}}
  vector.mask %m, %v { vector.gather %A[%n] [%vi], %m, %v : memref<8xf32>, vector<4xi32>, vector<4xi1>, vector<4xf32> into vector<4xf32> } : vector<4xi1> -> vector<4xf32>
  return
}

// -----
func.func @f(%x: f32, %v: vector<4xf32>, %m: vector<4xi1>) {
  // expected-error @below {{doesn't expect a passthru argument for this maskable operation}}
  vector.mask %m, %x { vector.reduction <add>, %v : vector<4xf32> into f32 } : vector<4xi1> -> f32
  return
}
