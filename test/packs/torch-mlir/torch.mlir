// REQUIRES: project-torch-mlir
// RUN: ir-roundtrip --project %project-torch-mlir --verify-roundtrip --split-input-file --verify-diagnostics %s | FileCheck %s

// CHECK: (!torch.vtensor, !torch.tensor<[2,?],unk>, !torch.vtensor<[],f32>, !torch.dict<str, list<vtensor<*,si8>>>, !torch.tuple<>)
func.func private @types(!torch.vtensor<*, unk>, !torch.tensor<[2, -1], unk>, !torch.vtensor<[], f32>,
                         !torch.dict<str, list<vtensor<*,si8>>>, !torch.tuple<>)

// CHECK-LABEL: @ops
func.func @ops(%t: !torch.vtensor<[?],f32>, %n: !torch.int) {
  // CHECK: %int-3 = torch.constant.int -3
  %0 = torch.constant.int -3
  // CHECK: %float2.500000e03 = torch.constant.float 2.500000e+03
  %1 = torch.constant.float 2500.0
  // CHECK: %float-Inf = torch.constant.float 0xFFF0000000000000
  %2 = torch.constant.float 0xFFF0000000000000
  // CHECK: torch.aten.gt.int %int-3, %arg1 {why} : !torch.int, !torch.int -> !torch.bool
  %3 = "torch.aten.gt.int"(%0, %n) {why} : (!torch.int, !torch.int) -> !torch.bool
  // CHECK: torch.prim.If %0 -> (!torch.int) {
  %4 = torch.prim.If %3 -> !torch.int {
    torch.prim.If.yield %n : !torch.int
  } else {
    torch.prim.If.yield %0 : !torch.int
  }
  // CHECK: torch.bind_symbolic_shape %arg0, [%arg1], affine_map<()[s0] -> (s0)> :
  torch.bind_symbolic_shape %t, [%n], affine_map<()[s0] -> (s0)> : !torch.vtensor<[?],f32>
  // CHECK: torch.copy.to_tensor %arg0 : !torch.tensor<[?],f32>
  %5 = torch.copy.to_tensor %t : !torch.tensor<[?],f32>
  return
}

// -----
func.func @not_a_tensor(%n: !torch.int) {
  // expected-error @below {{operand #0 must be Any Torch tensor type, but got '!torch.int'}}
  %0 = torch.aten.relu %n : !torch.int -> !torch.vtensor
  return
}
