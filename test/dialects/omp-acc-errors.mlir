// What the omp and acc dialects check beyond ODS.
// REQUIRES: mlir-td
// RUN: ir-roundtrip %s --allow-unregistered-dialect --split-input-file --verify-diagnostics

func.func @f(%i: i32, %p: !llvm.ptr) {
  // expected-error @below {{failed to lookup privatizer op with symbol: '@own'}}
  omp.parallel private(@own %p -> %a : !llvm.ptr) {
    omp.terminator
  }
  return
}

// -----

func.func @f(%i: i32, %p: !llvm.ptr) {
  // expected-error @below {{expected symbol reference @add to point to a reduction declaration}}
  omp.parallel reduction(@add %p -> %a : !llvm.ptr) {
    omp.terminator
  }
  return
}

// -----

func.func @f(%i: i32, %p: !llvm.ptr) {
  // expected-error @below {{expected equal sizes for allocate and allocator variables}}
  "omp.parallel"(%p) <{operandSegmentSizes = array<i32: 1, 0, 0, 0, 0, 0>}> ({
    omp.terminator
  }) : (!llvm.ptr) -> ()
  return
}

// -----

func.func @f(%i: i32, %p: !llvm.ptr) {
  // expected-error @below {{expected as many depend values as depend variables}}
  "omp.task"(%p) <{operandSegmentSizes = array<i32: 0, 0, 1, 0, 0, 0, 0, 0, 0>}> ({
    omp.terminator
  }) : (!llvm.ptr) -> ()
  return
}

// -----

// expected-error @below {{the hints omp_sync_hint_uncontended and omp_sync_hint_contended cannot}}
omp.critical.declare @a hint(contended, uncontended)

// -----

// expected-error @below {{the hints omp_sync_hint_nonspeculative and omp_sync_hint_speculative}}
omp.critical.declare @a hint(speculative, nonspeculative)

// -----

// expected-error @below {{busy is not a valid hint}}
omp.critical.declare @a hint(busy)

// -----

func.func @f(%i: i32, %p: !llvm.ptr) {
  // expected-error @below {{expects parent op to be a loop wrapper}}
  omp.loop_nest (%x) : i32 = (%i) to (%i) step (%i) {
    omp.yield
  }
  return
}

// -----

func.func @f(%i: i32, %p: !llvm.ptr) {
  // expected-error @below {{invalid kind of type specified}}
  omp.atomic.write %i = %i : i32, i32
  return
}

// -----

// expected-error @below {{expects init region first argument of the privatization type}}
acc.private.recipe @a : memref<f32> init {
^bb0(%a: i32):
  acc.yield
}

// -----

func.func @f(%i: i32, %p: !llvm.ptr) {
  // expected-error @below {{wait_devnum cannot appear without waitOperands}}
  acc.wait wait_devnum(%i : i32)
  return
}

// -----

func.func @f(%i: i32, %p: !llvm.ptr) {
  // expected-error @below {{async attribute cannot appear with asyncOperand}}
  acc.wait async(%i : i32) attributes {async}
  return
}

// -----

func.func @f(%i: index) {
  // expected-error @below {{expected extent or upperbound.}}
  %0 = acc.bounds lowerbound(%i : index)
  return
}

// -----

func.func @f() {
  // expected-error @below {{at least one operand or the default attribute must appear on the data operation}}
  acc.data {
    acc.terminator
  }
  return
}

// -----

func.func @f(%m: memref<f32>) {
  %0 = memref.alloc() : memref<f32>
  // expected-error @below {{expect data entry/exit operation or acc.getdeviceptr as defining op}}
  acc.kernels dataOperands(%0 : memref<f32>) {
    acc.terminator
  }
  return
}

// -----

func.func @f(%m: memref<f32>) {
  %0 = acc.present varPtr(%m : memref<f32>) -> memref<f32>
  // expected-error @below {{expect data entry operation as defining op}}
  acc.enter_data dataOperands(%0 : memref<f32>)
  return
}

// -----

func.func @f() {
  // expected-error @below {{at least one value must be present in dataOperands}}
  acc.update
  return
}

// -----

func.func @f() {
  acc.parallel {
    // expected-error @below {{cannot be nested in a compute operation}}
    acc.init
    acc.yield
  }
  return
}

// -----

func.func @f() {
  // expected-error @below {{at least one default_async, device_num, or device_type operand must appear}}
  acc.set
  return
}

// -----

func.func @f(%i: index) {
  // expected-error @below {{at least one of auto, independent, seq must be present}}
  acc.loop control(%j : index) = (%i : index) to (%i : index) step (%i : index) {
    acc.yield
  }
  return
}

// -----

func.func @f(%i: index) {
  // expected-error @below {{only one of auto, independent, seq can be present at the same time}}
  acc.loop control(%j : index) = (%i : index) to (%i : index) step (%i : index) {
    acc.yield
  } attributes {seq = [#acc.device_type<none>], auto_ = [#acc.device_type<none>]}
  return
}

// -----

func.func @f(%n: i32) {
  omp.simd {
    // expected-error @below {{collapse value is larger than the number of loops}}
    omp.loop_nest (%i) : i32 = (%n) to (%n) step (%n) collapse(2) {
      omp.yield
    }
  }
  return
}

// -----

func.func @f(%n: i32) {
  // expected-error @below {{simdlen clause and safelen clause are both present, but the simdlen value is not less than or equal to safelen value}}
  omp.simd safelen(2) simdlen(4) {
    omp.loop_nest (%i) : i32 = (%n) to (%n) step (%n) {
      omp.yield
    }
  }
  return
}

// -----

func.func @f() {
  // expected-error @below {{expected symbol reference @lock to point to a critical declaration}}
  omp.critical(@lock) {
    omp.terminator
  }
  return
}

// -----

func.func @f() {
  // expected-error @below {{expected omp.section op or terminator op inside region}}
  omp.sections {
    omp.barrier
    omp.terminator
  }
  return
}

// -----

func.func @f(%n: i32) {
  %loop = omp.new_cli
  omp.canonical_loop(%loop) %i : i32 in range(%n) {
    omp.terminator
  }
  // expected-error @below {{there must be one tile size for each applyee}}
  omp.tile <- (%loop) sizes(%n, %n : i32, i32)
  return
}

// -----

func.func @f(%m: memref<i32>, %n: i32) {
  // expected-error @below {{memory-order must not be acq_rel or acquire for atomic writes}}
  omp.atomic.write %m = %n memory_order(acquire) : memref<i32>, i32
  return
}

// -----

func.func @f(%m: memref<i32>, %v: memref<i32>) {
  // expected-error @below {{memory-order must not be acq_rel or release for atomic reads}}
  omp.atomic.read %v = %m memory_order(release) : memref<i32>, memref<i32>, i32
  return
}

// -----

func.func @f(%n: i32) {
  // expected-error @below {{the grainsize clause and num_tasks clause are mutually exclusive and may not appear on the same taskloop directive}}
  omp.taskloop grainsize(%n: i32) num_tasks(%n: i32) {
    omp.loop_nest (%i) : i32 = (%n) to (%n) step (%n) {
      omp.yield
    }
  }
  return
}

// -----

func.func @f() {
  // expected-error @below {{At least one of map, use_device_ptr_vars, or use_device_addr_vars operand must be present}}
  omp.target_data {
    omp.terminator
  }
  return
}

// -----

func.func @f(%n: i32) {
  // expected-error @below {{expected extent or upperbound.}}
  %0 = omp.map.bounds lower_bound(%n : i32)
  return
}
