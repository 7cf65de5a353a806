// REQUIRES: mlir-td
// RUN: ir-roundtrip %s --allow-unregistered-dialect --split-input-file --verify-diagnostics

func.func @f(%n: index) {
  // expected-error @below {{dimension or symbol index mismatch}}
  affine.apply affine_map<(d0) -> (d0)>()[%n]
  return
}

// -----
func.func @f(%n: index) {
  // expected-error @below {{invalid kind of attribute specified}}
  affine.apply 4(%n)
  return
}

// -----
func.func @f() {
  // expected-error @below {{operand count and affine map dimension and symbol count must match}}
  "affine.apply"() <{map = affine_map<(d0) -> (d0)>}> : () -> index
  return
}

// -----
func.func @f() {
  // expected-error @below {{mapping must produce one value}}
  "affine.apply"() <{map = affine_map<() -> (0, 1)>}> : () -> index
  return
}

// -----
func.func @f() {
  affine.for %i = 0 to 4 {
    // expected-error @below {{dimensional operand cannot be used as a symbol}}
    affine.apply affine_map<()[s0] -> (s0)>()[%i]
  }
  return
}

// -----
func.func @f(%n: index) {
  // expected-error @below {{operand count and affine map dimension and symbol count must match}}
  affine.min affine_map<(d0) -> (d0)>(%n, %n)
  return
}

// -----
func.func @f() {
  // expected-error @below {{affine map expect at least one result}}
  affine.max affine_map<() -> ()>()
  return
}

// -----
func.func @f(%n: index) {
  // expected-error @below {{should return an index for each basis element and up to one extra index}}
  affine.delinearize_index %n into (2, 3) : index
  return
}

// -----
func.func @f(%n: index) {
  // expected-error @below {{no basis element may be statically non-positive}}
  affine.delinearize_index %n into (2, 0) : index, index
  return
}

// -----
func.func @f(%n: index) {
  // expected-error @below {{mismatch between dynamic and static basis (kDynamic marker but no corresponding dynamic basis entry)}}
  "affine.delinearize_index"(%n, %n) <{static_basis = array<i64: 2>}> : (index, index) -> index
  return
}

// -----
func.func @f(%n: index) {
  // expected-error @below {{should be passed a basis element for each index except possibly the first}}
  affine.linearize_index [%n] by (2, 3) : index
  return
}

// -----
func.func @f() {
  // expected-error @below {{expected 'to' between bounds}}
  affine.for %i = 0 until 4 {}
  return
}

// -----
func.func @f(%n: index) {
  // expected-error @below {{expected only one loop bound operand}}
  affine.for %i = %n, %n to 4 {}
  return
}

// -----
func.func @f() {
  // expected-error @below {{expected valid affine map representation for loop bounds}}
  affine.for %i = "zero" to 4 {}
  return
}

// -----
func.func @f() {
  // expected-error @below {{lower loop bound affine map with multiple results requires 'max' prefix}}
  affine.for %i = affine_map<() -> (0, 1)>() to 4 {}
  return
}

// -----
func.func @f() {
  // expected-error @below {{upper loop bound affine map with multiple results requires 'min' prefix}}
  affine.for %i = 0 to affine_map<() -> (4, 5)>() {}
  return
}

// -----
func.func @f() {
  // expected-error @below {{dim operand count and affine map dim count must match}}
  affine.for %i = 0 to affine_map<(d0) -> (d0)>() {}
  return
}

// -----
func.func @f() {
  // expected-error @below {{symbol operand count and affine map symbol count must match}}
  affine.for %i = 0 to affine_map<()[s0] -> (s0)>() {}
  return
}

// -----
func.func @f() {
  // expected-error @below {{expected upper bound map to have at least one result}}
  affine.for %i = 0 to affine_map<() -> ()>() {}
  return
}

// -----
func.func @f() {
  // expected-error @below {{expected step to be representable as a positive signed integer}}
  affine.for %i = 0 to 4 step -1 {}
  return
}

