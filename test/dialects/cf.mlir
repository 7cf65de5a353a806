// REQUIRES: mlir-td
// RUN: ir-roundtrip %s --allow-unregistered-dialect --verify-roundtrip | FileCheck %s

// CHECK-LABEL: func.func @branches
func.func @branches(%flag: i8, %yes: i1, %x: f32) {
  // CHECK: cf.cond_br %arg1 weights([3, 1]), ^bb1, ^bb2(%arg2 : f32)
  cf.cond_br %yes weights([3, 1]), ^choose, ^one(%x : f32)
^choose:
  // Cases are written as unsigned numbers of the flag's width.
  // CHECK:      cf.switch %arg0 : i8, [
  // CHECK-NEXT:   default: ^bb2(%arg2 : f32),
  // CHECK-NEXT:   255: ^bb1,
  // CHECK-NEXT:   4: ^bb3(%arg2, %arg1 : f32, i1)
  // CHECK-NEXT: ]
  cf.switch %flag : i8, [default: ^one(%x : f32), -1: ^choose, 4: ^two(%x, %yes : f32, i1)]
^one(%a: f32):
  // CHECK:      cf.switch %arg0 : i8, [
  // CHECK-NEXT:   default: ^bb1]
  cf.switch %flag : i8, [default: ^choose]
^two(%b: f32, %c: i1):
  // CHECK: cf.br ^bb2(%{{.*}} : f32)
  cf.br ^one(%b : f32)
}
