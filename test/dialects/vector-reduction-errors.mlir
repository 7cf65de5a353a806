// REQUIRES: mlir-td
// RUN: ir-roundtrip %s --allow-unregistered-dialect --split-input-file --verify-diagnostics

func.func @f(%M: vector<2x4xf32>) {
  // expected-error @below {{unsupported reduction rank: 2}}
  vector.reduction <add>, %M : vector<2x4xf32> into f32
  return
}

// -----
func.func @f(%v: vector<4xf32>) {
  // expected-error @below {{unsupported reduction type ''f32'' for kind 'xor'}}
  vector.reduction <xor>, %v : vector<4xf32> into f32
  return
}

// -----
func.func @f(%v: vector<4xf32>, %M: vector<2x4xf32>) {
  // expected-error @below {{destination type 'vector<4xf32>' is incompatible with source type 'vector<2x4xf32>'}}
  vector.multi_reduction <add>, %M, %v [1] : vector<2x4xf32> to vector<4xf32>
  return
}

// -----
func.func @f(%w: vector<2xf32>, %M: vector<2x4xf32>) {
  // expected-error @below {{reduction dimension 2 has to be less than 2}}
  vector.scan <add>, %M, %w {reduction_dim = 2, inclusive = true} : vector<2x4xf32>, vector<2xf32>
  return
}

// -----
func.func @f(%M: vector<2x4xf32>, %Q: vector<2x2xf32>) {
  // expected-error @below {{initial value rank 2 has to be equal to 1}}
  vector.scan <add>, %M, %Q {reduction_dim = 1, inclusive = true} : vector<2x4xf32>, vector<2x2xf32>
  return
}

// -----
func.func @f(%w: vector<2xf32>, %M: vector<2x4xf32>) {
  // expected-error @below {{incompatible input/initial value shapes}}
  vector.scan <add>, %M, %w {reduction_dim = 0, inclusive = true} : vector<2x4xf32>, vector<2xf32>
  return
}

// -----
func.func @f(%w: vector<2xf32>, %M: vector<2x4xf32>) {
  // expected-error @below {{unsupported reduction type 'f32' for kind 'or'}}
  vector.scan <or>, %M, %w {reduction_dim = 1, inclusive = true} : vector<2x4xf32>, vector<2xf32>
  return
}

// -----
func.func @f(%x: f32, %v: vector<4xf32>) {
  // expected-error @below {{expected "iterator_types" array attribute}}
  vector.contract {} %v, %v, %x : vector<4xf32>, vector<4xf32> into f32
  return
}

// -----
func.func @f(%x: f32, %v: vector<4xf32>) {
  // expected-error @below {{unexpected iterator_type (window)}}
  vector.contract {iterator_types = ["window"]} %v, %v, %x : vector<4xf32>, vector<4xf32> into f32
  return
}

// -----
func.func @f(%x: f32, %v: vector<4xf32>, %m: vector<4xi1>) {
  // expected-error @below {{expected zero or exactly 2 vector mask operands}}
  vector.contract {indexing_maps = [affine_map<(i) -> (i)>, affine_map<(i) -> (i)>, affine_map<(i) -> ()>], iterator_types = ["reduction"]} %v, %v, %x, %m : vector<4xf32>, vector<4xf32> into f32
  return
}

// -----
func.func @f(%x: f32, %v: vector<4xf32>, %m: vector<4xi1>) {
  // expected-error @below {{expected 3 operands, but found 5}}
  vector.contract {indexing_maps = [affine_map<(i) -> (i)>, affine_map<(i) -> (i)>, affine_map<(i) -> ()>], iterator_types = ["reduction"]} %v, %v, %x, %m, %m : vector<4xf32>, vector<4xf32> into f32
  return
}

// -----
func.func @f(%k: i32, %vs: vector<4xsi32>) {
  // expected-error @below {{only supports signless integer types}}
  vector.contract {indexing_maps = [affine_map<(i) -> (i)>, affine_map<(i) -> (i)>, affine_map<(i) -> ()>], iterator_types = ["reduction"]} %vs, %vs, %k : vector<4xsi32>, vector<4xsi32> into i32
  return
}

// -----
func.func @f(%x: f32, %v: vector<4xf32>) {
  // expected-error @below {{expected an indexing map for each vector operand}}
  vector.contract {indexing_maps = [], iterator_types = ["reduction"]} %v, %v, %x : vector<4xf32>, vector<4xf32> into f32
  return
}

// -----
func.func @f(%x: f32, %v: vector<4xf32>) {
  // expected-error @below {{expected indexing map 0 to have no symbols}}
  vector.contract {indexing_maps = [affine_map<(i)[s] -> (i)>, affine_map<(i) -> (i)>, affine_map<(i) -> ()>], iterator_types = ["reduction"]} %v, %v, %x : vector<4xf32>, vector<4xf32> into f32
  return
}

// -----
func.func @f(%x: f32, %v: vector<4xf32>) {
  // expected-error @below {{expected indexing map 0 to have 0 number of inputs}}
  vector.contract {indexing_maps = [affine_map<(i) -> (i)>, affine_map<(i) -> (i)>, affine_map<(i) -> ()>], iterator_types = []} %v, %v, %x : vector<4xf32>, vector<4xf32> into f32
  return
}

// -----
func.func @f(%v: vector<4xf32>) {
  // expected-error @below {{expected indexing map 2 to have 1 number of outputs}}
  vector.contract {indexing_maps = [affine_map<(i) -> (i)>, affine_map<(i) -> (i)>, affine_map<(i) -> ()>], iterator_types = ["reduction"]} %v, %v, %v : vector<4xf32>, vector<4xf32> into vector<4xf32>
  return
}