// -----
func.func @f(%x: f32) {
  // expected-error @below {{mismatch between the number of loop-carried values and results}}
  affine.for %i = 0 to 4 iter_args(%a = %x) -> (f32, f32) {}
  return
}

// -----
func.func @f(%x: f32) {
  // expected-error @below {{parent of yield must have same number of results as the yield operands}}
  affine.for %i = 0 to 4 iter_args(%a = %x) -> f32 {}
  return
}

// -----
func.func @f(%x: f32) {
  affine.for %i = 0 to 4 iter_args(%a = %x) -> f32 {
    // expected-error @below {{types mismatch between yield op and its parent}}
    affine.yield %i : index
  }
  return
}

// -----
func.func @f() {
  // expected-error @below {{expected body to have a single index argument for the induction variable}}
  "affine.for"() <{lowerBoundMap = affine_map<() -> (0)>, upperBoundMap = affine_map<() -> (4)>, step = 1 : index, operandSegmentSizes = array<i32: 0, 0, 0>}> ({
  ^body(%i: i32):
    affine.yield
  }) : () -> ()
  return
}

// -----
func.func @f(%k: i32) {
  // expected-error @below {{0-th init and 0-th region iter_arg have different type: 'i32' != 'f32'}}
  "affine.for"(%k) <{lowerBoundMap = affine_map<() -> (0)>, upperBoundMap = affine_map<() -> (4)>, step = 1 : index, operandSegmentSizes = array<i32: 0, 0, 1>}> ({
  ^body(%i: index, %a: f32):
    affine.yield %a : f32
  }) : (i32) -> f32
  return
}

// -----
func.func @f() {
  // expected-error @below {{different number of inits and region iter_args: 0 != 1}}
  "affine.for"() <{lowerBoundMap = affine_map<() -> (0)>, upperBoundMap = affine_map<() -> (4)>, step = 1 : index, operandSegmentSizes = array<i32: 0, 0, 0>}> ({
  ^body(%i: index, %a: f32):
    affine.yield
  }) : () -> ()
  return
}

// -----
func.func @f(%x: f32) {
  // expected-error @below {{0-th init and 0-th region iter_arg have different type: 'f32' != 'i32'}}
  "affine.for"(%x) <{lowerBoundMap = affine_map<() -> (0)>, upperBoundMap = affine_map<() -> (4)>, step = 1 : index, operandSegmentSizes = array<i32: 0, 0, 1>}> ({
  ^body(%i: index, %a: i32):
    affine.yield %x : f32
  }) : (f32) -> f32
  return
}

// -----
func.func @f() {
  affine.for %i = 0 to 4 {
    // expected-error @below {{operand cannot be used as a symbol}}
    affine.for %j = 0 to %i {}
  }
  return
}

// -----
func.func @f(%n: index, %A: memref<8xf32>) {
  affine.for %i = 0 to 4 {
    %next = arith.addi %i, %n : index
    // expected-error @below {{operand cannot be used as a dimension id}}
    affine.load %A[%next] : memref<8xf32>
  }
  return
}

// -----
func.func @f() {
  affine.for %i = 0 to 4 {
    %buffer = memref.alloc(%i) : memref<?xf32>
    %c0 = arith.constant 0 : index
    %size = memref.dim %buffer, %c0 : memref<?xf32>
    // expected-error @below {{operand cannot be used as a symbol}}
    affine.for %j = 0 to %size {}
  }
  return
}

// -----
func.func @f(%n: index, %A: memref<8xf32>) {
  scf.for %i = %n to %n step %n {
    // expected-error @below {{operand cannot be used as a dimension id}}
    affine.load %A[%i] : memref<8xf32>
  }
  return
}

// -----
func.func @f(%n: index, %A: memref<8xf32>) {
  affine.for %i = 0 to 4 iter_args(%a = %n) -> index {
    // expected-error @below {{operand cannot be used as a dimension id}}
    affine.load %A[%a] : memref<8xf32>
    affine.yield %a : index
  }
  return
}

// -----
func.func @f() {
  // expected-error @below {{dim operand count and integer set dim count must match}}
  affine.if affine_set<(d0) : (d0 == 0)>() {}
  return
}

