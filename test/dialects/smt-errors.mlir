// REQUIRES: mlir-td
// RUN: ir-roundtrip %s --allow-unregistered-dialect --split-input-file --verify-diagnostics

// expected-error @below {{bit-vector must have at least a width of one}}
func.func private @f(!smt.bv<0>)

// -----
// expected-error @below {{domain must be any SMT value type}}
func.func private @f(!smt.array<[i32 -> !smt.int]>)

// -----
func.func @f() {
  // expected-error @below {{integer value out of range for given bit-vector type '!smt.bv<8>'}}
  %0 = smt.bv.constant #smt.bv<256> : !smt.bv<8>
  return
}

// -----
func.func @f() {
  // expected-error @below {{integer value out of range for given bit-vector type '!smt.bv<8>'}}
  %0 = smt.bv.constant #smt.bv<-129> : !smt.bv<8>
  return
}

// -----
func.func @f() {
  // expected-error @below {{explicit bit-vector type required}}
  %0 = smt.bv.constant #smt.bv<1>
  return
}

// -----
func.func @f(%a: !smt.int) {
  // expected-error @below {{'inputs' must have at least size 2, but got 1}}
  %0 = smt.eq %a : !smt.int
  return
}

// -----
func.func @f(%a: !smt.bv<8>) {
  // expected-error @below {{integer must be positive}}
  %0 = smt.bv.repeat 0 times %a : !smt.bv<8>
  return
}

// -----
func.func @f(%a: !smt.bv<8>) {
  // expected-error @below {{range to be extracted is too big, expected range starting at index 6}}
  %0 = smt.bv.extract %a from 6 : (!smt.bv<8>) -> !smt.bv<4>
  return
}

// -----
func.func @f() {
  // expected-error @below {{types of yielded values must match return values}}
  %0 = smt.solver() : () -> i1 {
    smt.yield
  }
  return
}
