// REQUIRES: mlir-td
// RUN: ir-roundtrip %s --allow-unregistered-dialect --split-input-file --verify-diagnostics

func.func @f(%a: !shape.size) {
  // expected-error @below {{if at least one of the operands can hold error values then the}}
  %0 = shape.add %a, %a : !shape.size, !shape.size -> index
  return
}

// -----
func.func @f() {
  // expected-error @below {{inferred type(s) 'tensor<2xindex>' are incompatible with return}}
  %0 = shape.const_shape [1, 2] : tensor<3xindex>
  return
}

// -----
func.func @f(%s: !shape.shape) {
  // expected-error @below {{argument 1 of ReduceOp body is expected to be of SizeType if the}}
  shape.reduce(%s) : !shape.shape {
  ^bb0(%i: index, %extent: index):
    shape.yield
  }
  return
}
