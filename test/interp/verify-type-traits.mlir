// Native traits that relate the types of operands and results.
// RUN: ir-roundtrip %s --dialect %S/Inputs/Checked.td --allow-unregistered-dialect \
// RUN:   --split-input-file --verify-diagnostics

%v:1 = "x.values"() : () -> (i32)
// expected-error@below {{requires the same type for all operands and results}}
"c.same_type"(%v#0) : (i32) -> (i64)

// -----

%v:2 = "x.values"() : () -> (tensor<4xf32>, tensor<*xf32>)
"c.same_type"(%v#0, %v#1) : (tensor<4xf32>, tensor<*xf32>) -> (tensor<?xf32>)

// -----

%v:1 = "x.values"() : () -> (tensor<4xf32>)
// expected-error@below {{requires the same encoding for all operands and results}}
"c.same_type"(%v#0) : (tensor<4xf32>) -> (tensor<4xf32, "packed">)

// -----

// expected-error@below {{expected 1 or more operands, but found 0}}
"c.same_type"() : () -> (i32)

// -----

%v:2 = "x.values"() : () -> (tensor<4xf32>, tensor<?xf32>)
// expected-error@below {{requires all operands to have the same type}}
"c.same_operands"(%v#0, %v#1) : (tensor<4xf32>, tensor<?xf32>) -> ()

// -----

%v:2 = "x.values"() : () -> (tensor<2xf32>, tensor<3xf32>)
// expected-error@below {{requires the same shape for all operands and results}}
"c.same_shape"(%v#0, %v#1) : (tensor<2xf32>, tensor<3xf32>) -> (tensor<?xi1>)

// -----

%v:1 = "x.values"() : () -> (vector<[2]xf32>)
// expected-error@below {{requires the same shape for all operands and results}}
"c.same_shape"(%v#0) : (vector<[2]xf32>) -> (vector<2xf32>)

// -----

%v:2 = "x.values"() : () -> (tensor<2x?xf32>, tensor<?x3xi8>)
"c.same_shape"(%v#0, %v#1) : (tensor<2x?xf32>, tensor<?x3xi8>) -> (tensor<*xi1>)

// -----

%v:2 = "x.values"() : () -> (tensor<2xf32>, f32)
// expected-error@below {{requires the same element type for all operands and results}}
"c.same_element"(%v#0, %v#1) : (tensor<2xf32>, f32) -> (vector<2xf64>)

// -----

%v:2 = "x.values"() : () -> (tensor<2xf32>, tensor<2x2xf32>)
// expected-error@below {{operands don't have matching ranks}}
"c.same_rank"(%v#0, %v#1) : (tensor<2xf32>, tensor<2x2xf32>) -> ()

// -----

%v:2 = "x.values"() : () -> (tensor<2xf32>, tensor<*xf32>)
// expected-error@below {{result type has different rank than operands}}
"c.same_rank"(%v#0, %v#1) : (tensor<2xf32>, tensor<*xf32>) -> (tensor<f32>)

// -----

// expected-error@below {{requires a floating point type}}
"c.float_like"() : () -> (tensor<2xf32>, memref<2xf32>)

// -----

%v:1 = "x.values"() : () -> (f32)
// expected-error@below {{if a result is non-scalar, then at least one operand must be non-scalar}}
"c.elementwise"(%v#0) : (f32) -> (vector<2xf32>)

// -----

%v:1 = "x.values"() : () -> (vector<2xf32>)
// expected-error@below {{if an operand is non-scalar, then there must be at least one non-scalar result}}
"c.elementwise"(%v#0) : (vector<2xf32>) -> (f32)

// -----

%v:1 = "x.values"() : () -> (vector<2xf32>)
// expected-error@below {{if an operand is non-scalar, then all results must be non-scalar}}
"c.elementwise"(%v#0) : (vector<2xf32>) -> (vector<2xf32>, f32)

// -----

%v:1 = "x.values"() : () -> (tensor<2xf32>)
// expected-error@below {{all non-scalar operands/results must have the same shape and base type}}
"c.elementwise"(%v#0) : (tensor<2xf32>) -> (vector<2xf32>)

// -----

%v:2 = "x.values"() : () -> (i1, tensor<?xf32>)
"c.elementwise"(%v#0, %v#1) : (i1, tensor<?xf32>) -> (tensor<2xi8>)

// -----

%v:1 = "x.values"() : () -> (tensor<2xf32>)
// expected-error@below {{cannot broadcast vector with tensor}}
"c.broadcast"(%v#0) : (tensor<2xf32>) -> (vector<2xf32>)

// -----

%v:2 = "x.values"() : () -> (tensor<2xf32>, tensor<4x3xf32>)
// expected-error@below {{operands don't have broadcast-compatible shapes}}
"c.broadcast"(%v#0, %v#1) : (tensor<2xf32>, tensor<4x3xf32>) -> ()

// -----

%v:2 = "x.values"() : () -> (tensor<?xf32>, tensor<4x1xf32>)
// expected-error@below {{result type '5x2' not broadcast compatible with broadcasted operands's shapes '4x?'}}
"c.broadcast"(%v#0, %v#1) : (tensor<?xf32>, tensor<4x1xf32>) -> (tensor<5x2xf32>)

// -----

%v:2 = "x.values"() : () -> (tensor<3xf32>, tensor<4x1xf32>)
"c.broadcast"(%v#0, %v#1) : (tensor<3xf32>, tensor<4x1xf32>) -> (tensor<4x3xf32>)