// -----
func.func @f(%x: f32, %v: vector<4xf32>) {
  // expected-error @below {{expected indexing map 1 to be a projected permutation of its inputs}}
  vector.contract {indexing_maps = [affine_map<(i) -> (i)>, affine_map<(i) -> (0)>, affine_map<(i) -> ()>], iterator_types = ["reduction"]} %v, %v, %x : vector<4xf32>, vector<4xf32> into f32
  return
}

// -----
func.func @f(%x: f32, %v: vector<4xf32>) {
  // expected-error @below {{expected at least one contracting dimension pair}}
  vector.contract {indexing_maps = [affine_map<(i) -> (i)>, affine_map<(i) -> (i)>, affine_map<(i) -> ()>], iterator_types = ["parallel"]} %v, %v, %x : vector<4xf32>, vector<4xf32> into f32
  return
}

// -----
func.func @f(%x: f32, %v: vector<4xf32>, %w: vector<2xf32>) {
  // expected-error @below {{invalid contracting dimension map}}
  vector.contract {indexing_maps = [affine_map<(i) -> (i)>, affine_map<(i) -> (i)>, affine_map<(i) -> ()>], iterator_types = ["reduction"]} %v, %w, %x : vector<4xf32>, vector<2xf32> into f32
  return
}

// -----
func.func @f(%w: vector<2xf32>, %N: vector<4x2xf32>, %Q: vector<2x2xf32>) {
  // expected-error @below {{invalid batch dimension map}}
  vector.contract {indexing_maps = [affine_map<(i, j) -> (i, j)>, affine_map<(i, j) -> (i, j)>, affine_map<(i, j) -> (i)>], iterator_types = ["parallel", "reduction"]} %N, %Q, %w : vector<4x2xf32>, vector<2x2xf32> into vector<2xf32>
  return
}

// -----
func.func @f(%v: vector<4xf32>) {
  // expected-error @below {{invalid accumulator/result vector shape}}
  vector.contract {indexing_maps = [affine_map<(i) -> (i)>, affine_map<(i) -> (i)>, affine_map<(i) -> (i)>], iterator_types = ["reduction"]} %v, %v, %v : vector<4xf32>, vector<4xf32> into vector<4xf32>
  return
}

// -----
func.func @f(%v: vector<4xf32>, %M: vector<2x4xf32>) {
  // expected-error @below {{invalid accumulator/result vector shape, expected: 'vector<2xf32>'}}
  vector.contract {indexing_maps = [affine_map<(i, j) -> (i, j)>, affine_map<(i, j) -> (j)>, affine_map<(i, j) -> (i)>], iterator_types = ["parallel", "reduction"]} %M, %v, %v : vector<2x4xf32>, vector<4xf32> into vector<4xf32>
  return
}

// -----
func.func @f(%x: f32, %v: vector<4xf32>) {
  // expected-error @below {{unsupported contraction type}}
  vector.contract {indexing_maps = [affine_map<(i) -> (i)>, affine_map<(i) -> (i)>, affine_map<(i) -> ()>], iterator_types = ["reduction"], kind = #vector.kind<and>} %v, %v, %x : vector<4xf32>, vector<4xf32> into f32
  return
}

// -----
func.func @f(%v: vector<4xf32>) {
  // expected-error @below {{expected at least 2 operands}}
  vector.outerproduct %v : vector<4xf32>, vector<4xf32>
  return
}

// -----
func.func @f(%x: f32, %v: vector<4xf32>) {
  // expected-error @below {{expected vector type for operand #1}}
  vector.outerproduct %x, %v : f32, vector<4xf32>
  return
}

// -----
func.func @f(%v: vector<4xf32>, %M: vector<2x4xf32>) {
  // expected-error @below {{expected 1-d vector for operand #2}}
  vector.outerproduct %v, %M : vector<4xf32>, vector<2x4xf32>
  return
}

// -----
func.func @f(%v: vector<4xf32>, %s: vector<[4]xf32>) {
  // expected-error @below {{expected either both or only #2 operand dim to be scalable}}
  vector.outerproduct %s, %v : vector<[4]xf32>, vector<4xf32>
  return
}

// -----
func.func @f(%x: f32, %v: vector<4xf32>) {
  // expected-error @below {{unsupported outerproduct type}}
  vector.outerproduct %v, %x {kind = #vector.kind<or>} : vector<4xf32>, f32
  return
}

// -----
func.func @f(%v: vector<4xf32>) {
  // expected-error @below {{expected 2-d vector result}}
  "vector.outerproduct"(%v, %v) : (vector<4xf32>, vector<4xf32>) -> vector<4xf32>
  return
}

// -----
func.func @f(%v: vector<4xf32>, %w: vector<2xf32>) {
  // expected-error @below {{expected #2 operand dim to match result dim #2}}
  "vector.outerproduct"(%w, %v) : (vector<2xf32>, vector<4xf32>) -> vector<2x2xf32>
  return
}

// -----
func.func @f(%x: f32, %v: vector<4xf32>, %w: vector<2xf32>) {
  // expected-error @below {{expected operand #3 of same type as result type}}
  "vector.outerproduct"(%v, %x, %w) : (vector<4xf32>, f32, vector<2xf32>) -> vector<4xf32>
  return
}

// -----
func.func @kind_of_the_wrong_class(%v: vector<2xi8>, %x: i8) {
  // expected-error @below {{expected 'kind' attribute of type CombiningKind}}
  vector.outerproduct %v, %x, %v {kind = 1} : vector<2xi8>, i8
  return
}
