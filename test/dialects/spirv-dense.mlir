// Dense elements may have a dialect's shaped type.
// REQUIRES: mlir-td
// RUN: ir-roundtrip %s --verify-roundtrip --split-input-file --verify-diagnostics | FileCheck %s
// RUN: ir-roundtrip %s --split-input-file --verify-diagnostics \
// RUN:   --mlir-print-elementsattrs-with-hex-if-larger=3 | FileCheck %s --check-prefix=HEX

// CHECK: spirv.Constant dense<1.000000e+00> : !spirv.coopmatrix<16x16xf32, Subgroup, MatrixAcc>
// CHECK-NEXT: spirv.Constant dense<{{\[}}[1, 2], [3, 4]]> : !spirv.arm.tensor<2x2xi8>
// CHECK-NEXT: spirv.Constant dense<7> : !spirv.arm.tensor<2xi32>
// HEX: dense<"0x01020304"> : !spirv.arm.tensor<2x2xi8>
%0 = spirv.Constant dense<1.0> : !spirv.coopmatrix<16x16xf32, Subgroup, MatrixAcc>
%1 = spirv.Constant dense<[[1, 2], [3, 4]]> : !spirv.arm.tensor<2x2xi8>
%2 = spirv.Constant dense<[7, 7]> : !spirv.arm.tensor<2xi32>

// -----

// expected-error @below {{inferred shape of elements literal ([3]) does not match type ([2])}}
%0 = spirv.Constant dense<[1, 2, 3]> : !spirv.arm.tensor<2xi32>

// -----

// expected-error @below {{elements literal type must have static shape}}
%0 = spirv.Constant dense<1> : !spirv.arm.tensor<?xi32>
