// RUN: mlir-opt %s --split-input-file | FileCheck %s

// CHECK: ml_program.func @step(%arg0: i32) -> i32
ml_program.func @step(%x: i32) -> i32 {
  ml_program.return %x : i32
}

// -----

"ml_program.global"() <{sym_name = "weights", type = i32, is_mutable}> : () -> ()

// CHECK: @weights ordering(%arg0 -> !ml_program.token) : i32
func.func @read(%after: !ml_program.token) {
  %value, %done = ml_program.global_load_graph @weights ordering(%after -> !ml_program.token) : i32
  return
}
