// The syntax of the transform dialect. This file is as MLIR prints it.
// REQUIRES: mlir-td
// RUN: grep -v -e '^//' -e '^$' %s > %t
// RUN: ir-roundtrip %t --allow-unregistered-dialect --mlir-print-op-generic \
// RUN:   | ir-roundtrip --allow-unregistered-dialect --mlir-print-local-scope | grep . | diff %t -

module attributes {transform.with_named_sequence} {
  transform.named_sequence private @declared(!transform.any_op {transform.readonly}) -> !transform.any_op
  transform.named_sequence @act(%arg0: !transform.any_op {transform.readonly}) -> (!transform.any_op, !transform.any_value) {
    %0 = transform.get_result %arg0[0, -1] : (!transform.any_op) -> !transform.any_value
    %1 = transform.get_operand %arg0[all] : (!transform.any_op) -> !transform.any_value
    %2 = transform.get_operand %arg0[except(1)] : (!transform.any_op) -> !transform.any_value
    transform.yield %arg0, %0 : !transform.any_op, !transform.any_value
  }
  transform.named_sequence @matchers(%arg0: !transform.any_op {transform.consumed}) {
    %updated_root, %yielded, %yielded_0 = transform.foreach_match restrict_root in %arg0 
        @declared -> @act, 
        @matcher -> @act : (!transform.any_op) -> (!transform.any_op, !transform.any_op, !transform.any_value)
    transform.yield 
  }
  transform.named_sequence @matcher(%arg0: !transform.any_op {transform.readonly}) -> !transform.any_op {
    %0:2 = transform.match.structured failures(propagate) %arg0 : (!transform.any_op) -> (!transform.any_op, !transform.param<i64>) {
    ^bb0(%arg1: !transform.any_op):
      %2 = transform.match.structured.rank %arg1 : (!transform.any_op) -> !transform.param<i64>
      transform.match.structured.dim %arg1[except(0, -1)] {parallel} : !transform.any_op
      transform.match.structured.body %arg1 {passthrough} : !transform.any_op
      %3 = transform.match.structured.result %arg1[0] any : (!transform.any_op) -> !transform.any_op
      %4 = transform.match.structured.result %arg1[-1] : (!transform.any_op) -> !transform.any_value
      %5 = transform.match.structured.input %arg1[0] : (!transform.any_op) -> !transform.any_value
      transform.match.structured.yield %arg1, %2 : !transform.any_op, !transform.param<i64>
    }
    transform.match.structured %arg0 : !transform.any_op {
    ^bb0(%arg1: !transform.any_op):
    }
    transform.debug.emit_remark_at %arg0, "here" : !transform.any_op
    %1 = transform.sparse_tensor.match.sparse_inout %arg0 : (!transform.any_op) -> !transform.any_op
    transform.yield %0#0 : !transform.any_op
  }
  transform.named_sequence @tiling(%arg0: !transform.any_op {transform.consumed}, %arg1: !transform.param<i64> {transform.readonly}) {
    %tiled_op, %forall_op = transform.structured.tile_using_forall %arg0 num_threads *(%arg1) : (!transform.any_op, !transform.param<i64>) -> (!transform.any_op, !transform.any_op)
    %tiled_op_0, %forall_op_1 = transform.structured.tile_using_forall %tiled_op tile_sizes [4, %arg1](mapping = [#gpu.block<y>, #gpu.block<x>]) : (!transform.any_op, !transform.param<i64>) -> (!transform.any_op, !transform.any_op)
    %transformed, %loops = transform.structured.fuse %forall_op_1 tile_sizes [2, %arg1] interchange [1, 0] {use_forall} : (!transform.any_op, !transform.param<i64>) -> (!transform.any_op, !transform.any_op)
    %0 = transform.structured.split %tiled_op_0 after 4  {dimension = 0 : i64} : !transform.any_op
    %1 = transform.structured.split %0 after %arg1  {dimension = 1 : i64, multiway} : !transform.any_op, !transform.param<i64>
    %low_size, %high_size, %split_point = transform.structured.multitile_sizes %1 {dimension = 0 : i64, target_size = 3 : i64} : (!transform.any_op) -> !transform.param<i64>
    %tile_sizes, %chunk_sizes = transform.structured.continuous_tile_sizes %1 {dimension = 0 : i64, target_size = 3 : i64} : (!transform.any_op) -> !transform.any_op
    %2 = transform.structured.generalize %1 : (!transform.any_op) -> !transform.any_op
    %padded, %pad, %copy = transform.structured.pad %2 pad_to_multiple_of [2] {padding_dimensions = [0]} : (!transform.any_op) -> (!transform.any_op, !transform.any_op, !transform.any_op)
    %3 = transform.apply_registered_pass "cse" with options = {"a b" = %arg1, "top" = [1 : i64, %arg1, [%arg1]]} to %padded : (!transform.any_op, !transform.param<i64>, !transform.param<i64>, !transform.param<i64>) -> !transform.any_op
    %4 = transform.tune.alternatives<"way"> selected_region = 1 -> !transform.param<i64> {
      transform.yield %arg1 : !transform.param<i64>
    }, {
      transform.yield %arg1 : !transform.param<i64>
    }
    transform.tune.alternatives<"other"> selected_region = %arg1 attributes {fast} : !transform.param<i64> {
    }
    transform.tune.alternatives<"none"> {
    }
    transform.smt.constrain_params(%arg1) : (!transform.param<i64>) -> () {
    ^bb0(%arg2: !smt.int):
    }
    transform.foreach %3 : !transform.any_op {
    ^bb0(%arg2: !transform.any_op):
      transform.print %arg2 : !transform.any_op
    }
    transform.yield 
  }
  transform.sequence  failures(suppress) {
  ^bb0(%arg0: !transform.any_op, %arg1: !transform.any_value):
    sequence %arg0, %arg1 : (!transform.any_op, !transform.any_value) failures(propagate) {
    ^bb0(%arg2: !transform.any_op, %arg3: !transform.any_value):
    }
    %0 = sequence %arg0 : !transform.any_op -> !transform.any_op failures(propagate) {
    ^bb0(%arg2: !transform.any_op):
      %1 = include @declared failures(propagate) (%arg2) : (!transform.any_op) -> !transform.any_op
      yield %1 : !transform.any_op
    }
  }
}
