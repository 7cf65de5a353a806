// Sibling loops are numbered by the flow of control, not by the text.
// REQUIRES: mlir-td
// RUN: ir-roundtrip %s | FileCheck %s

// CHECK-LABEL: @branches
func.func @branches(%n: i32, %c: i1) {
  cf.cond_br %c, ^then, ^else
^join:
  // CHECK: omp.canonical_loop %iv_s2 :
  omp.canonical_loop %i : i32 in range(%n) { omp.terminator }
  cf.cond_br %c, ^join, ^end
^then:
  // CHECK: omp.canonical_loop %iv_s1 :
  omp.canonical_loop %i : i32 in range(%n) { omp.terminator }
  cf.br ^join
^else:
  // CHECK: omp.canonical_loop %iv_s0 :
  omp.canonical_loop %i : i32 in range(%n) { omp.terminator }
  cf.br ^join
^end:
  return
}

// CHECK-LABEL: @dead_block
func.func @dead_block(%n: i32) {
  // CHECK: omp.canonical_loop %iv :
  omp.canonical_loop %i : i32 in range(%n) { omp.terminator }
  return
^dead:
  // CHECK: omp.canonical_loop %iv :
  omp.canonical_loop %i : i32 in range(%n) { omp.terminator }
  return
}
