// REQUIRES: mlir-td
// RUN: ir-roundtrip %s --allow-unregistered-dialect --split-input-file --verify-diagnostics

func.func @f(%a: tensor<4xf32>) {
  // expected-error @below {{invalid nan_mode value: QUIET}}
  %0 = tosa.maximum %a, %a {nan_mode = QUIET} : (tensor<4xf32>, tensor<4xf32>) -> tensor<4xf32>
  return
}

// -----
// expected-error @below {{expected ranked type}}
tosa.variable @v : tensor<*xf32> loc(unknown)

// -----
// expected-error @below {{expected shaped type}}
tosa.variable @v : f32 loc(unknown)

// -----
// expected-error @below {{invalid rank (must be >= 0): -1}}
func.func private @f(!tosa.shape<-1>)

// -----
func.func @f() {
  // expected-error @below {{expected same attr/result element types}}
  %0 = "tosa.const"() <{values = dense<1> : tensor<2xi8>}> : () -> tensor<2xi32>
  return
}

// -----
func.func @f() {
  // expected-error @below {{expect number of elements in attribute values (2) to be equal to the}}
  %0 = tosa.const_shape {values = dense<1> : tensor<2xindex>} : () -> !tosa.shape<3>
  return
}

// -----
func.func @f(%a: tensor<1x8x8x1xf32>) {
  // expected-error @below {{calculated output width did not match expected: calculated=4,}}
  %0 = tosa.max_pool2d %a {kernel = array<i64: 2, 2>, pad = array<i64: 0, 0, 0, 0>,
      stride = array<i64: 2, 2>} : (tensor<1x8x8x1xf32>) -> tensor<1x4x5x1xf32>
  return
}

// -----
func.func @f(%a: tensor<1x8x8x1xf32>) {
  // expected-error @below {{expect all padding values to be >= 0, got 0, 0, -1, 0}}
  %0 = tosa.max_pool2d %a {kernel = array<i64: 2, 2>, pad = array<i64: 0, 0, -1, 0>,
      stride = array<i64: 2, 2>} : (tensor<1x8x8x1xf32>) -> tensor<1x4x4x1xf32>
  return
}

// -----
func.func @f(%a: tensor<1x8x8x1xf32>, %w: tensor<2x3x3x1xf32>, %b: tensor<2xf32>, %z: tensor<1xf32>) {
  // expected-error @below {{calculated output height did not match expected: calculated=4,}}
  %0 = tosa.conv2d %a, %w, %b, %z, %z {acc_type = f32, dilation = array<i64: 2, 1>,
      pad = array<i64: 0, 0, 0, 0>, stride = array<i64: 1, 1>}
      : (tensor<1x8x8x1xf32>, tensor<2x3x3x1xf32>, tensor<2xf32>, tensor<1xf32>, tensor<1xf32>)
      -> tensor<1x6x6x2xf32>
  return
}

// -----
func.func @f(%a: tensor<4x8xf32>) {
  // expected-error @below {{expect reduced dimension size to be 1, got 8}}
  %0 = tosa.reduce_sum %a {axis = 1 : i32} : (tensor<4x8xf32>) -> tensor<4x8xf32>
  return
}

// -----
func.func @f(%a: tensor<4x8xf32>) {
  // expected-error @below {{expected output shape '4', got '8'}}
  %0 = tosa.argmax %a {axis = 1 : i32} : (tensor<4x8xf32>) -> tensor<8xi32>
  return
}

// -----
func.func @f(%a: tensor<4x8xf32>) {
  %s = tosa.const_shape {values = dense<[2, 8]> : tensor<2xindex>} : () -> !tosa.shape<2>
  // expected-error @below {{cannot reshape 32 elements into 16}}
  %0 = tosa.reshape %a, %s : (tensor<4x8xf32>, !tosa.shape<2>) -> tensor<2x8xf32>
  return
}

// -----
func.func @f(%a: tensor<4x8xf32>, %s: !tosa.shape<1>) {
  // expected-error @below {{shape operand is not compile time resolvable}}
  %0 = tosa.reshape %a, %s : (tensor<4x8xf32>, !tosa.shape<1>) -> tensor<32xf32>
  return
}

// -----
func.func @f(%a: tensor<4x8xf32>) {
  // expected-error @below {{expected valid permutation indices}}
  %0 = tosa.transpose %a {perms = array<i32: 1, 1>} : (tensor<4x8xf32>) -> tensor<8x8xf32>
  return
}

// -----
func.func @f(%a: tensor<4xi8>) {
  // expected-error @below {{expected min_val <= max_val, got min_val=0 : i8, max_val=-1 : i8}}
  %0 = tosa.clamp %a {max_val = -1 : i8, min_val = 0 : i8} : (tensor<4xi8>) -> tensor<4xi8>
  return
}

// -----
func.func @f() {
  %0 = tosa.const_shape {values = dense<1> : tensor<2xindex>} : () -> !tosa.shape<2>
  // expected-error @below {{result shape has different rank than operands}}
  %1 = tosa.add_shape %0, %0 : (!tosa.shape<2>, !tosa.shape<2>) -> !tosa.shape<3>
  return
}

// -----
func.func @f(%a: tensor<2x4x8xf32>, %i: tensor<2x3xi32>) {
  // expected-error @below {{requires output dimension 1 to have size 3, got 4}}
  %0 = tosa.gather %a, %i : (tensor<2x4x8xf32>, tensor<2x3xi32>) -> tensor<2x4x8xf32>
  return
}

// -----
func.func @f() {
  // expected-error @below {{'absent' has not been declared by 'tosa.variable'}}
  %0 = tosa.variable_read @absent : tensor<2xf32>
  return
}

// -----

func.func @f(%a: tensor<4xui8>) {
  // expected-error @below {{expected min_val <= max_val, got min_val=200 : ui8, max_val=2 : ui8}}
  %0 = tosa.clamp %a {min_val = 200 : ui8, max_val = 2 : ui8} : (tensor<4xui8>) -> tensor<4xui8>
  return
}

// -----

func.func @f(%a: tensor<4xui8>) {
  %0 = tosa.clamp %a {min_val = 2 : ui8, max_val = 200 : ui8} : (tensor<4xui8>) -> tensor<4xui8>
  return
}
