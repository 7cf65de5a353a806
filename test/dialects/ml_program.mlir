// REQUIRES: mlir-td
// RUN: ir-roundtrip %s --allow-unregistered-dialect | FileCheck %s

// CHECK: ml_program.global private @fixed(dense<4> : tensor<4xi32>) : tensor<?xi32>
ml_program.global private @fixed(dense<4> : tensor<4xi32>) : tensor<?xi32>
// CHECK: ml_program.global public mutable @state : i32 {note}
ml_program.global public mutable @state : i32 {note}
// CHECK: ml_program.global nested mutable @outside(#extern) : f32
ml_program.global nested mutable @outside(#ml_program.extern<f32>) : f32
// CHECK: ml_program.global public mutable @plain : i8
"ml_program.global"() <{is_mutable, sym_name = "plain", type = i8}> : () -> ()
// CHECK: ml_program.func private @declared(i32) -> i32
ml_program.func private @declared(i32) -> i32

// CHECK: ml_program.func @loads() -> i32 {
ml_program.func @loads() -> i32 {
  // CHECK: %fixed = ml_program.global_load_const @fixed : tensor<?xi32>
  %0 = ml_program.global_load_const @fixed : tensor<?xi32>
  // CHECK: %state = ml_program.global_load @state : i32
  %1 = ml_program.global_load @state : i32
  // CHECK: ml_program.return %state : i32
  ml_program.return %1 : i32
}

// CHECK: ml_program.subgraph @ordered() -> i32 {
ml_program.subgraph @ordered() -> i32 {
  // CHECK: %0 = ml_program.token
  %first = ml_program.token
  // CHECK: %result, %produceToken = ml_program.global_load_graph @state ordering(() ->
  // CHECK-SAME: !ml_program.token) : i32
  %0, %read = ml_program.global_load_graph @state ordering(() -> !ml_program.token) : i32
  // CHECK: %1 = ml_program.global_store_graph @state = %result ordering(%0, %produceToken ->
  // CHECK-SAME: !ml_program.token) : i32
  %written = ml_program.global_store_graph @state = %0 ordering(%first, %read -> !ml_program.token) : i32
  // CHECK: ml_program.output %result : i32
  ml_program.output %0 : i32
}