// -----
func.func @f() {
  // expected-error @below {{symbol operand count and integer set symbol count must match}}
  affine.if affine_set<()[s0] : (s0 == 0)>() {}
  return
}

// -----
func.func @f(%n: index, %x: f32) {
  // expected-error @below {{along control flow edge from parent to parent: region branch point has 0 operands, but region successor needs 1 inputs}}
  // expected-note @below {{region branch point}}
  affine.if affine_set<(d0) : (d0 == 0)>(%n) -> f32 {
    affine.yield %x : f32
  }
  return
}

// -----
func.func @f() {
  // expected-error @below {{operand count and condition integer set dimension and symbol count must match}}
  "affine.if"() <{condition = affine_set<(d0) : (d0 == 0)>}> ({
    affine.yield
  }, {}) : () -> ()
  return
}

// -----
func.func @f() {
  scf.execute_region {
    // expected-error @below {{only terminates affine.if/for/parallel regions}}
    affine.yield
  }
  return
}

// -----
func.func @f() {
  // expected-error @below {{the number of region arguments (1) and the number of map groups for lower (2) and upper bound (1), and the number of steps (1) must all match}}
  affine.parallel (%i) = (0, 0) to (4) {}
  return
}

// -----
func.func @f(%n: index) {
  // expected-error @below {{steps must be constant integers}}
  affine.parallel (%i) = (0) to (4) step (%n) {}
  return
}

// -----
func.func @f() {
  // expected-error @below {{expected lower bound map to have at least one result}}
  affine.parallel (%i) = (max()) to (4) {}
  return
}

// -----
func.func @f() {
  // expected-error @below {{use of undeclared identifier}}
  affine.parallel (%i) = (min(0, 1)) to (4) {}
  return
}

// -----
func.func @f() {
  // expected-error @below {{invalid reduction value: "sum"}}
  affine.parallel (%i) = (0) to (4) reduce ("sum") -> f32 {}
  return
}

// -----
func.func @f() {
  // expected-error @below {{a reduction must be specified for each output}}
  affine.parallel (%i) = (0) to (4) -> f32 {}
  return
}

// -----
func.func @f() {
  // expected-error @below {{result type cannot match reduction attribute}}
  affine.parallel (%i) = (0) to (4) reduce ("addi") -> f32 {}
  return
}

// -----
func.func @f() {
  affine.for %i = 0 to 4 {
    // expected-error @below {{operand cannot be used as a symbol}}
    affine.parallel (%j) = (0) to (symbol(%i)) {}
  }
  return
}

// -----
func.func @f(%n: index, %A: memref<8xf32>) {
  // expected-error @below {{affine map num results must equal memref rank}}
  affine.load %A[%n, %n] : memref<8xf32>
  return
}

// -----
func.func @f(%n: index, %t: tensor<8xf32>) {
  // expected-error @below {{invalid kind of type specified: expected builtin.memref, but found 'tensor<8xf32>'}}
  affine.load %t[%n] : tensor<8xf32>
  return
}

// -----
func.func @f(%A: memref<8xf32>) {
  // expected-error @below {{expects as many subscripts as affine map inputs}}
  "affine.load"(%A) <{map = affine_map<(d0) -> (d0)>}> : (memref<8xf32>) -> f32
  return
}

// -----
func.func @f(%Z: memref<f32>) {
  // expected-error @below {{result type must match element type of memref}}
  "affine.load"(%Z) <{map = affine_map<() -> ()>}> : (memref<f32>) -> i32
  return
}

// -----
func.func @f(%k: i32, %Z: memref<f32>) {
  // expected-error @below {{value to store must have the same type as memref element type}}
  "affine.store"(%k, %Z) <{map = affine_map<() -> ()>}> : (i32, memref<f32>) -> ()
  return
}

// -----
func.func @f(%A: memref<8xf32>) {
  // expected-error @below {{invalid kind of type specified: expected builtin.vector, but found 'f32'}}
  affine.vector_load %A[0] : memref<8xf32>, f32
  return
}

