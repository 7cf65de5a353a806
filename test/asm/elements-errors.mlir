// Errors in dense, sparse and array attributes.
// RUN: ir-roundtrip --allow-unregistered-dialect --split-input-file --verify-diagnostics %s

// expected-error @+1 {{expected '<' after 'dense'}}
"t.op"() {a = dense 1} : () -> ()

// -----
// expected-error @+1 {{tensor literal is invalid; ranks are not consistent between elements}}
"t.op"() {a = dense<[1, [2]]> : tensor<2xi8>} : () -> ()

// -----
// expected-error @+1 {{tensor literal is invalid; ranks are not consistent between elements}}
"t.op"() {a = dense<[[1], [2, 3]]> : tensor<2x1xi8>} : () -> ()

// -----
// expected-error @+1 {{inferred shape of elements literal ([2]) does not match type ([1, 2])}}
"t.op"() {a = dense<[1, 2]> : tensor<1x2xi8>} : () -> ()

// -----
// expected-error @+1 {{expected element literal of primitive type}}
"t.op"() {a = dense<[1, x]> : tensor<2xi8>} : () -> ()

// -----
// expected-error @+1 {{expected integer or floating point literal}}
"t.op"() {a = dense<-true> : tensor<2xi1>} : () -> ()

// -----
// expected-error @+1 {{expected ',' between complex elements}}
"t.op"() {a = dense<(1 2)> : tensor<2xcomplex<i8>>} : () -> ()

// -----
// expected-error @+1 {{parsed 1 elements, but type ('complex<i8>') expected 2 elements}}
"t.op"() {a = dense<1> : tensor<2xcomplex<i8>>} : () -> ()

// -----
// expected-error @+1 {{parsed 2 elements, but type ('tensor<2xcomplex<i8>>') expected 4 elements}}
"t.op"() {a = dense<[1, 2]> : tensor<2xcomplex<i8>>} : () -> ()

// -----
// expected-error @+1 {{parsed zero elements, but type ('tensor<2xi8>') expected at least 1}}
"t.op"() {a = dense<> : tensor<2xi8>} : () -> ()

// -----
// expected-error @+1 {{elements literal must be a shaped type}}
"t.op"() {a = dense<1> : i8} : () -> ()

// -----
// expected-error @+1 {{elements literal type must have static shape}}
"t.op"() {a = dense<1> : tensor<?xi8>} : () -> ()

// -----
// expected-error @+1 {{integer constant out of range for type}}
"t.op"() {a = dense<256> : tensor<2xi8>} : () -> ()

// -----
// expected-error @+1 {{expected unsigned integer elements, but parsed negative value}}
"t.op"() {a = dense<-1> : tensor<2xui8>} : () -> ()

// -----
// expected-error @+1 {{expected integer elements, but parsed floating-point}}
"t.op"() {a = dense<1.0> : tensor<2xi8>} : () -> ()

// -----
// expected-error @+1 {{expected i1 type for 'true' or 'false' values}}
"t.op"() {a = dense<false> : tensor<2xi8>} : () -> ()

// -----
// expected-note @+2 {{add a trailing dot}}
// expected-error @+1 {{unexpected decimal integer literal for a floating point value}}
"t.op"() {a = dense<1> : tensor<2xf32>} : () -> ()

// -----
// expected-error @+1 {{hexadecimal float constant out of range for type}}
"t.op"() {a = dense<0x10000> : tensor<2xf16>} : () -> ()

// -----
// expected-error @+1 {{expected string token, got 1}}
"t.op"() {a = dense<[1]> : tensor<1x!t.text>} : () -> ()

// -----
// expected-error @+1 {{expected string containing hex digits starting with `0x`}}
"t.op"() {a = dense<"0x0G"> : tensor<1xi8>} : () -> ()

// -----
// expected-error @+1 {{expected string containing hex digits starting with `0x`}}
"t.op"() {a = dense<"0x000102030405060708090A0B0C0D0E0:"> : tensor<16xi8>} : () -> ()

// -----
// expected-error @+1 {{elements hex data size is invalid for provided type: 'tensor<2xi8>'}}
"t.op"() {a = dense<"0x010203"> : tensor<2xi8>} : () -> ()

// -----
// expected-error @+1 {{sparse index #0 is not contained within the value shape, with index=[0, 2], and type='tensor<2x2xi8>'}}
"t.op"() {a = sparse<[[0, 2]], [1]> : tensor<2x2xi8>} : () -> ()

// -----
// expected-error @+1 {{expected shape ([2, 2]); inferred shape of indices literal ([1, 2]); inferred shape of values literal ([2])}}
"t.op"() {a = sparse<[[0, 1]], [1, 2]> : tensor<2x2xi8>} : () -> ()

// -----
// expected-error @+1 {{expected 1-d tensor for sparse element values}}
"t.op"() {a = sparse<[0], [[1]]> : tensor<2xi8>} : () -> ()

// -----
// expected-error @+1 {{expected integer or float type, got: 'none'}}
"t.op"() {a = array<none>} : () -> ()

// -----
// expected-error @+1 {{element type bitwidth must be a multiple of 8}}
"t.op"() {a = array<i7: 1>} : () -> ()

// -----
// expected-error @+1 {{expected ':' after dense array type}}
"t.op"() {a = array<i8 1>} : () -> ()

// -----
// expected-error @+1 {{integer constant out of range}}
"t.op"() {a = array<i8: 256>} : () -> ()

// -----
// expected-error @+1 {{expected 'true' or 'false' values for i1 type}}
"t.op"() {a = array<i1: 1>} : () -> ()

// -----
// expected-error @+1 {{expected integer literal}}
"t.op"() {a = array<i8: 1.0>} : () -> ()

// -----
// expected-error @+1 {{expected identifier key for 'resource' entry}}
"t.op"() {a = dense_resource<1> : tensor<2xi8>} : () -> ()

// -----
// expected-error @+1 {{`dense_resource` expected a shaped type}}
"t.op"() {a = dense_resource<key> : i8} : () -> ()
