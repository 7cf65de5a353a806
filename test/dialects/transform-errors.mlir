// Invalid IR of the transform dialect.
// REQUIRES: mlir-td
// RUN: ir-roundtrip %s --allow-unregistered-dialect --split-input-file --verify-diagnostics

// expected-error @below {{only supports integer types with width <=64}}
func.func private @f(!transform.param<f32>)

// -----

// expected-error @below {{unknown attribute: "transform.fast"}}
module attributes {transform.fast} {}

// -----

// expected-note @below {{symbol table operation}}
module {
  // expected-error @below {{expects the parent symbol table to have the}}
  transform.named_sequence @s() { transform.yield }
}

// -----

module attributes {transform.with_named_sequence} {
  // expected-error @below {{must provide consumed/readonly status for arguments of external or}}
  transform.named_sequence private @s(!transform.any_op)
}

// -----

module attributes {transform.with_named_sequence} {
  transform.named_sequence @s() -> !transform.any_op {
    // expected-error @below {{expected terminator to have as many operands as the parent op has}}
    transform.yield
  }
}

// -----

module attributes {transform.with_named_sequence} {
  transform.named_sequence @s() {
    // expected-error @below {{does not reference a named transform sequence}}
    transform.include @none failures(suppress) () : () -> ()
    transform.yield
  }
}

// -----

module attributes {transform.with_named_sequence} {
  transform.named_sequence private @m(!transform.any_op {transform.readonly}) -> !transform.any_value
  transform.named_sequence private @a(!transform.any_op {transform.readonly})
  transform.named_sequence @s(%op: !transform.any_op) {
    // expected-error @below {{mismatching type interfaces for matcher result and action argument #0of}}
    %0 = transform.foreach_match in %op @m -> @a : (!transform.any_op) -> !transform.any_op
    transform.yield
  }
}

// -----

// expected-error @below {{expects the entry block to have at least one argument}}
transform.sequence failures(propagate) {
}

// -----

// expected-error @below {{expects the types of the terminator operands to match the types of the}}
transform.sequence failures(propagate) {
^bb0(%op: !transform.any_op):
  // expected-note @below {{terminator}}
  yield %op : !transform.any_op
}

// -----

// expected-note @below {{nested in another possible top-level op}}
transform.sequence failures(propagate) {
^bb0(%op: !transform.any_op):
  // expected-error @below {{expects operands to be provided for a nested op}}
  sequence failures(propagate) {
  ^bb0(%inner: !transform.any_op):
  }
}

// -----

transform.sequence failures(propagate) {
^bb0(%op: !transform.any_op):
  // expected-error @below {{expects co-indexed targets and the body's block arguments to have the}}
  foreach %op : !transform.any_op {
  ^bb0(%value: !transform.any_value):
  }
}

// -----

transform.sequence failures(propagate) {
^bb0(%op: !transform.any_op):
  // expected-error @below {{expected children ops to implement PatternDescriptorOpInterface}}
  apply_patterns to %op {
    // expected-note @below {{op without interface}}
    transform.print
  } : !transform.any_op
}

// -----

transform.sequence failures(propagate) {
^bb0(%op: !transform.any_op):
  // expected-error @below {{must request specific values in the list if 'all' is not specified}}
  %0 = "transform.get_result"(%op) <{raw_position_list = array<i64>}>
      : (!transform.any_op) -> !transform.any_value
}

// -----

transform.sequence failures(propagate) {
^bb0(%op: !transform.any_op):
  // expected-error @below {{overflow_result is not a valid result index}}
  %0 = split_handle %op {overflow_result = 1} : (!transform.any_op) -> !transform.any_op
}

// -----

transform.sequence failures(propagate) {
^bb0(%op: !transform.any_op):
  // expected-error @below {{dynamic option index 0 is out of bounds for the number of dynamic}}
  %0 = "transform.apply_registered_pass"(%op)
      <{pass_name = "cse", options = {a = #transform.param_operand<index=0>}}>
      : (!transform.any_op) -> !transform.any_op
}

// -----

transform.sequence failures(propagate) {
^bb0(%op: !transform.any_op):
  // expected-error @below {{expects iterator_interchange to be a permutation, found 1, 1}}
  %0 = transform.structured.interchange %op iterator_interchange = [1, 1]
      : (!transform.any_op) -> !transform.any_op
}

// -----

transform.sequence failures(propagate) {
^bb0(%op: !transform.any_op):
  // expected-error @below {{expected number of loops to tile (1) to match number of `loops` results}}
  %0 = transform.structured.tile_using_for %op tile_sizes [2]
      : (!transform.any_op) -> !transform.any_op
}

// -----

transform.sequence failures(propagate) {
^bb0(%op: !transform.any_op):
  // expected-error @below {{either (packed_)num_threads or (packed_)tile_sizes must be specified}}
  %0:2 = transform.structured.tile_using_forall %op
      : (!transform.any_op) -> (!transform.any_op, !transform.any_op)
}

// -----

transform.sequence failures(propagate) {
^bb0(%op: !transform.any_op):
  // expected-error @below {{expects nofold_flags to contain booleans (0/1), found [2]}}
  %0:3 = transform.structured.pad %op {nofold_flags = [2]}
      : (!transform.any_op) -> (!transform.any_op, !transform.any_op, !transform.any_op)
}

// -----

transform.sequence failures(propagate) {
^bb0(%op: !transform.any_op):
  %other = get_parent_op %op : (!transform.any_op) -> !transform.any_op
  // expected-error @below {{ at least one of "inner_perm" or "outer_perm" must be specified}}
  %0:3 = transform.structured.pack_transpose %op with_compute_op(%other)
      : (!transform.any_op, !transform.any_op)
      -> (!transform.any_op, !transform.any_op, !transform.any_op)
}

// -----

transform.sequence failures(propagate) {
^bb0(%op: !transform.any_op):
  // expected-error @below {{expects parent op to be 'transform.match.structured'}}
  transform.match.structured.body %op {passthrough} : !transform.any_op
}

// -----

module attributes {transform.with_named_sequence} {
  // expected-error @below {{argument #0 is consumed in the body but is not marked as such}}
  transform.named_sequence @s(%h: !transform.any_op {transform.readonly}) {
    %0 = transform.structured.generalize %h : (!transform.any_op) -> !transform.any_op
    transform.yield
  }
}

// -----

module attributes {transform.with_named_sequence} {
  // expected-error @below {{argument #0 is consumed in the body but is not marked as such}}
  transform.named_sequence @s(%h: !transform.any_op {transform.readonly}) {
    %0:2 = transform.structured.tile_using_for %h tile_sizes [4] : (!transform.any_op) -> (!transform.any_op, !transform.any_op)
    transform.yield
  }
}

// -----

module attributes {transform.with_named_sequence} {
  transform.named_sequence @s(%h: !transform.any_op {transform.readonly}) {
    %0 = transform.structured.match ops{["a"]} in %h : (!transform.any_op) -> !transform.any_op
    transform.yield
  }
}

// -----

transform.sequence failures(propagate) {
^bb0(%h: !transform.any_op):
  // expected-error @below {{expected the listed values to be unique}}
  %0 = get_operand %h[0, 0] : (!transform.any_op) -> !transform.any_value
}
