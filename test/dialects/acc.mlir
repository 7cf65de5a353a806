// The clauses of the acc dialect. This file is as MLIR prints it.
// REQUIRES: mlir-td
// RUN: grep -v -e '^//' -e '^$' %s > %t
// RUN: ir-roundtrip %t --allow-unregistered-dialect --mlir-print-op-generic \
// RUN:   | ir-roundtrip --allow-unregistered-dialect --mlir-print-local-scope | grep . | diff %t -

module {
  module {
    func.func @data(%arg0: memref<4xf32>, %arg1: !llvm.ptr, %arg2: i32) {
      %0 = acc.copyin varPtr(%arg0 : memref<4xf32>) -> memref<4xf32>
      %1 = acc.copyin varPtr(%arg0 : memref<4xf32>) varType(tensor<4xf32>) async -> memref<4xf32> {name = "a"}
      %2 = acc.create varPtr(%arg1 : !llvm.ptr) varType(f32) async(%arg2 : i32 [#acc.device_type<nvidia>], %arg2 : i32) -> !llvm.ptr
      acc.copyout accPtr(%0 : memref<4xf32>) async(%arg2 : i32) to varPtr(%arg0 : memref<4xf32>)
      acc.delete accPtr(%1 : memref<4xf32>) async
      acc.delete accPtr(%1 : memref<4xf32>)
      acc.enter_data async wait dataOperands(%0 : memref<4xf32>)
      acc.enter_data async(%arg2 : i32) wait(%arg2, %arg2 : i32, i32) dataOperands(%0 : memref<4xf32>)
      acc.wait async
      return
    }
  }
  module {
    func.func @compute(%arg0: i32, %arg1: i64) {
      acc.parallel async wait {
        acc.yield
      }
      acc.parallel num_gangs({%arg0 : i32, %arg1 : i64} [#acc.device_type<nvidia>], {%arg0 : i32}) num_workers(%arg0 : i32 [#acc.device_type<host>]) vector_length(%arg1 : i64) wait({devnum: %arg0 : i32, %arg1 : i64} [#acc.device_type<nvidia>], {%arg0 : i32}) {
        acc.yield
      }
      acc.serial wait([#acc.device_type<host>], {%arg0 : i32}) {
        acc.yield
      }
      acc.kernels async(%arg0 : i32) {
        acc.terminator
      }
      return
    }
  }
  module {
    func.func @loops(%arg0: i32, %arg1: i64) {
      acc.loop combined(serial) gang worker vector control(%arg2 : i32, %arg3 : i64) = (%arg0, %arg1 : i32, i64) to (%arg0, %arg1 : i32, i64)  step (%arg0, %arg1 : i32, i64) {
        acc.yield
      } attributes {independent = [#acc.device_type<none>]}
      acc.loop gang({num=%arg0 : i32, static=%arg1 : i64} [#acc.device_type<nvidia>]) worker(%arg0 : i32) tile({%arg0 : i32, %arg1 : i64}) control(%arg2 : i32) = (%arg0 : i32) to (%arg0 : i32)  step (%arg0 : i32) {
        acc.yield
      } attributes {independent = [#acc.device_type<none>]}
      acc.loop gang([#acc.device_type<host>], {dim=%arg0 : i32}) {
        scf.for %arg2 = %arg0 to %arg0 step %arg0  : i32 {
        }
        acc.yield
      } attributes {independent = [#acc.device_type<none>]}
      return
    }
  }
  module {
    func.func @loops(%arg0: i32, %arg1: i64) {
      acc.loop gang([#acc.device_type<host>]) control(%arg2 : i32) = (%arg0 : i32) to (%arg0 : i32)  step (%arg0 : i32) {
        acc.yield
      } attributes {independent = [#acc.device_type<none>]}
      return
    }
  }
  module {
    acc.routine @a func(@f) gang
    acc.routine @b func(@f) bind("g") gang(dim: 2 : i64) nohost
    acc.routine @c func(@f) bind(@g [#acc.device_type<host>], "h" [#acc.device_type<nvidia>]) worker 
    acc.routine @d func(@f) vector ([#acc.device_type<host>]) seq ([#acc.device_type<nvidia>]) implicit
    acc.routine @e func(@f) gang([#acc.device_type<host>], dim: 1 : i64 [#acc.device_type<nvidia>])
    acc.routine @g func(@f) bind(@g, "h" [#acc.device_type<nvidia>])
  }
}
