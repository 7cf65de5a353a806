// REQUIRES: mlir-td
// RUN: ir-roundtrip %s --allow-unregistered-dialect --split-input-file --verify-diagnostics

// expected-error @below {{shape must not be empty}}
func.func private @f(!emitc.array<i32>)

// -----
// expected-error @below {{pointers to lvalues are not allowed}}
func.func private @f(!emitc.ptr<!emitc.lvalue<i32>>)

// -----
// expected-error @below {{pointer not allowed as outer type with !emitc.opaque, use !emitc.ptr}}
func.func private @f(!emitc.opaque<"char*">)

// -----
// expected-error @below {{initial value should be a integer, float, elements or opaque attribute}}
emitc.global @g : i32 = "text" {note}

// -----
// expected-error @below {{cannot have both static and extern specifiers}}
emitc.global extern static @g : i32

// -----
emitc.func @f() {
  // expected-error @below {{requires attribute to either be an #emitc.opaque attribute or it's}}
  %0 = "emitc.constant"() <{value = 1 : i8}> : () -> i32
  return
}

// -----
emitc.func @f(%p: !emitc.ptr<i8>) {
  // expected-error @below {{requires that at most one operand is a pointer}}
  %0 = add %p, %p : (!emitc.ptr<i8>, !emitc.ptr<i8>) -> !emitc.ptr<i8>
  return
}

// -----
emitc.func @f(%a: !emitc.array<2x2xi8>, %i: index) {
  // expected-error @below {{on array operand requires number of indices (1) to match the rank of}}
  %0 = subscript %a[%i] : (!emitc.array<2x2xi8>, index) -> !emitc.lvalue<i8>
  return
}

// -----
emitc.func @f(%a: !emitc.array<2x2xi8>) {
  // expected-error @below {{operand type '!emitc.array<2x2xi8>' and result type '!emitc.ptr<i8>'}}
  %0 = cast %a : !emitc.array<2x2xi8> to !emitc.ptr<i8>
  return
}

// -----
emitc.func @f(%a: i8) -> i32 {
  // expected-error @below {{type of the return operand ('i8') doesn't match function result type}}
  return %a : i8
}

// -----
emitc.func @f() {
  // expected-error @below {{'absent' does not reference a valid function}}
  call @absent() : () -> ()
  return
}

// -----
emitc.func @f(%a: i8) {
  // expected-error @below {{incorrect number of operands for callee}}
  call @f() : () -> ()
  return
}

// -----
emitc.func @f() {
  // expected-error @below {{'absent' does not reference a valid emitc.global}}
  %0 = get_global @absent : !emitc.lvalue<i8>
  return
}

// -----
emitc.func @f(%a: i8) {
  // expected-error @below {{requires operands for each placeholder in the format string}}
  verbatim "{{} {} {}" args %a : i8
  return
}

// -----
emitc.func @f(%a: i8) {
  // expected-error @below {{has duplicate case value: 1}}
  switch %a : i8
  case 1 {
    yield
  }
  case 1 {
    yield
  }
  default {
  }
  return
}

// -----
emitc.func @f(%a: i8) {
  // expected-error @below {{yielded value has no defining op}}
  %0 = expression %a : (i8) -> i8 {
    yield %a : i8
  }
  return
}
