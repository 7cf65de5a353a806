// REQUIRES: mlir-td
// RUN: ir-roundtrip %s --allow-unregistered-dialect --verify-roundtrip \
// RUN:   --dialect %S/Inputs/Stock.td --bind OneType=SameOperandsAndResultType \
// RUN:   --bind net.mix=SameTypeOp --bind 'net.aten.*=PlainOp' --bind net.graph=FunctionOp \
// RUN:   | FileCheck %s

// CHECK: net.graph private @main(%arg0: i8 {net.port}, %arg1: f32, %arg2: () -> ()) -> i8 {
net.graph private @main(%i: i8 {net.port}, %f: f32, %g: () -> ()) -> (i8) {
  // CHECK-NEXT: net.add %arg0, %arg0 : i8
  // CHECK-NEXT: net.add %arg0, %arg1 : (i8, f32) -> f32
  // CHECK-NEXT: net.neg %arg1 : f32
  // CHECK-NEXT: net.join %arg1, %arg1, %arg1 : f32
  // CHECK-NEXT: net.join %arg0, %arg1 : (i8, f32) -> i8
  %0 = net.add %i, %i : (i8, i8) -> i8
  %1 = net.add %i, %f : (i8, f32) -> f32
  %2 = net.neg %f : f32
  %3 = net.join %f, %f, %f : f32
  %4 = net.join %i, %f : (i8, f32) -> i8

  // A function type cannot stand alone.
  // CHECK-NEXT: net.neg %arg2 : (() -> ()) -> (() -> ())
  %5 = "net.neg"(%g) : (() -> ()) -> (() -> ())

  // CHECK-NEXT: net.mix %arg0, %arg0 {axis = 1 : i32} : i8
  // CHECK-NEXT: net.mix %arg0 : (i8) -> (i8, i8)
  %6 = net.mix %i, %i {axis = 1 : i32} : i8
  %7:2 = net.mix %i : (i8) -> (i8, i8)

  // CHECK-NEXT: net.aten.call %arg0, %arg1 {axis = 0 : i32} : i8, f32 -> f32, i8
  // CHECK-NEXT: net.aten.call %arg0 : i8{{$}}
  // CHECK-NEXT: = net.aten.call : f32
  // CHECK-NEXT: net.aten.call :{{ *$}}
  %8:2 = net.aten.call %i, %f {axis = 0 : i32} : i8, f32 -> f32, i8
  net.aten.call %i : i8
  %9 = net.aten.call : f32
  "net.aten.call"() : () -> ()

  // What the format cannot express is written as in generic form.
  // CHECK-NEXT: net.aten.scope(%arg0) ({
  // CHECK-NEXT: }) : (i8) -> ()
  "net.aten.scope"(%i) ({}) : (i8) -> ()
  "my.end"() : () -> ()
}
