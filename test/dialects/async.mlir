// The syntax of the async dialect. This file is as MLIR prints it.
// REQUIRES: mlir-td
// RUN: grep -v -e '^//' -e '^$' %s > %t
// RUN: ir-roundtrip %t --allow-unregistered-dialect --mlir-print-op-generic \
// RUN:   | ir-roundtrip --allow-unregistered-dialect --mlir-print-local-scope | grep . | diff %t -

module {
  async.func private @declared(f32) -> !async.token
  async.func @f(%arg0: f32, %arg1: !async.token, %arg2: !async.value<f32>) -> (!async.token, !async.value<f32>) {
    %token = execute {
      async.yield
    }
    %token_0, %bodyResults:2 = execute [%arg1, %token] (%arg2 as %arg3: !async.value<f32>, %arg2 as %arg4: !async.value<f32>) -> (!async.value<f32>, !async.value<f32>) attributes {fast} {
      async.yield %arg3, %arg4 : f32, f32
    }
    %token_1, %bodyResults_2 = execute -> !async.value<f32> {
      async.yield %arg0 : f32
    }
    await %token_0 : !async.token
    %0 = await %bodyResults_2 : !async.value<f32>
    %1 = call @declared(%0) : (f32) -> !async.token
    return %0 : f32
  }
}
