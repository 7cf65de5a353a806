// Text that IREE reads, and prints another way or does not show.
// REQUIRES: project-iree
// RUN: ir-roundtrip --project %project-iree %s | FileCheck %s
// RUN: ir-roundtrip --project %project-iree %s --mlir-print-op-generic \
// RUN:   | FileCheck %s --check-prefix=GENERIC

// CHECK-DAG: #nested = {{.*}} subgroup_strides = [0], thread_strides = [2]>
#nested = #iree_vector_ext.nested_layout<subgroup_tile = [1], batch_tile = [1], outer_tile = [1],
    thread_tile = [4], element_tile = [1], subgroup_strides = [5], thread_strides = [2]>
// CHECK-DAG: #pack_layout = #iree_map.pack_layout<(1, 32, (2, 2)) : (0, 1, (64, 128))>
#layout = #iree_map.pack_layout<(1, (4, (1, 8)), (2, 2)) : (7, (8, (3, 1)), (64, 128))>
// CHECK-DAG: #device_target_local = #hal.device.target<"local"> : !hal.device
#device = #hal.device.target<"local", {}>

// CHECK: util.func public @attributes()
util.func @attributes() attributes {
  // CHECK-SAME: a = #util.byte_range<16, 8>
  a = #util.byte_range<(15 to 25)>,
  // CHECK-SAME: b = #iree_gpu.lane_increment<16, step = 2, aligned>
  b = #iree_gpu.lane_increment<16, aligned, step = 2>,
  // CHECK-SAME: c = #hal.device.affinity<@device, [0, 3]>
  c = #hal.device.affinity<@device, [3, 0]>,
  // CHECK-SAME: d = #stream.resource_config<{max_allocation_size = 16, min_buffer_offset_alignment = 0,
  // CHECK-SAME: index_bits = 32, alias_mutable_bindings = 1, memory_model = Discrete}>
  d = #stream.resource_config<{alias_mutable_bindings = true, max_allocation_size = 16,}>,
  e = [#nested, #layout, #device]
} {
  util.return
}

// CHECK: @declared(%arg0: tensor<?xf32, #encoding>, %arg1: i32) -> (i32, f32)
// GENERIC: sym_name = "declared", sym_visibility = "private", tied_operands = [-1 : index, -1 : index]
util.func private @declared(tensor<?xf32, #iree_encoding.unknown>, i32) -> i32, f32

// CHECK: @ties(%arg0: tensor<?xf32, #encoding>, %arg1: tensor<?xf32>, %arg2: i32, %arg3: index) -> %arg1 {
// GENERIC: sym_name = "ties", tied_operands = [1 : index]
util.func @ties(%a: tensor<?xf32, #iree_encoding.unknown>, %b: tensor<?xf32>, %i: i32, %n: index)
    -> (%b as tensor<?xf32>) {
  // CHECK-NEXT: util.call @declared(%arg0, %arg2) : (tensor<?xf32, #iree_encoding.unknown>, i32) -> (i32, f32)
  %0:2 = util.call @declared(%a, %i) : (tensor<?xf32, #iree_encoding.unknown>, i32) -> (i32, f32)
  // CHECK-NEXT: -> %arg1 as tensor<?xf32>{%arg3}
  %1 = flow.tensor.update %b, %b[%n] : tensor<?xf32>{%n} -> tensor<?xf32>{%n}
  util.return %1 : tensor<?xf32>
}

vm.module @machine {
  // CHECK: vm.global.i32 public @five = 5 : i32
  vm.global.i32 @five : i32 = 5 : i32
  // CHECK: vm.import private @log(i32, %rest : i32 ...)
  vm.import private @log(i32, %rest: i32 ...,)
  vm.func @main(%a: i32) {
    // GENERIC: segment_sizes = dense<[-1, 2]> : vector<2xi16>, segment_types = [i32, i32]
    vm.call.variadic @log(%a, [%a, %a]) : (i32, i32 ...)
    vm.return
  }
}
