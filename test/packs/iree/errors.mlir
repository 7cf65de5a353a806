// REQUIRES: project-iree
// RUN: ir-roundtrip --project %project-iree %s --split-input-file --verify-diagnostics

// expected-error @+1 {{tied operand not found for result reference %b}}
util.func private @f(%a: i32) -> (%b)

// -----

util.func @f(%a: i32, %b: i32) {
  // expected-error @+1 {{tied operand not found for result reference %b}}
  %0 = flow.call @g(%a) : (i32) -> (%b)
}

// -----

util.func @f(%a: tensor<?x?xf32>, %n: index) {
  // expected-error @+1 {{expected ','}}
  flow.tensor.trace "a" = [%a : tensor<?x?xf32>{%n}]
}

// -----

util.func @f(%a: !util.buffer, %b: !util.buffer, %at: i64, %n: index) {
  %0:3 = stream.cmd.parameter.load {
    %a::%a[%at] : !stream.resource<constant>{%n},
    // expected-error @+1 {{each operation must use the same scope}}
    %b::%a[%at] : !stream.resource<constant>{%n}
  } => !stream.timepoint
}

// -----

util.func @f(%n: index) {
  // expected-error @+1 {{expected !util.list<T> type}}
  %0 = util.list.get %n[%n] : index -> i32
}

// -----

util.func @f(%buffer: !hal.buffer) {
  // expected-error @+1 {{operand #0 must be device, but got '!hal.buffer'}}
  %0 = hal.device.allocator<%buffer : !hal.buffer> : !hal.allocator
  util.return
}

// -----

// expected-error @+1 {{expected non-function type}}
util.func @f() -> {
}

// -----

util.func @f(%a: tensor<?x4xf32>) {
  // expected-error @+1 {{value set has 1 dynamic dimensions but only 0 dimension values are attached}}
  %0 = flow.tensor.clone %a : tensor<?x4xf32>
  util.return
}

// -----

util.func @f(%a: i32) {
  // expected-error @+1 {{has 1 operands, but enclosing function-like op returns 0}}
  util.return %a : i32
}

// -----

util.func @f(%a: i32) -> (i32, f32) {
  // expected-error @+1 {{type of return operand 1 ('i32') doesn't match function result type ('f32')}}
  util.return %a, %a : i32, i32
}

// -----

util.func @f() {
  // expected-error @+1 {{undefined/incompatible callee: g}}
  util.call @g() : () -> ()
  util.return
}

// -----

util.func @f(%a: i32) {
  // expected-error @+1 {{function type mismatch; expected '() -> ()' but callee is '(i32) -> ()'}}
  util.call @f() : () -> ()
  util.return
}

// -----

util.func @f(%a: i32) -> %a {
  // expected-error @+1 {{function tied operands mismatch}}
  %0 = util.call @f(%a) : (i32) -> i32
  util.return %0 : i32
}
