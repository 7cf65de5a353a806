// Invalid IR of the async dialect.
// REQUIRES: mlir-td
// RUN: ir-roundtrip %s --allow-unregistered-dialect --split-input-file --verify-diagnostics

// expected-error @below {{result is expected to be at least of size 1, but got 0}}
async.func private @f()

// -----

func.func @f(%x: i8) {
  // expected-error @below {{along control flow edge from Operation async.yield to parent: successor}}
  %0:2 = async.execute -> !async.value<f32> {
    // expected-note @below {{region branch point}}
    async.yield %x : i8
  }
  return
}

// -----

async.func @f(%x: i8) -> !async.value<f32> {
  // expected-error @below {{operand types do not match the types returned from the parent FuncOp}}
  async.return %x : i8
}

// -----

func.func @f() {
  // expected-error @below {{'f' does not reference a valid async function}}
  %0 = async.call @f() : () -> !async.token
  return
}
