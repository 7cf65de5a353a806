// REQUIRES: mlir-td
// RUN: ir-roundtrip %s --allow-unregistered-dialect --verify-roundtrip | FileCheck %s

// CHECK-LABEL: func.func @constants
func.func @constants() {
  // CHECK: %c5 = smt.int.constant 5
  %0 = smt.int.constant 5
  // CHECK: %c-1 = smt.int.constant -1 {note}
  %1 = smt.int.constant -1 {note}
  // CHECK: %c0 = smt.int.constant 0
  %a = smt.int.constant 0
  // CHECK: %c255 = smt.int.constant 255
  %b = smt.int.constant 255
  // CHECK: %c123456789012345678901234567890 = smt.int.constant 123456789012345678901234567890
  %2 = smt.int.constant 123456789012345678901234567890
  // CHECK: %c-1_bv8 = smt.bv.constant #smt.bv<-1> : !smt.bv<8>
  %3 = smt.bv.constant #smt.bv<255> : !smt.bv<8>
  // CHECK: %c-3_bv100 = smt.bv.constant #smt.bv<-3> : !smt.bv<100>
  %4 = smt.bv.constant #smt.bv<-3> : !smt.bv<100>
  // CHECK: %c-1_bv1 = smt.bv.constant #smt.bv<-1> : !smt.bv<1>
  %5 = smt.bv.constant #smt.bv<1> : !smt.bv<1>
  // CHECK: %true = smt.constant true
  %6 = smt.constant true
  // CHECK: %x_y = smt.declare_fun "x y" : !smt.int
  %7 = smt.declare_fun "x y" : !smt.int
  // CHECK: %0 = smt.declare_fun : !smt.bool
  %8 = smt.declare_fun : !smt.bool
  return
}

// CHECK-LABEL: func.func @operations
func.func @operations(%a: !smt.bv<8>, %b: !smt.bv<3>) {
  // CHECK: %0 = smt.eq %arg0, %arg0, %arg0 {note} : !smt.bv<8>
  %0 = smt.eq %a, %a, %a {note} : !smt.bv<8>
  // CHECK: %1 = smt.distinct %arg1, %arg1 : !smt.bv<3>
  %1 = smt.distinct %b, %b : !smt.bv<3>
  // CHECK: %2 = smt.bv.concat %arg0, %arg1 : !smt.bv<8>, !smt.bv<3>
  %2 = smt.bv.concat %a, %b : !smt.bv<8>, !smt.bv<3>
  // CHECK: %3 = smt.bv.repeat 4 times %2 {note} : !smt.bv<11>
  %3 = smt.bv.repeat 4 times %2 {note} : !smt.bv<11>
  // CHECK: %4 = smt.bv.not %3 : !smt.bv<44>
  %4 = smt.bv.not %3 : !smt.bv<44>
  return
}
