// REQUIRES: mlir-td
// RUN: ir-roundtrip %s --allow-unregistered-dialect --verify-roundtrip | FileCheck %s

// Constants are named for their values.
// CHECK:      %c-7_i8 = arith.constant -7 : i8
// CHECK-NEXT: %c-7_i8_0 = arith.constant -7 : i8
// CHECK-NEXT: %c12 = arith.constant 12 : index
// CHECK-NEXT: %true = arith.constant true
// CHECK-NEXT: %c36893488147419103232_i80 = arith.constant
// CHECK-NEXT: %cst = arith.constant 5.000000e-01 : f32
// CHECK-NEXT: %cst_1 = arith.constant dense<true> : vector<[4]xi1>
%byte = arith.constant -7 : i8
%wrapped = arith.constant 249 : i8
%dozen = arith.constant 12 : index
%yes = arith.constant 1 : i1
%wide = arith.constant 36893488147419103232 : i80
%half = arith.constant 0.5 : f32
%mask = arith.constant dense<true> : vector<[4]xi1>

// CHECK: %c12_vscale = arith.muli %vscale, %c12 : index
%scale = vector.vscale
%lanes = arith.muli %scale, %dozen : index

// CHECK:      arith.select %true, %cst_1, %cst_1 {note} : vector<[4]xi1>
// CHECK-NEXT: arith.select %cst_1, %cst_1, %cst_1 : vector<[4]xi1>, vector<[4]xi1>
%whole = arith.select %yes, %mask, %mask {note} : i1, vector<[4]xi1>
%each = arith.select %mask, %mask, %mask : vector<[4]xi1>, vector<[4]xi1>

// CHECK:      arith.extsi %c-7_i8 : i8 to i32
// CHECK-NEXT: arith.trunci %c-7_i8 overflow<nsw> : i8 to i4
// CHECK-NEXT: arith.bitcast %cst : f32 to i32
// CHECK-NEXT: arith.index_cast %c12 : index to i8
// CHECK-NEXT: arith.truncf %cst toward_zero : f32 to bf16
%0 = arith.extsi %byte : i8 to i32
%1 = arith.trunci %byte overflow<nsw> : i8 to i4
%2 = arith.bitcast %half : f32 to i32
%3 = arith.index_cast %dozen : index to i8
%4 = arith.truncf %half toward_zero : f32 to bf16