// -----
func.func @f(%A: memref<8xf32>, %vi: vector<4xi32>) {
  // expected-error @below {{requires memref and vector types of the same elemental type}}
  affine.vector_store %vi, %A[0] : memref<8xf32>, vector<4xi32>
  return
}

// -----
func.func @f(%A: memref<8xf32>) {
  // expected-error @below {{rw specifier has to be 'read' or 'write'}}
  affine.prefetch %A[0], fetch, locality<0>, data : memref<8xf32>
  return
}

// -----
func.func @f(%A: memref<8xf32>) {
  // expected-error @below {{cache type has to be 'data' or 'instr'}}
  affine.prefetch %A[0], read, locality<0>, code : memref<8xf32>
  return
}

// -----
func.func @f(%A: memref<8xf32>) {
  // expected-error @below {{affine.prefetch affine map num results must equal memref rank}}
  affine.prefetch %A[], read, locality<0>, data : memref<8xf32>
  return
}

// -----
func.func @f(%n: index, %A: memref<8xf32>, %tag: memref<1xi32>) {
  // expected-error @below {{expected two stride related operands}}
  affine.dma_start %A[0], %A[0], %tag[0], %n, %n : memref<8xf32>, memref<8xf32>, memref<1xi32>
  return
}

// -----
func.func @f(%n: index, %A: memref<8xf32>, %tag: memref<1xi32>) {
  // expected-error @below {{expected three types}}
  affine.dma_start %A[0], %A[0], %tag[0], %n : memref<8xf32>, memref<8xf32>
  return
}

// -----
func.func @f(%n: index, %A: memref<8xf32>, %tag: memref<1xi32>, %t: tensor<8xf32>) {
  // expected-error @below {{expected DMA destination to be of memref type}}
  affine.dma_start %A[0], %t[0], %tag[0], %n : memref<8xf32>, tensor<8xf32>, memref<1xi32>
  return
}

// -----
func.func @f(%n: index, %A: memref<8xf32>, %tag: memref<1xi32>) {
  scf.for %i = %n to %n step %n {
    // expected-error @below {{dst index must be a valid dimension or symbol identifier}}
    affine.dma_start %A[0], %A[%i], %tag[0], %n : memref<8xf32>, memref<8xf32>, memref<1xi32>
  }
  return
}

// -----
func.func @f(%n: index, %t: tensor<8xf32>) {
  // expected-error @below {{expected tag to be of memref type}}
  affine.dma_wait %t[0], %n : tensor<8xf32>
  return
}

// -----
func.func @f(%n: index, %k: i32, %tag: memref<1xi32>) {
  // expected-error @below {{index to dma_wait must have 'index' type}}
  "affine.dma_wait"(%tag, %k, %n) {tag_map = affine_map<(d0) -> (d0)>} : (memref<1xi32>, i32, index) -> ()
  return
}

// -----
func.func @f(%x: f32) {
  // expected-error @below {{expected ',' or ')'}}
  affine.for %i = 0 to 4 iter_args(%a = %x -> f32 {}
  return
}

// -----
func.func @f(%x: f32) {
  // expected-error @below {{mismatch between the number of loop-carried values and results}}
  "affine.for"(%x) <{lowerBoundMap = affine_map<(i) -> (i)>, upperBoundMap = affine_map<() -> (4)>, step = 1 : index, operandSegmentSizes = array<i32: 0, 0, 1>}> ({
  ^body(%i: index, %a: f32):
    affine.yield %a : f32
  }) : (f32) -> f32
  return
}

// -----
func.func @division_may_trap(%m: memref<?xi8>, %n: index) {
  %two = arith.constant 2 : index
  affine.for %i = 0 to 4 {
    %half = arith.divsi %n, %two : index
    affine.load %m[symbol(%half)] : memref<?xi8>
    %one = arith.divsi %n, %n : index
    // expected-error @below {{operand cannot be used as a symbol}}
    affine.load %m[symbol(%one)] : memref<?xi8>
  }
  return
}
