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
