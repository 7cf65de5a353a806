// What hand-written parsers take, though no printer writes it.
// REQUIRES: mlir-td
// RUN: ir-roundtrip %s --allow-unregistered-dialect --split-input-file | FileCheck %s

// CHECK: spirv.func @declared(i32) "None"
spirv.func @declared(i32 loc(unknown)) "None"

// CHECK: spirv.BranchConditional %arg0, ^bb1, ^bb1
spirv.func @branch(%c: i1) "None" {
  spirv.BranchConditional %c, ^next(), ^next()
^next:
  spirv.Return
}

// -----

// CHECK: llvm.invoke @f() to ^bb1 unwind ^bb2 :
llvm.func @f() attributes {personality = @f} {
  llvm.invoke @f() to ^done() unwind ^caught() : () -> ()
^done:
  llvm.return
^caught:
  %0 = llvm.landingpad cleanup : i32
  llvm.return
}

// -----

// CHECK: acc.loop control(%arg1 : index) =
func.func @loop(%n: index) {
  acc.loop control(%i : index loc(unknown)) = (%n : index) to (%n : index) step (%n : index) {
    acc.yield
  } attributes {seq = [#acc.device_type<none>]}
  return
}

// -----

// CHECK: sparse_tensor.iterate
// CHECK-NEXT: } {my.note}
#list = #sparse_tensor.encoding<{map = (i) -> (i : compressed)}>
func.func @iterate(%s: !sparse_tensor.iter_space<#list, lvls = 0>) {
  sparse_tensor.iterate %it in %s : !sparse_tensor.iter_space<#list, lvls = 0> {} {my.note}
  return
}

// -----

// CHECK: (!amx.tile<xi32>, !xegpu.mem_desc<xf16>)
func.func private @no_rank(!amx.tile<i32>, !xegpu.mem_desc<f16>)

// CHECK: omp.parallel {
"omp.parallel"() <{operandSegmentSizes = array<i32: 0, 0, 0, 0, 0, 0>, private_syms = []}> ({
  omp.terminator
}) : () -> ()

// CHECK: omp.loop_nest (%arg1) : i32
func.func @nest(%n: i32) {
  omp.simd {
    omp.loop_nest (%i loc(unknown)) : i32 = (%n) to (%n) step (%n) {
      omp.yield
    }
  }
  return
}
