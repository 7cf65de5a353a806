// The clauses and loops of the omp dialect. This file is as MLIR prints it.
// REQUIRES: mlir-td
// RUN: grep -v -e '^//' -e '^$' %s > %t
// RUN: ir-roundtrip %t --allow-unregistered-dialect --mlir-print-op-generic \
// RUN:   | ir-roundtrip --allow-unregistered-dialect --mlir-print-local-scope | grep . | diff %t -

module {
  module {
    omp.private {type = private} @own : i32
    omp.declare_reduction @add : i32 init {
    ^bb0(%arg0: i32):
      omp.yield(%arg0 : i32)
    } combiner {
    ^bb0(%arg0: i32, %arg1: i32):
      omp.yield(%arg0 : i32)
    }
    omp.critical.declare @plain
    omp.critical.declare @busy hint(contended, speculative)
    llvm.func @copy(!llvm.ptr, !llvm.ptr)
    func.func @clauses(%arg0: !llvm.ptr, %arg1: !llvm.ptr, %arg2: memref<i32>, %arg3: i32) {
      omp.parallel allocate(%arg3 : i32 -> %arg2 : memref<i32>) proc_bind(close) private(@own %arg0 -> %arg4 : !llvm.ptr) private_barrier reduction(mod: task, byref @add %arg0 -> %arg5, @add %arg1 -> %arg6 : !llvm.ptr, !llvm.ptr) {
        omp.wsloop linear(%arg2 = %arg3 : memref<i32>) order(reproducible:concurrent) schedule(dynamic = %arg3 : i32, monotonic, simd) {
          omp.loop_nest (%arg7, %arg8) : i32 = (%arg3, %arg3) to (%arg3, %arg3) inclusive step (%arg3, %arg3) collapse(2) tiles(2, 4) {
            omp.yield
          }
        } {linear_var_types = [i32]}
        omp.wsloop schedule(static, none, simd) {
          omp.loop_nest (%arg7) : i32 = (%arg3) to (%arg3) step (%arg3) {
            omp.yield
          }
        }
        omp.single copyprivate(%arg0 -> @copy : !llvm.ptr) {
          omp.terminator
        }
        omp.terminator
      }
      omp.simd aligned(%arg2 : memref<i32> -> 32 : i64, %arg0 : !llvm.ptr -> 64 : i64) order(concurrent) {
        omp.loop_nest (%arg4) : i32 = (%arg3) to (%arg3) step (%arg3) {
          omp.yield
        }
      }
      omp.taskgroup task_reduction(@add %arg0 -> %arg4 : !llvm.ptr) {
        omp.task depend(taskdependin -> %arg2 : memref<i32>, taskdependout -> %arg0 : !llvm.ptr) in_reduction(@add %arg4 -> %arg5 : !llvm.ptr) private(@own %arg1 -> %arg6 : !llvm.ptr) {
          omp.terminator
        }
        omp.taskloop grainsize(strict, %arg3: i32) {
          omp.loop_nest (%arg5) : i32 = (%arg3) to (%arg3) step (%arg3) {
            omp.yield
          }
        }
        omp.terminator
      }
      omp.atomic.read %arg0 = %arg1 hint(uncontended) memory_order(acquire) : !llvm.ptr, !llvm.ptr, i32
      %0 = omp.map.info var_ptr(%arg0 : !llvm.ptr, i32) map_clauses(always, tofrom) capture(ByRef) -> !llvm.ptr
      %1 = omp.map.info var_ptr(%arg1 : !llvm.ptr, i32) map_clauses(none) capture(ByCopy) members(%0, %0 : [0, 1], [2] : !llvm.ptr, !llvm.ptr) -> !llvm.ptr {name = "q"}
      %2 = omp.map.info var_ptr(%arg0 : !llvm.ptr, i32) map_clauses(always, implicit, ompx_hold, close, present, from, delete, return_param, storage, private, literal, attach, attach_always, attach_none, attach_auto, ref_ptr, ref_ptee, ref_ptr_ptee, is_device_ptr) capture(This) -> !llvm.ptr
      omp.target host_eval(%arg3 -> %arg4 : i32) map_entries(%0 -> %arg5 : !llvm.ptr) private(@own %arg0 -> %arg6 [map_idx=0], @own %arg1 -> %arg7 : !llvm.ptr, !llvm.ptr) {
        omp.terminator
      }
      omp.target private(@own %arg1 -> %arg4 : !llvm.ptr) {
        omp.terminator
      }
      omp.target_data use_device_addr(%0 -> %arg4 : !llvm.ptr) use_device_ptr(%0 -> %arg5 : !llvm.ptr) {
        omp.terminator
      }
      %c1 = arith.constant 1 : index
      %3 = omp.target_allocmem %arg3 : i32, f32(%arg3 : i32), %c1, %c1 {uniq_name = "a"}
      %4 = omp.target_allocmem %arg3 : i32, vector<2xf32>
      return
    }
  }
  module {
    func.func @nest(%arg0: i32) {
      %canonloop = omp.new_cli
      %canonloop_d1 = omp.new_cli
      %grid1 = omp.new_cli
      %grid2 = omp.new_cli
      %intratile1 = omp.new_cli
      %intratile2 = omp.new_cli
      %cli = omp.new_cli
      omp.canonical_loop(%canonloop) %iv : i32 in range(%arg0) {
        omp.canonical_loop(%canonloop_d1) %iv_d1 : i32 in range(%arg0) {
          omp.terminator
        }
        omp.terminator
      }
      omp.tile (%grid1, %grid2, %intratile1, %intratile2) <- (%canonloop, %canonloop_d1) sizes(%arg0, %arg0 : i32, i32)
      omp.unroll_heuristic(%intratile2)
      return
    }
    func.func @siblings(%arg0: i32, %arg1: i1) {
      %canonloop_s0 = omp.new_cli
      omp.canonical_loop(%canonloop_s0) %iv_s0 : i32 in range(%arg0) {
        omp.terminator
      } {t.a}
      omp.tile  <- (%canonloop_s0) sizes(%arg0 : i32)
      omp.canonical_loop %iv_s1 : i32 in range(%arg0) {
        omp.canonical_loop %iv_s1_d1 : i32 in range(%arg0) {
          omp.canonical_loop %iv_s1_d1_s0 : i32 in range(%arg0) {
            omp.terminator
          }
          omp.canonical_loop %iv_s1_d1_s1 : i32 in range(%arg0) {
            scf.execute_region {
              omp.canonical_loop %iv_s1_d1_s1_d1 : i32 in range(%arg0) {
                omp.terminator
              }
              scf.yield
            }
            omp.terminator
          }
          omp.terminator
        }
        omp.terminator
      }
      scf.if %arg1 {
      } else {
        omp.canonical_loop %iv_s2_r1 : i32 in range(%arg0) {
          scf.if %arg1 {
            omp.canonical_loop %iv_s2_r1_r0 : i32 in range(%arg0) {
              omp.terminator
            }
          }
          omp.terminator
        }
      }
      return
    }
    func.func @inside(%arg0: i32) {
      scf.execute_region {
        omp.canonical_loop %iv_s0 : i32 in range(%arg0) {
          omp.terminator
        }
        scf.yield
      }
      return
    }
  }
}
