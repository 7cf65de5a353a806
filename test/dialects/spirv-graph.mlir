// REQUIRES: mlir-td
// RUN: ir-roundtrip %s --allow-unregistered-dialect | FileCheck %s

// CHECK: spirv.ARM.Graph @net(%arg0: !spirv.arm.tensor<4xi8>) -> !spirv.arm.tensor<4xi8>
// CHECK-SAME: attributes {entry_point = true} {
spirv.ARM.Graph @net(%a: !spirv.arm.tensor<4xi8>) -> !spirv.arm.tensor<4xi8> attributes {entry_point = true} {
  // CHECK: spirv.ARM.GraphOutputs %arg0 : !spirv.arm.tensor<4xi8>
  spirv.ARM.GraphOutputs %a : !spirv.arm.tensor<4xi8>
}
// CHECK: spirv.ARM.GraphEntryPoint @net, @input, @output
spirv.ARM.GraphEntryPoint @net, @input, @output
