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
